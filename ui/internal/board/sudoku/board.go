package sudoku

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// model is the board of a game.
type model struct {
	grid
	view match.View
	mode mode
	// While pinning, the next digit typed is highlighted.
	pinning bool
	// flashing is set while the lights are those of a check.
	flashing bool
	// changed words the last move, in line mode.
	changed string
}

func newBoard(env *screen.Env, view match.View) board.Board {
	return model{grid: newGrid(env, picture.Of(view.State.(*sudoku.State))), view: view}
}

func (m model) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	if m.flashing && widget.IsInput(msg) {
		m.Lights, m.flashing = picture.Lights{}, false
	}
	cmd := m.update(msg)
	m.Pencil, m.MarkClashes = m.mode != placing, mistakesSetting.In(m.env) != ignoreMistakes
	m.follow(msg)
	return m, cmd
}

func (m *model) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case board.Changed:
		before := m.view.State.(*sudoku.State)
		// A spectator has no cursor, nor has anyone once the game is over.
		if m.view, m.idle = msg.View, msg.Over() || len(msg.Mine) == 0; msg.Moved {
			if m.show(msg.State.(*sudoku.State)); m.env.Plain {
				m.changed = m.sayChange(before)
			}
			return checkJob.Cancel()
		}
	case lit:
		m.flashing = false
	case screen.Done[consulted]:
		if msg.Err != nil {
			return screen.Tell(widget.Fault(m.env, id, msg.Err))
		}
		return m.report(msg.Value)
	case screen.Pointer:
		if at, found := m.pointed(msg); found && msg.Gesture == screen.Press && !m.idle {
			return m.click(at, msg.Button)
		}
	case screen.Line:
		return m.hearMove(msg.Text, func(digit int) tea.Cmd { return m.enter(placing, digit) })
	}
	cmd, _ := commands(m.size()).Run(m, msg)
	return cmd
}

func (m model) Commands() []command.Command { return commands(m.size()).Open(&m) }

func commands(size int) command.Table[model] {
	const side, onScreen = command.Side, command.ScreenOnly
	playing := func(m *model) bool { return !m.idle }
	alone := func(m *model) bool { return !m.idle && m.view.Table == nil } // the rest would be unfair in a race
	label := func(m *model) string { return "sudoku-board.key." + m.mode.String() }
	switches := func(to mode) func(*model) tea.Cmd {
		return func(m *model) tea.Cmd {
			if m.mode == to {
				to = placing
			}
			m.mode = to
			return nil
		}
	}
	marks := func(as mode) func(*model, string) tea.Cmd {
		return func(m *model, line string) tea.Cmd {
			return m.hear(line, func(digits []int) tea.Cmd { return m.enter(as, digits...) })
		}
	}
	return slices.Concat(gridCommands(size, label, (*model).typed), command.Table[model]{
		{ID: "sudoku.digits", Label: "sudoku-board.key.digits", In: onScreen, When: playing, Run: switches(placing)},
		{ID: "sudoku.notes", Keys: "n", Label: "sudoku-board.key.notes", In: command.HelpLine | onScreen, When: playing, Run: switches(noting)},
		{ID: "sudoku.strikes", Keys: "s", Label: "sudoku-board.key.striking", In: onScreen, When: playing, Run: switches(striking)},
		{ID: "sudoku.note", Label: "sudoku-board.say.note", In: command.LinesOnly, When: playing, With: marks(noting)},
		{ID: "sudoku.strike", Label: "sudoku-board.say.strike", In: command.LinesOnly, When: playing, With: marks(striking)},
		{ID: "sudoku.use", Keys: "space enter", Label: "sudoku-board.key.use", In: onScreen, When: playing, Run: (*model).use},
		{ID: "sudoku.erase", Keys: "x backspace delete " + board.ZeroKeys, Label: "sudoku-board.key.erase", In: side, When: playing, With: (*model).erase},
		{ID: "sudoku.auto", Keys: "N", Label: "sudoku-board.key.auto", In: side, When: playing, Run: (*model).toggleAutoNotes},
		{ID: "sudoku.highlight", Keys: "v", Label: "sudoku-board.key.highlight", In: side | onScreen, When: playing, Run: (*model).askToPin},
		{ID: "sudoku.cancel", Keys: "esc", Label: "key.cancel", In: onScreen, When: func(m *model) bool { return m.pinning }, Run: (*model).askToPin},
		{ID: "sudoku.check", Keys: "t", Label: "sudoku-board.key.check", In: side, When: playing, Run: (*model).check},
		{ID: "sudoku.rewind", Keys: "r", Label: "sudoku-board.key.rewind", In: side, When: alone, Run: func(m *model) tea.Cmd { return m.consult(true) }},
		{ID: "sudoku.export", Keys: "w", Label: "sudoku-board.key.export", In: side, When: alone, Run: (*model).export},
	})
}

