package editor

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// A stroke is cells painted in one go, and undone together.
type stroke struct {
	// One of these carries it on: the pen, a mouse button or the shift key.
	pen, dragging, shifted bool
	filled                 bool
	begun                  bool
}

// paint takes the keys and the mouse events that move the cursor or draw.
func (p *page) paint(msg screen.Msg) bool {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		p.point(mouse)
		return true
	}
	d, from := p.drawing(), p.cursor
	opposite := !d.Filled(from.Row, from.Col)
	name := screen.KeyName(msg)
	arrow, shifted := strings.CutPrefix(name, "shift+")
	if slices.Contains([]string{"H", "J", "K", "L"}, name) {
		arrow, shifted = strings.ToLower(name), true
	}
	if shifted {
		msg = screen.Press(arrow)
	}
	switch {
	case board.MoveCursor(&p.cursor, msg, d.Height(), d.Width()):
		p.view.pointed = false
		if !p.stroke.pen && p.stroke.shifted != shifted {
			p.stroke = stroke{shifted: shifted, filled: true}
		}
		if p.stroke.pen || shifted {
			p.stopAtEdge(from, arrow)
			p.trace(from)
		}
	case name == "d" && p.stroke.pen:
		p.stroke = stroke{}
	case name == "d", name == "space", name == "enter", name == "f":
		p.stroke = stroke{pen: name == "d", filled: opposite}
		p.trace(from)
	case name == "backspace", name == "delete", name == "x":
		p.stroke = stroke{}
		p.trace(from)
	default:
		return false
	}
	return true
}

// stopAtEdge keeps a single step from wrapping round and drawing a whole line.
func (p *page) stopAtEdge(from game.Cell, key string) {
	moved := p.cursor.Row - from.Row + p.cursor.Col - from.Col
	if slices.Contains([]string{"up", "k", "left", "h"}, key) && moved > 0 ||
		slices.Contains([]string{"down", "j", "right", "l"}, key) && moved < 0 {
		p.cursor = from
	}
}

func (p *page) point(msg tea.MouseMsg) {
	mouse, d, from := msg.Mouse(), p.drawing(), p.cursor
	cell, inside := p.view.locate(mouse, d)
	switch msg.(type) {
	case tea.MouseClickMsg:
		if inside && (mouse.Button == tea.MouseLeft || mouse.Button == tea.MouseRight) {
			p.cursor, p.notice, p.view.pointed = cell, screen.Notice{}, true
			p.stroke = stroke{dragging: true, filled: mouse.Button == tea.MouseLeft && !d.Filled(cell.Row, cell.Col)}
			p.trace(cell)
		}
	case tea.MouseMotionMsg:
		if p.stroke.dragging {
			p.cursor = cell
			p.trace(from)
		}
	case tea.MouseReleaseMsg:
		if p.stroke.dragging {
			p.stroke = stroke{}
		}
	case tea.MouseWheelMsg:
		p.stroke, p.view.pointed = stroke{}, false
		p.cursor.Row = max(min(p.cursor.Row+screen.Step(msg, 0), d.Height()-1), 0)
	}
}

// trace paints a straight line from a cell to the cursor, so that a quick
// mouse skips no cell.
func (p *page) trace(from game.Cell) {
	d, down, across := p.drawing(), p.cursor.Row-from.Row, p.cursor.Col-from.Col
	steps, changed := max(down, -down, across, -across, 1), map[game.Cell]bool{}
	for i := range steps + 1 {
		along := func(start, distance int) int { return (2*(start*steps+distance*i) + steps) / (2 * steps) }
		if cell := (game.Cell{Row: along(from.Row, down), Col: along(from.Col, across)}); d.Filled(cell.Row, cell.Col) != p.stroke.filled {
			changed[cell] = true
		}
	}
	if len(changed) == 0 {
		return
	}
	p.change(d.redrawn(d.Width(), d.Height(), func(row, col int) bool {
		return d.Filled(row, col) != changed[game.Cell{Row: row, Col: col}]
	}), p.stroke.begun)
	p.stroke.begun = true
}
