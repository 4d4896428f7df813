package sudoku

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
)

type sudokuBoard struct {
	host   board.Host
	s      *screen.Session
	size   int
	layout picture.Layout
	cursor game.Cell
	mode   mode
	// pinned is the highlighted digit, or 0. While pinning, the next digit typed becomes it.
	pinned  int
	pinning bool
	// hinted are the lights of a hint, and checked those of a check, which last until the next key.
	hinted, checked picture.Lights
	// rested is where the cursor was when they were lit.
	rested   game.Cell
	checkJob screen.Job
	review   review
}

func newBoard(host board.Host) board.Board {
	b := &sudokuBoard{host: host, s: host.Session()}
	position := b.state().Position()
	b.size = position.Size()
	for cell := range picture.Cells(b.size) {
		if position.Digit(cell) == 0 {
			b.cursor = cell
			break
		}
	}
	return b
}

func (b *sudokuBoard) state() *sudoku.State { return b.host.View().State.(*sudoku.State) }

// playing is false for a spectator, and once the game is over.
func (b *sudokuBoard) playing() bool { return !b.host.View().Over() && len(b.host.View().Mine) > 0 }

func (b *sudokuBoard) Update(msg screen.Msg) bool {
	switch msg.(type) {
	case board.Changed:
		b.checkJob.Cancel()
		b.checked = picture.Lights{}
		b.lookBack()
		return true
	case tea.KeyPressMsg, tea.MouseClickMsg:
		b.checked = picture.Lights{}
	default:
		return false
	}
	if !b.playing() {
		return b.afterGame(screen.KeyName(msg))
	}
	if at, button, ok := clicked(msg, b.layout); ok {
		b.click(at, button)
		return true
	}
	if digit, ok := typedDigit(msg, b.size); ok {
		b.typed(digit)
		return true
	}
	return b.command(screen.KeyName(msg)) || board.MoveCursor(&b.cursor, msg, b.size, b.size)
}

func (b *sudokuBoard) command(name string) bool {
	pinning := b.pinning
	b.pinning = false
	switch name {
	case "n":
		b.toggle(noting)
	case "s":
		b.toggle(striking)
	case "N":
		b.toggleAutoNotes()
	case "space", "enter":
		b.use(b.mode)
	case "v":
		b.pinning, b.pinned = !pinning && b.pinned == 0, 0
		if b.pinning {
			b.host.Say(b.s.T("sudoku-board.which-digit"))
		}
	case "esc":
		if b.checkJob.Running() {
			b.checkJob.Cancel()
			return true
		}
		return pinning
	case "t":
		b.check()
	case "r":
		b.alone(b.rewind)
	case "w":
		b.alone(func() { b.s.Push(newExportPage(b.s, b.state())) })
	default:
		return false
	}
	return true
}

// alone does what would be unfair in a race.
func (b *sudokuBoard) alone(action func()) {
	if b.host.View().Table != nil {
		b.host.Refuse(b.s.T("sudoku-board.not-in-race"))
		return
	}
	action()
}

func (b *sudokuBoard) toggle(m mode) {
	if b.mode == m {
		m = placing
	}
	b.mode = m
}

func (b *sudokuBoard) toggleAutoNotes() {
	if b.state().Automatic() {
		b.host.Play(sudoku.HandNotes)
	} else {
		b.play(sudoku.AutoNotes)
	}
}

// click selects a cell, and uses it if it was selected. The right button pencils.
func (b *sudokuBoard) click(at sudoku.Candidate, button tea.MouseButton) {
	again := b.cursor == at.Cell
	b.cursor = at.Cell
	pencil := max(b.mode, noting)
	switch {
	case button == tea.MouseRight && b.pinned == 0 && at.Digit != 0:
		b.enter(pencil, at.Digit)
	case button == tea.MouseRight && b.pinned != 0:
		b.enter(pencil, b.pinned)
	case button == tea.MouseLeft && again:
		b.use(b.mode)
	}
}

