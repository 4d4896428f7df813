package nonogram

import (
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A model is a grid being solved, in a match or in an exercise.
type model struct {
	env  *screen.Env
	view match.View
	// task is nil in a match.
	task *task

	state *nonogram.State
	// statuses has the rows', then the columns'.
	statuses []nonogram.LineStatus
	paint.Window

	// colour is what a fill writes, and crossing makes a click cross instead.
	colour              int
	crossing, tentative bool
	stroke              stroke
	light               light
	// changed are the lines that the last move wrote in.
	changed []nonogram.Line
}

func newModel(env *screen.Env, state *nonogram.State) model {
	m := model{env: env, colour: 1, Window: paint.NewWindow(env)}
	m.show(state)
	m.measure()
	return m
}

func newBoard(env *screen.Env, view match.View) board.Board {
	m := newModel(env, view.State.(*nonogram.State))
	m.view = view
	return m
}

func (m *model) measure() {
	needs := paint.Measure(m.state.Clues(), paint.Symbols(m.env, m.palette()))
	if m.alone() {
		needs = needs.RowsOnly()
	}
	m.Hold(needs)
}

func (m *model) palette() []nonogram.Colour { return m.state.Clues().Palette() }
func (m *model) solved() bool               { return m.state.Outcome().Over }

// playing reports whether the grid takes marks.
func (m *model) playing() bool {
	return !m.solved() && (m.task != nil || !m.view.Over() && len(m.view.Mine) > 0)
}

// lines returns the rows, then the columns.
func (m *model) lines() (all []nonogram.Line) {
	for i := range m.state.Clues().Height() {
		all = append(all, nonogram.Line{Index: i})
	}
	for i := range m.state.Clues().Width() {
		all = append(all, nonogram.Line{Column: true, Index: i})
	}
	return all
}

func (m *model) status(line nonogram.Line) nonogram.LineStatus {
	if line.Column {
		return m.statuses[m.state.Clues().Height()+line.Index]
	}
	return m.statuses[line.Index]
}

// show takes a new position. One that the stroke did not make ends it.
func (m *model) show(state *nonogram.State) {
	if state == m.state {
		return
	}
	if !m.stroke.sent {
		m.stroke = stroke{}
	}
	if m.state != nil && m.env.Plain {
		m.changed = changedLines(m.state, state)
	}
	m.state, m.statuses, m.stroke.sent = state, nil, false
	for _, line := range m.lines() {
		m.statuses = append(m.statuses, state.Status(line))
	}
}

func (model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	cmd, _ := commands().Run(&m, msg)
	switch msg := msg.(type) {
	case board.Changed:
		m.view = msg.View
		m.show(msg.State.(*nonogram.State))
	case screen.EnvChanged:
		m.measure()
	case light:
		m.shine(msg)
	case board.Unlit:
		m.light = light{}
	case screen.Pointer:
		cmd = m.point(msg)
	case screen.Line:
		cmd = widget.Refuse(m.env.T("nonogram.moves"))
	case tea.MouseWheelMsg:
		if m.stroke = (stroke{}); m.playing() { // a review turns its moves with the wheel
			m.Scroll(msg)
		}
	}
	if m.alone() {
		m.Cursor.Row = aloneRow
	}
	m.Window = m.Window.Update(msg)
	return m, cmd
}

// submit plays moves as one undo, or as more of the last.
func (m *model) submit(moves []game.Move, extend bool) tea.Cmd {
	switch {
	case len(moves) == 0:
		return nil
	case m.task != nil:
		return m.attempt(moves)
	case extend:
		return screen.Tell(board.Act{Action: match.Action{Verb: match.Extend, Moves: moves}})
	}
	return board.Play(moves...)
}

func (m *model) point(p screen.Pointer) tea.Cmd {
	cell, inside := m.CellAt(p.X, p.Y)
	switch {
	case p.Gesture == screen.Hover:
	case p.Gesture != screen.Press && m.stroke.byMouse:
		cmd := m.dragTo(cell)
		if p.Gesture == screen.Release {
			m.stroke = stroke{}
		}
		return cmd
	case p.Area == miniatureArea && p.Gesture != screen.Release:
		size := m.miniatureSize()
		m.Centre(game.Cell{Row: (2*p.Y + 1) * m.Height / size.Height, Col: p.X * m.Width / size.Width})
	case p.Area != paint.Area || p.Gesture != screen.Press || m.solved():
	case !inside:
		return m.clickClue(p)
	case m.alone() && cell.Row != aloneRow:
	default:
		m.stroke = stroke{}
		m.Point(cell)
		if m.playing() && m.Zoom != paint.Farthest && p.Button != tea.MouseMiddle {
			mark := nonogram.Filled
			if m.crossing != (p.Button == tea.MouseRight) {
				mark = nonogram.Crossed
			}
			return m.begin(m.toggled(mark), true)
		}
	}
	return nil
}

// clickClue takes the colour of a number. One of the colour in hand, or a right click, ticks it off.
func (m *model) clickClue(p screen.Pointer) tea.Cmd {
	line, block, found := m.scene().NumberAt(p.X, p.Y)
	if !found || !m.playing() {
		return nil
	}
	if colour := m.state.Clues().Blocks(line)[block].Colour; colour != m.colour && p.Button == tea.MouseLeft {
		m.colour, m.crossing = colour, false
		return nil
	}
	return m.submit([]game.Move{nonogram.TickAt(line, block, !m.state.Ticked(line, block))}, false)
}

// Hovers implements [screen.Hoverer].
func (m model) Hovers() bool { return m.playing() }

// Focus implements [board.Focuser].
func (m model) Focus() int { return m.LineOf(m.Cursor.Row) }
