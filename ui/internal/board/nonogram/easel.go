package nonogram

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// An easel is a grid being painted: its cursor, its view and its stroke. The
// board and the tutorial each hold one.
type easel struct {
	s     *screen.Session
	state *nonogram.State
	// submit plays moves as one undo, or as more of the last, and gives the
	// easel the new state.
	submit func(moves []game.Move, extend bool) bool

	cursor    game.Cell
	tentative bool
	stroke    *stroke
	light     light

	sizes    clueSizes
	layout   layout
	statuses map[nonogram.Line]nonogram.LineStatus
	// cells and miniature are where they were last drawn, for the mouse.
	cells, miniature screen.Canvas
}

func newEasel(s *screen.Session, state *nonogram.State, submit func([]game.Move, bool) bool) *easel {
	e := &easel{s: s, submit: submit, sizes: measure(state.Clues())}
	// The terminal's size stands in until the first frame.
	width, height := s.Size()
	e.layout = fit(state.Clues(), e.sizes, screen.Canvas{W: max(width, 80), H: max(height, 24) - 2})
	e.show(state)
	return e
}

// show takes a new position. One that the stroke did not make ends it.
func (e *easel) show(state *nonogram.State) {
	e.state, e.statuses = state, map[nonogram.Line]nonogram.LineStatus{}
	if e.stroke != nil && !e.stroke.submitting {
		e.stroke = nil
	}
}

func (e *easel) status(line nonogram.Line) nonogram.LineStatus {
	status, known := e.statuses[line]
	if !known {
		status = e.state.Status(line)
		e.statuses[line] = status
	}
	return status
}

// goTo ends any stroke and moves the cursor.
func (e *easel) goTo(cell game.Cell) {
	e.stroke = nil
	e.follow(cell)
}

// follow moves the cursor, and the view with it, keeping some cells round it in sight.
func (e *easel) follow(cell game.Cell) {
	rows, cols := &e.layout.rows, &e.layout.cols
	e.cursor = game.Cell{Row: rows.clamp(cell.Row), Col: cols.clamp(cell.Col)}
	rows.first = board.Follow(rows.first, rows.shown, rows.total, e.cursor.Row)
	cols.first = board.Follow(cols.first, cols.shown, cols.total, e.cursor.Col)
}

var directions = map[string]game.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1}}

func (e *easel) beside(direction string, distance int) game.Cell {
	d := directions[direction]
	return game.Cell{Row: e.cursor.Row + d.Row*distance, Col: e.cursor.Col + d.Col*distance}
}

// look handles the events that only move the cursor or the view.
func (e *easel) look(msg screen.Msg) bool {
	target := e.cursor
	direction, leaping := strings.CutPrefix(screen.KeyName(msg), "ctrl+")
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		direction := map[tea.MouseButton]string{
			tea.MouseWheelUp: "up", tea.MouseWheelDown: "down", tea.MouseWheelLeft: "left", tea.MouseWheelRight: "right",
		}[msg.Button]
		if sideways := map[string]string{"up": "left", "down": "right"}[direction]; msg.Mod != 0 && sideways != "" {
			direction = sideways
		}
		e.scroll(directions[direction])
		return true
	case tea.MouseClickMsg:
		x, y, inside := e.miniature.Locate(msg.Mouse())
		if !inside {
			return false
		}
		target = game.Cell{Row: (2*y + 1) * e.layout.rows.total / (2 * e.miniature.H), Col: (2*x + 1) * e.layout.cols.total / (2 * e.miniature.W)}
		e.layout.rows.first, e.layout.cols.first = target.Row-e.layout.rows.shown/2, target.Col-e.layout.cols.shown/2
	default:
		if _, arrow := directions[direction]; arrow && leaping {
			target = e.beside(direction, band)
		} else if !board.MoveCursor(&target, msg, e.layout.rows.total, e.layout.cols.total) {
			return false
		}
	}
	e.light.proving = false
	e.goTo(target)
	return true
}

// scroll moves the view, and the cursor only as far as keeps it in sight.
func (e *easel) scroll(by game.Cell) {
	slide := func(a *axis, by, cursor int) int {
		a.first = max(min(a.first+2*by, a.total-a.shown), 0)
		return max(min(cursor, a.end()-1), a.first)
	}
	e.stroke = nil
	e.cursor = game.Cell{Row: slide(&e.layout.rows, by.Row, e.cursor.Row), Col: slide(&e.layout.cols, by.Col, e.cursor.Col)}
}

// update handles every event of the grid.
func (e *easel) update(msg screen.Msg) bool {
	switch name := screen.KeyName(msg); name {
	case "space", "enter", "f":
		e.begin(e.toggled(nonogram.Filled))
	case "x":
		e.begin(e.toggled(nonogram.Crossed))
	case "backspace", "delete":
		e.begin(nonogram.Blank)
	case "n":
		e.tentative, e.stroke = !e.tentative, nil
	case "shift+up", "shift+down", "shift+left", "shift+right":
		e.paintToward(strings.TrimPrefix(name, "shift+"))
	case "K", "J", "H", "L":
		e.paintToward(map[string]string{"K": "up", "J": "down", "H": "left", "L": "right"}[name])
	default:
		return e.look(msg) || e.point(msg)
	}
	return true
}

func (e *easel) point(msg screen.Msg) bool {
	event, ok := msg.(tea.MouseMsg)
	if !ok {
		return false
	}
	x, y, inside := e.cells.Locate(event.Mouse())
	cell := game.Cell{Row: e.layout.rows.cellAt(y), Col: e.layout.cols.cellAt(x)}
	dragging := e.stroke != nil && e.stroke.byMouse
	switch event.(type) {
	case tea.MouseClickMsg:
		brush, painting := map[tea.MouseButton]nonogram.Mark{tea.MouseLeft: nonogram.Filled, tea.MouseRight: nonogram.Crossed}[event.Mouse().Button]
		if e.stroke = nil; !inside || !painting {
			return false
		}
		e.cursor = cell
		if e.begin(e.toggled(brush)); e.stroke != nil {
			e.stroke.byMouse = true
		}
	case tea.MouseMotionMsg:
		if dragging && event.Mouse().Button != tea.MouseNone {
			e.dragTo(cell)
		}
	case tea.MouseReleaseMsg:
		if dragging {
			e.dragTo(cell)
			e.stroke = nil
		}
	}
	return true
}

// toggled returns what a key writes under the cursor: its mark, or nothing if
// that is there already.
func (e *easel) toggled(mark nonogram.Mark) nonogram.Mark {
	if e.tentative {
		mark += nonogram.MaybeFilled - nonogram.Filled
	}
	if e.state.Mark(e.cursor) == mark {
		return nonogram.Blank
	}
	return mark
}

func (e *easel) keys() screen.Keys {
	s := e.s
	return screen.Keys{
		Main: bindings{s.Key("space enter f", "space", "nonogram-board.key.fill"), s.Key("x", "x", "nonogram-board.key.cross")},
		More: append(board.CursorKeys(s),
			s.Key("", "ctrl+←↓↑→", "nonogram-board.key.leap"),
			s.Key("", s.T("nonogram-board.key.shift"), "nonogram-board.key.paint"),
			s.Key("backspace delete", "backspace", "nonogram-board.key.erase")),
	}
}