// keyOf words what the player presses, or types, for one of the board's commands.
func (m *model) keyOf(commandID string) string {
	for _, c := range m.env.Bind(m.Commands()) {
		if word := "plain.word." + c.Word(); c.ID == commandID && m.env.Plain && m.env.Has(word) {
			return m.env.T(word)
		} else if c.ID == commandID {
			return widget.KeyOf(m.env, c)
		}
	}
	return ""
}

func (m *model) toggleAutoNotes() tea.Cmd {
	if m.State.Automatic() {
		return board.Play(sudoku.HandNotes)
	}
	return board.Play(m.withConsequences(sudoku.AutoNotes)...)
}

// click selects a cell, and uses it if it was selected. The right button pencils.
func (m *model) click(at sudoku.Candidate, button tea.MouseButton) tea.Cmd {
	again := m.cursor.Cell == at.Cell
	if m.cursor.Cell = at.Cell; m.Pinned != 0 {
		at.Digit = m.Pinned
	}
	switch {
	case button == tea.MouseRight && at.Digit != 0:
		return m.enter(max(m.mode, noting), at.Digit)
	case button == tea.MouseLeft && again:
		return m.use()
	}
	return nil
}

// use highlights the cursor's digit. In an empty cell it enters the highlighted digit, or else the only note.
func (m *model) use() tea.Cmd {
	digit, notes := m.Position.Digit(m.cursor.Cell), m.State.Notes(m.cursor.Cell)
	switch {
	case digit != 0:
		return m.pin(digit)
	case m.Pinned != 0:
		return m.enter(m.mode, m.Pinned)
	case len(notes) == 1:
		return m.enter(placing, notes[0])
	}
	return widget.Say(m.env.T("sudoku-board.type-digit"))
}

func (m *model) askToPin() tea.Cmd {
	if m.pinning, m.Pinned = !m.pinning && m.Pinned == 0, 0; m.pinning {
		return widget.Say(m.env.T("sudoku-board.which-digit"))
	}
	return nil
}

func (m *model) pin(digit int) tea.Cmd {
	if m.Pinned == digit {
		digit = 0
	}
	m.Pinned, m.pinning = digit, false
	return nil
}

func (m *model) typed(digit int) tea.Cmd {
	if m.pinning {
		return m.pin(digit)
	}
	return m.enter(m.mode, digit)
}

// erase empties the cell that a line names, or else the cursor's.
func (m *model) erase(line string) tea.Cmd {
	if line != "" {
		return m.hear(line, func([]int) tea.Cmd { return m.erase("") })
	}
	s, cell := m.State, m.cursor.Cell
	written := len(s.Notes(cell)) > 0 && !s.Automatic()
	if m.Position.Digit(cell) == 0 && !written && len(s.Struck(cell)) == 0 {
		return widget.Refuse(m.env.T("sudoku-board.nothing-to-erase"))
	}
	return board.Play(sudoku.Erase(cell))
}

// enter places, notes or strikes digits at the cursor, as the settings allow.
func (m *model) enter(as mode, digits ...int) tea.Cmd {
	var moves []game.Move
	var warning string
	mistakes := mistakesSetting.In(m.env)
	for _, digit := range digits {
		c := sudoku.Candidate{Cell: m.cursor.Cell, Digit: digit}
		move := moveFor(m.State, as, c)
		warning = clash(m.env.Lang, m.Position, c)
		switch _, err := m.State.Apply(move); {
		case err != nil:
			return board.Play(move) // for the page to word the refusal
		case m.State.Status(c) == sudoku.Placed:
			return nil
		case warning != "" && (as != placing || mistakes == refuseMistakes):
			return widget.Refuse(warning)
		}
		moves = append(moves, move)
	}
	if moves == nil {
		return widget.Refuse(m.env.T("sudoku.moves"))
	}
	moves = m.withConsequences(moves...)
	if mistakes != markMistakes {
		warning = ""
	}
	if next := after(m.State, moves...).Position(); warning == "" && next.Filled() == m.size()*m.size() && !next.Solved() {
		warning = m.env.T("sudoku-board.full-but-wrong", "key", m.keyOf("sudoku.check"))
	}
	return screen.Tell(board.Act{Action: match.Action{Verb: match.Play, Moves: moves}, Then: widget.Notice{Text: warning, Tone: widget.Bad}})
}

// withConsequences adds the last candidates that follow from some moves, if the player wants them placed.
func (m *model) withConsequences(moves ...game.Move) []game.Move {
	if !lastCandidateSetting.In(m.env) {
		return moves
	}
	return append(moves, lastCandidates(after(m.State, moves...))...)
}
