package sudoku

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// model is the board of a game.
type model struct {
	grid
	view   match.View
	mode   mode
	awaits purpose
	// gathering is set while the selection outlasts a move of the cursor.
	gathering bool
	// bookmarks are the match's cursors to come back to, the earliest first.
	bookmarks []int
	// flashing is set while the lights are those of a check.
	flashing bool
	// changed words the last move, in line mode.
	changed string
	// hardest is the hardest technique that the puzzle needed, once it is solved.
	hardest string
}

// A purpose is what the next digit typed is for, if it is not to be entered.
type purpose int

const (
	nothing purpose = iota
	pinning
	asking
)

func newBoard(env *screen.Env, view match.View) board.Board {
	return model{grid: newGrid(env, picture.Of(view.State.(*sudoku.State))), view: view, bookmarks: storedBookmarks(env, view)}
}

func (m model) Init() tea.Cmd {
	if m.Givens.Text() == "" || m.view.Over() || m.env.Plain {
		return nil
	}
	return widget.Say(m.env.T("sudoku-board.has-text", "key", m.keyOf("sudoku.rules")))
}

func (m model) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	if m.flashing && widget.IsInput(msg) {
		m.Lights, m.flashing = picture.Lights{}, false
	}
	before, selected := m.cursor, len(m.Selected)
	cmd := m.update(msg)
	if m.idle || m.cursor != before && len(m.Selected) == selected && !m.gathering && !m.extends(msg) {
		m.Selected = nil
	}
	m.Pencil, m.MarkClashes, m.Firm = m.mode != placing, mistakesSetting.In(m.env) != ignoreMistakes, m.firm()
	m.painting = m.mode == colouring && m.awaits == nothing
	m.follow(msg)
	return m, cmd
}

func (m *model) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case board.Changed:
		return m.take(msg)
	case lit:
		m.flashing = false
	case screen.Done[consulted]:
		if msg.Err != nil {
			return screen.Tell(widget.Fault(m.env, id, msg.Err))
		}
		return m.report(msg.Value)
	case screen.Done[appraisal]:
		return screen.Tell(verdictOf(m.env, msg))
	case screen.Done[sudoku.Rating]:
		m.hardest = msg.Value.Hardest
	case screen.Pointer:
		if at, found := m.pointed(msg); found && !m.idle {
			return m.point(at, msg)
		}
	case screen.Line:
		return m.hearMove(msg.Text, func(digit int) tea.Cmd { return m.enter(placing, digit) })
	}
	cmd, _ := commands(m.size()).Run(m, msg)
	return cmd
}

func (m *model) take(changed board.Changed) tea.Cmd {
	before := m.State
	// A spectator has no cursor, nor has anyone once the game is over.
	if m.view, m.idle = changed.View, changed.Over() || len(changed.Mine) == 0; !changed.Moved {
		return nil
	}
	if m.show(changed.State.(*sudoku.State)); m.env.Plain {
		m.changed = m.sayChange(before)
	}
	return tea.Batch(checkJob.Cancel(), m.dropStaleBookmarks(), m.lookBack())
}

func (m *model) switchTo(to mode) tea.Cmd {
	if m.mode == to {
		to = placing
	}
	if m.mode = to; to == colouring {
		return widget.Say(m.env.T("sudoku-board.colouring"))
	}
	return nil
}

func (m *model) toggleAutoNotes() tea.Cmd {
	if m.State.Automatic() {
		return board.Play(sudoku.HandNotes)
	}
	return board.Play(m.withConsequences(sudoku.AutoNotes)...)
}

// point selects a cell, and uses it if it was selected. The right button pencils.
func (m *model) point(at sudoku.Candidate, p screen.Pointer) tea.Cmd {
	again := m.cursor.Cell == at.Cell
	switch {
	case p.Gesture == screen.Drag && p.Button == tea.MouseLeft && !again:
		m.reach(at.Cell)
		return nil
	case p.Gesture != screen.Press:
		return nil
	case p.Button == tea.MouseLeft && (p.Mod != 0 || m.gathering):
		if len(m.Selected) == 0 {
			m.Selected = []game.Cell{m.cursor.Cell}
		}
		m.cursor.Cell = at.Cell
		m.flip(at.Cell)
		return nil
	}
	if m.cursor.Cell, m.Selected = at.Cell, nil; m.Pinned != 0 {
		at.Digit = m.Pinned
	}
	switch {
	case p.Button == tea.MouseRight && at.Digit != 0 && m.mode != colouring:
		return m.enter(max(m.mode, noting), at.Digit)
	case p.Button == tea.MouseLeft && again:
		return m.use()
	}
	return nil
}

// use highlights the cursor's digit. In an empty cell it enters the highlighted digit, or else the only note.
func (m *model) use() tea.Cmd {
	digit := m.Position.Digit(m.cursor.Cell)
	switch notes, _ := picture.Notes(m.State, m.cursor.Cell); {
	case digit != 0:
		return m.pin(digit)
	case m.mode == colouring:
	case m.Pinned != 0:
		return m.enter(m.mode, m.Pinned)
	case len(notes) == 1 && len(m.Selected) == 0:
		return m.enter(placing, notes[0])
	}
	return widget.Say(m.env.T("sudoku-board.type-digit"))
}

func (m *model) askToPin() tea.Cmd {
	if m.awaits == pinning || m.Pinned != 0 {
		m.awaits = nothing
		return m.pin(m.Pinned)
	}
	m.awaits = pinning
	return widget.Say(m.env.T("sudoku-board.which-digit"))
}

func (m *model) pin(digit int) tea.Cmd {
	if m.Pinned == digit {
		digit = 0
	}
	if m.Pinned = digit; digit == 0 && m.Filter == picture.OneDigit {
		m.Filter = picture.AllNotes
	}
	return nil
}

func (m *model) cancel() tea.Cmd {
	if m.awaits == pinning && m.Filter == picture.OneDigit {
		m.Filter = picture.AllNotes
	}
	m.awaits, m.Selected, m.gathering = nothing, nil, false
	return nil
}

func (m *model) typed(digit int) tea.Cmd {
	awaited := m.awaits
	switch m.awaits = nothing; awaited {
	case pinning:
		return m.pin(digit)
	case asking:
		return m.whyNot(digit)
	}
	return m.enter(m.mode, digit)
}

// targets are the cells that a key acts on.
func (m *model) targets() []game.Cell {
	if len(m.Selected) == 0 {
		return []game.Cell{m.cursor.Cell}
	}
	return slices.Clone(m.Selected)
}
