package nonogram

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/widget"
)

const colourCommand, toolCommand = "nonogram.colour", "nonogram.tool"

func commands() command.Table[model] {
	const line, side, spoken = command.HelpLine, command.Side, command.LinesOnly
	playing := (*model).playing
	inMatch := func(m *model) bool { return m.playing() && m.task == nil }
	coached := func(m *model) bool { return inMatch(m) && m.view.Table == nil }
	pencilling := func(m *model) bool { return inMatch(m) && m.tentative }
	inking := func(m *model) bool { return inMatch(m) && !m.tentative }
	coloured := func(m *model) bool { return m.playing() && m.palette() != nil }
	write := func(mark nonogram.Mark) func(*model, string) tea.Cmd {
		return func(m *model, cells string) tea.Cmd {
			if m.env.Plain {
				return m.writeTyped(mark, cells)
			}
			return m.begin(m.toggled(mark), false)
		}
	}
	tick := func(which int) func(*model) tea.Cmd {
		return func(m *model) tea.Cmd { return m.tickNext(paint.Through(m.Cursor.Cell)[which]) }
	}
	keep := func(m *model) tea.Cmd { return m.settleTentative(true) }
	discard := func(m *model) tea.Cmd { return m.settleTentative(false) }
	return slices.Concat(command.Table[model]{
		{ID: "nonogram.fill", Keys: "space enter f", Label: "nonogram-board.key.fill", In: line, When: playing, With: write(nonogram.Filled),
			Relabel: command.LabelIf(coloured, "nonogram-board.key.colour-in")},
		{ID: "nonogram.cross", Keys: "x", Label: "nonogram-board.key.cross", In: line, When: playing, With: write(nonogram.Crossed)},
		{ID: "nonogram.clear", Keys: "backspace delete", Label: "nonogram-board.key.erase", When: playing, With: write(nonogram.Blank)},
		{ID: "nonogram.stroke", Keys: paint.StrokeKeys, Family: "stroke", Label: "nonogram-board.key.paint", When: playing, With: (*model).paintToward},
		{ID: colourCommand, Keys: paint.ColourKeys, Family: "1-9", Label: "nonogram-board.key.colour", In: line, When: coloured,
			With: func(m *model, key string) tea.Cmd { return m.take(paint.ColourOf(key)) }},
		{ID: "nonogram.next-colour", Keys: "c", Label: "nonogram-board.key.next-colour", In: command.ScreenOnly, When: coloured,
			Run: func(m *model) tea.Cmd { return m.take(m.colour%len(m.palette()) + 1) }},
		{ID: toolCommand, Keys: "X", Label: "nonogram-board.key.tool", In: command.ScreenOnly, When: playing, With: (*model).takeTool},
		{ID: "nonogram.pencil", Keys: "n", Label: "nonogram-board.key.tentative", In: side, When: inking, Run: (*model).swapPen},
		{ID: "nonogram.pencil", Keys: "n", Label: "nonogram-board.key.firm", In: side | line, When: pencilling, Run: (*model).swapPen},
		{ID: "nonogram.keep", Keys: "A", Label: "nonogram-board.key.accept", In: side, When: pencilling, Run: keep},
		{ID: "nonogram.keep", Keys: "A", Label: "nonogram-board.key.accept-all", When: inking, Run: keep},
		{ID: "nonogram.discard", Keys: "D", Label: "nonogram-board.key.discard", In: side, When: pencilling, Run: discard},
		{ID: "nonogram.discard", Keys: "D", Label: "nonogram-board.key.discard-all", When: inking, Run: discard},
		{ID: "nonogram.tick-row", Keys: "t", Label: "nonogram-board.key.tick-row", In: command.ScreenOnly, When: inMatch, Run: tick(0)},
		{ID: "nonogram.tick-column", Keys: "T", Label: "nonogram-board.key.tick-column", In: command.ScreenOnly, When: inMatch, Run: tick(1)},
		{ID: "nonogram.why", Keys: "w", Label: "nonogram-board.key.why", When: coached, With: func(m *model, cell string) tea.Cmd { return m.askWhy(false, cell) }},
		{ID: "nonogram.why-empty", Keys: "W", Label: "nonogram-board.key.why-empty", When: coached, With: func(m *model, cell string) tea.Cmd { return m.askWhy(true, cell) }},
		{ID: "nonogram.clues", Label: "nonogram-board.key.clues", In: spoken, Run: func(m *model) tea.Cmd { return widget.Say(m.sayClues()) }},
		{ID: "nonogram.row", Label: "plain.key.row", In: spoken, With: func(m *model, n string) tea.Cmd { return m.sayNumbered(false, n) }},
		{ID: "nonogram.column", Label: "plain.key.column", In: spoken, With: func(m *model, n string) tea.Cmd { return m.sayNumbered(true, n) }},
	}, paint.Commands(func(m *model) *paint.Window { return &m.Window }, (*model).looking, func(m *model) tea.Cmd {
		m.stroke, m.light.proving = stroke{}, false
		return nil
	}))
}

// looking reports whether the cursor moves: for a player, and for a table's spectator.
func (m *model) looking() bool {
	return m.playing() || m.view.Table != nil && !m.solved() && !m.view.Over()
}

func (m model) Commands() []command.Command { return commands().Open(&m) }

func (m *model) take(colour int) tea.Cmd {
	if colour <= len(m.palette()) {
		m.colour, m.crossing, m.stroke = colour, false, stroke{}
	}
	return nil
}

// takeTool chooses what a click writes, for a screen that has no right button.
func (m *model) takeTool(tool string) tea.Cmd {
	m.crossing = tool == "cross" || tool == "" && !m.crossing
	return nil
}

func (m *model) swapPen() tea.Cmd {
	if m.tentative, m.stroke = !m.tentative, (stroke{}); m.env.Plain && m.tentative {
		return widget.Say(m.env.T("nonogram-board.tentative"))
	}
	return nil
}

// tickNext ticks off the first number of a line that is not yet. After the last, it takes them all back.
func (m *model) tickNext(line nonogram.Line) tea.Cmd {
	var back []game.Move
	for block := range m.state.Clues().Clue(line) {
		if !m.state.Ticked(line, block) {
			return m.submit([]game.Move{nonogram.TickAt(line, block, true)}, false)
		}
		back = append(back, nonogram.TickAt(line, block, false))
	}
	return m.submit(back, false)
}