// use highlights the cursor's digit. In an empty cell it enters the
// highlighted digit, or else the only note.
func (b *sudokuBoard) use(m mode) {
	digit, notes := b.state().Position().Digit(b.cursor), b.state().Notes(b.cursor)
	switch {
	case digit != 0:
		b.pin(digit)
	case b.pinned != 0:
		b.enter(m, b.pinned)
	case len(notes) == 1:
		b.enter(placing, notes[0])
	default:
		b.host.Say(b.s.T("sudoku-board.type-digit"))
	}
}

func (b *sudokuBoard) pin(digit int) {
	if b.pinned == digit {
		digit = 0
	}
	b.pinned, b.pinning = digit, false
}

func (b *sudokuBoard) typed(digit int) {
	switch {
	case digit > b.size:
		b.host.Refuse(beyondGrid(b.s.Lang, b.size))
	case b.pinning:
		b.pin(digit)
	case digit == 0:
		b.erase()
	default:
		b.enter(b.mode, digit)
	}
}

func (b *sudokuBoard) erase() {
	s := b.state()
	written := len(s.Notes(b.cursor)) > 0 && !s.Automatic()
	if s.Position().Digit(b.cursor) == 0 && !written && len(s.Struck(b.cursor)) == 0 {
		b.host.Refuse(b.s.T("sudoku-board.nothing-to-erase"))
		return
	}
	b.host.Play(sudoku.Erase(b.cursor))
}

// enter places, notes or strikes a digit at the cursor, as the settings allow.
func (b *sudokuBoard) enter(m mode, digit int) {
	s, c := b.state(), sudoku.Candidate{Cell: b.cursor, Digit: digit}
	move, mistakes := moveFor(s, m, c), b.s.Setting(mistakesSetting)
	clashes := clash(b.s.Lang, s.Position(), c)
	switch _, err := s.Apply(move); {
	case err != nil:
		b.host.Play(move) // for the page to word the refusal
	case s.Status(c) == sudoku.Placed:
	case clashes != "" && (m != placing || mistakes == refuseMistakes):
		b.host.Refuse(clashes)
	case !b.play(move) || b.host.View().Over():
	case clashes != "" && mistakes == markMistakes:
		b.host.Refuse(clashes)
	case b.state().Position().Filled() == b.size*b.size:
		b.host.Refuse(b.s.T("sudoku-board.full-but-wrong"))
	}
}

// play makes a move, with the last candidates that follow if the player wants them placed.
func (b *sudokuBoard) play(move game.Move) bool {
	moves := []game.Move{move}
	if b.s.Setting(lastCandidateSetting) == "on" {
		moves = append(moves, lastCandidates(after(b.state(), move))...)
	}
	return b.host.Play(moves...)
}

func (b *sudokuBoard) Keys() screen.Keys {
	s := b.s
	if !b.playing() {
		return screen.Keys{More: b.Card().Keys}
	}
	action := [...]string{placing: "sudoku-board.key.digit", noting: "sudoku-board.key.note", striking: "sudoku-board.key.strike"}[b.mode]
	return screen.Keys{
		Main: []key.Binding{digitKeys(s, b.size, action), s.Key("n", "n", "sudoku-board.key.notes")},
		More: slices.Concat(board.CursorKeys(s), []key.Binding{
			s.Key("s", "s", "sudoku-board.key.striking"), s.Key("space enter", "space", "sudoku-board.key.use"),
		}, b.tools("help")),
	}
}

// tools are the keys that the side offers as buttons, worded for it or at length for the help.
func (b *sudokuBoard) tools(wording string) (tools []key.Binding) {
	add := func(keys, action string) {
		tools = append(tools, b.s.Key(keys, keys[:1], "sudoku-board."+wording+"."+action))
	}
	add("x 0 backspace delete", "erase")
	add("N", "auto")
	add("v", "highlight")
	add("t", "check")
	if b.host.View().Table == nil {
		add("r", "rewind")
		add("w", "export")
	}
	return tools
}
