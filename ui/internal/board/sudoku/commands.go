package sudoku

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/widget"
)

// Shorthands for where a command shows.
const (
	side      = command.Side
	onScreen  = command.ScreenOnly
	linesOnly = command.LinesOnly
)

func (m *model) playing() bool { return !m.idle }

// alone is false in a race, where help would be unfair.
func (m *model) alone() bool { return !m.idle && m.view.Table == nil }

func commands(size int) command.Table[model] {
	label := func(m *model) string { return "sudoku-board.key." + m.mode.String() }
	return slices.Concat(gridCommands(size, label, (*model).typed), writingCommands(), helpCommands(), expertCommands())
}

func (m model) Commands() []command.Command { return commands(m.size()).Open(&m) }

func writingCommands() command.Table[model] {
	playing := (*model).playing
	switches := func(to mode) func(*model) tea.Cmd { return func(m *model) tea.Cmd { return m.switchTo(to) } }
	marks := func(as mode) func(*model, string) tea.Cmd {
		return func(m *model, line string) tea.Cmd {
			return m.hear(line, func(digits []int) tea.Cmd { return m.enter(as, digits...) })
		}
	}
	return command.Table[model]{
		{ID: "sudoku.digits", Label: "sudoku-board.key.digits", In: onScreen, When: playing, Run: switches(placing)},
		{ID: "sudoku.notes", Keys: "n", Label: "sudoku-board.key.notes", In: command.HelpLine | onScreen, When: playing, Run: switches(noting)},
		{ID: "sudoku.strikes", Keys: "s", Label: "sudoku-board.key.striking", In: onScreen, When: playing, Run: switches(striking)},
		{ID: "sudoku.corners", Keys: "m", Label: "sudoku-board.key.corners", In: onScreen, When: playing, Run: switches(cornering)},
		{ID: "sudoku.colours", Keys: "o", Label: "sudoku-board.key.colours", In: onScreen, When: playing, Run: switches(colouring)},
		{ID: "sudoku.note", Label: "sudoku-board.say.note", In: linesOnly, When: playing, With: marks(noting)},
		{ID: "sudoku.strike", Label: "sudoku-board.say.strike", In: linesOnly, When: playing, With: marks(striking)},
		{ID: "sudoku.corner", Label: "sudoku-board.say.corner", In: linesOnly, When: playing, With: marks(cornering)},
		{ID: "sudoku.colour", Label: "sudoku-board.say.colour", In: linesOnly, When: playing, With: marks(colouring)},
		{ID: "sudoku.use", Keys: "space enter", Label: "sudoku-board.key.use", In: onScreen, When: playing, Run: (*model).use},
		{ID: "sudoku.erase", Keys: "x backspace delete " + board.ZeroKeys, Label: "sudoku-board.key.erase", In: side, When: playing, With: (*model).erase},
		{ID: "sudoku.auto", Keys: "N", Label: "sudoku-board.key.auto", In: side, When: playing, Run: (*model).toggleAutoNotes},
		{ID: "sudoku.highlight", Keys: "v", Label: "sudoku-board.key.highlight", In: side | onScreen, When: playing, Run: (*model).askToPin},
		{ID: "sudoku.cancel", Keys: "esc", Label: "key.cancel", In: command.HelpLine | onScreen, Run: (*model).cancel,
			When: func(m *model) bool { return m.playing() && (m.awaits != nothing || len(m.Selected) > 0) }},
	}
}

func helpCommands() command.Table[model] {
	alone, variant := (*model).alone, func(m *model) bool { return !m.Givens.Classic() || m.Givens.Text() != "" }
	return command.Table[model]{
		{ID: "sudoku.rules", Keys: "*", Label: "sudoku-board.key.rules", In: side | onScreen, When: variant, Run: (*model).openRules},
		{ID: "sudoku.clues", Label: "sudoku-board.key.rules", In: linesOnly, When: variant, Run: func(m *model) tea.Cmd { return widget.Say(m.sayRules()) }},
		{ID: "sudoku.check", Keys: "t", Label: "sudoku-board.key.check", In: side, When: (*model).playing, Run: (*model).check},
		{ID: "sudoku.why", Keys: "y", Label: "sudoku-board.key.why", In: side, When: alone, With: (*model).why},
		{ID: "sudoku.rewind", Keys: "r", Label: "sudoku-board.key.rewind", In: side, When: alone, Run: func(m *model) tea.Cmd { return m.consult(true) }},
		{ID: "sudoku.export", Keys: "w", Label: "sudoku-board.key.export", In: side, When: alone, Run: (*model).export},
		{ID: "sudoku.rating", Label: "sudoku-board.key.rating", When: alone, Run: func(m *model) tea.Cmd { return askVerdict(m.Givens) }},
		{ID: "sudoku.drill", Keys: "d", Label: "sudoku-learn.key.drill-it", In: command.Panel, When: (*model).offersDrill, Run: (*model).drillHardest},
	}
}

func expertCommands() command.Table[model] {
	playing := (*model).playing
	filters := func(f picture.Filter) func(*model) tea.Cmd { return func(m *model) tea.Cmd { return m.filter(f) } }
	var noteKeys string
	for key := range strings.FieldsSeq(board.DigitKeys) {
		noteKeys += " alt+" + key + " ctrl+" + key
	}
	return command.Table[model]{
		{ID: "sudoku.one-note", Keys: noteKeys, Family: "alt+1-9", Label: "sudoku-board.key.one-note", When: playing, With: (*model).noteOnce},
		{ID: "sudoku.extend", Keys: "shift+up shift+down shift+left shift+right", Family: "shift+arrows", Label: "sudoku-board.key.extend", When: playing, With: (*model).extend},
		{ID: "sudoku.select", Keys: "+", Label: "sudoku-board.key.select", In: onScreen, When: playing, Run: (*model).toggleSelected},
		{ID: "sudoku.select-all", Keys: "=", Label: "sudoku-board.key.select-all", In: onScreen, When: playing, Run: (*model).selectDigit},
		{ID: "sudoku.filter", Keys: "/", Label: "sudoku-board.key.filter", In: onScreen, When: playing, Run: filters(picture.OneDigit)},
		{ID: "sudoku.pairs", Keys: ";", Label: "sudoku-board.key.pairs", In: onScreen, When: playing, Run: filters(picture.Pairs)},
		{ID: "sudoku.hide", Keys: "z", Label: "sudoku-board.key.hide", In: onScreen, When: playing, Run: filters(picture.NoNotes)},
		{ID: "sudoku.wipe", Label: "sudoku-board.key.wipe", When: playing, Run: command.Does[model](board.Play(sudoku.WipeColours))},
		{ID: "sudoku.bookmark", Keys: "[", Label: "sudoku-board.key.bookmark", Run: (*model).bookmark,
			When: func(m *model) bool { return m.playing() && (m.view.Table == nil || m.view.Can(match.Seek)) }},
		{ID: "sudoku.return", Keys: "]", Label: "sudoku-board.key.return", In: side, When: (*model).onTrial, Run: (*model).returnToBookmark},
		{ID: "sudoku.keep", Label: "sudoku-board.key.keep", In: side, When: (*model).onTrial, Run: (*model).keepTrial},
	}
}

// keyOf words what the player presses, or types, for one of the board's commands.
func (m *model) keyOf(commandID string) string {
	for _, c := range m.env.Bind(commands(m.size()).All()) {
		switch word := "plain.word." + c.Word(); {
		case c.ID != commandID:
		case m.env.Plain && m.env.Has(word):
			return m.env.T(word)
		default:
			return widget.KeyOf(m.env, c)
		}
	}
	return ""
}
