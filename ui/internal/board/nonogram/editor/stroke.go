package editor

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A stroke is cells painted in one go, and undone together. The zero value erases.
type stroke struct {
	// One of these carries it on: the pen, a mouse button or the shift key.
	pen, dragging, shifted bool
	colour                 int
	begun                  bool
}

// flipped returns the colour in hand, or the background if the cursor's cell has it already.
func (c *canvas) flipped() int {
	if c.drawing().at(c.Cursor.Cell) == c.colour {
		return 0
	}
	return c.colour
}

func (c *canvas) takeColour(key string) tea.Cmd {
	if colour := paint.ColourOf(key); colour <= len(c.drawing().Palette()) {
		c.colour, c.stroke = colour, stroke{}
	}
	return nil
}

func (c *canvas) flip() tea.Cmd {
	c.stroke.colour = c.flipped()
	return c.trace(c.Cursor.Cell)
}

func (c *canvas) swapPen() tea.Cmd {
	if c.stroke = (stroke{pen: !c.stroke.pen}); !c.stroke.pen {
		return nil
	}
	return c.flip()
}

// follow carries a pen that is down along with the cursor's keys. It does not wrap round.
func (c *canvas) follow(key command.Msg, from game.Cell) tea.Cmd {
	if !c.stroke.pen {
		c.stroke = stroke{}
		return nil
	}
	if word := strings.TrimPrefix(key.ID, "cursor."); slices.Contains([]string{"up", "down", "left", "right"}, word) {
		c.Cursor.Cell = from
		c.Cursor.Cell = c.Toward(word, 1)
	}
	return c.trace(from)
}

func (c *canvas) paintToward(key string) tea.Cmd {
	from := c.Cursor.Cell
	if c.Cursor.Cell = c.Toward(key, 1); !c.stroke.pen && !c.stroke.shifted {
		c.stroke = stroke{shifted: true, colour: c.colour}
	}
	return c.trace(from)
}

func (c *canvas) point(p screen.Pointer) tea.Cmd {
	from := c.Cursor.Cell
	switch cell, inside := c.CellAt(p.X, p.Y); {
	case c.question != nil, p.Area != paint.Area:
	case p.Gesture == screen.Press && inside && p.Button != tea.MouseMiddle:
		if c.Point(cell); c.Zoom == paint.Farthest {
			return nil
		}
		if c.anchor != nil {
			return c.line()
		}
		if c.stroke = (stroke{dragging: true}); p.Button == tea.MouseLeft {
			c.stroke.colour = c.flipped()
		}
		return c.trace(cell)
	case p.Gesture == screen.Drag && c.stroke.dragging:
		c.Point(cell)
		return c.trace(from)
	case p.Gesture == screen.Release && c.stroke.dragging:
		c.stroke = stroke{}
	}
	return nil
}

// segment returns the cells of a straight line, so that a quick mouse skips none.
func segment(from, to game.Cell) map[game.Cell]bool {
	down, across := to.Row-from.Row, to.Col-from.Col
	steps, cells := max(down, -down, across, -across, 1), map[game.Cell]bool{}
	for i := range steps + 1 {
		along := func(start, distance int) int { return (2*(start*steps+distance*i) + steps) / (2 * steps) }
		cells[game.Cell{Row: along(from.Row, down), Col: along(from.Col, across)}] = true
	}
	return cells
}

// trace carries the stroke from a cell to the cursor.
func (c *canvas) trace(from game.Cell) tea.Cmd {
	cells := segment(from, c.Cursor.Cell)
	return c.colourIn(func(cell game.Cell) bool { return cells[cell] })
}

// colourIn gives some cells the stroke's colour, as part of it.
func (c *canvas) colourIn(chosen func(game.Cell) bool) tea.Cmd {
	before := c.drawing()
	after := before.redrawn(c.Size, func(row, col int) int {
		if chosen(game.Cell{Row: row, Col: col}) {
			return c.stroke.colour
		}
		return before.Colour(row, col)
	})
	if after.String() == before.String() {
		return nil
	}
	if c.stroke.begun {
		c.at--
	}
	c.stroke.begun = true
	return c.change(after)
}

func (c *canvas) writeTyped(text string, filled bool) tea.Cmd {
	from, to, colour, refusal := words.ReadCells(c.env.Lang, c.Size, c.drawing().Palette(), text)
	if refusal != "" {
		return widget.Refuse(refusal)
	}
	if c.stroke, c.Cursor.Cell = (stroke{}), from; colour > 0 {
		c.colour = colour
	}
	if filled {
		c.stroke.colour = c.colour
	}
	within := func(i, a, b int) bool { return i >= min(a, b) && i <= max(a, b) }
	return c.colourIn(func(cell game.Cell) bool {
		return within(cell.Row, from.Row, to.Row) && within(cell.Col, from.Col, to.Col)
	})
}
