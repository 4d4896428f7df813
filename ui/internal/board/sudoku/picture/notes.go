package picture

import (
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A note is a candidate on show.
type note struct {
	digit  int
	struck bool
	role   role
}

func (p painter) notesOf(cell game.Cell) (notes []note) {
	if p.State == nil {
		return nil
	}
	written := p.State.Notes(cell)
	var struck []int
	switch {
	case p.Lights.allNotes:
		written = p.State.Candidates(cell)
	case !p.State.Automatic():
		struck = p.State.Struck(cell)
	}
	for digit := 1; digit <= p.size; digit++ {
		n := note{digit, slices.Contains(struck, digit), p.Lights.candidates[sudoku.Candidate{Cell: cell, Digit: digit}]}
		if n.struck || n.role != unlit || slices.Contains(written, digit) {
			notes = append(notes, n)
		}
	}
	return notes
}

func (p painter) notes(c screen.Canvas, notes []note, wash theme.Style) {
	if p.keypad() {
		p.notesInPlace(c, notes, wash)
	} else {
		p.notesInRows(c, notes, wash)
	}
}

func (p painter) notesInPlace(c screen.Canvas, notes []note, wash theme.Style) {
	// Without small glyphs, a lone note in the middle would pass for a digit.
	for digit := 1; digit <= p.size && p.t.ASCII; digit++ {
		x, y := p.notePlace(digit)
		c.Set(x, y, '.', p.t.Faint)
	}
	for _, n := range notes {
		x, y := p.notePlace(n.digit)
		p.note(c, x, y, n, wash)
	}
}

// notesInRows centres the notes, keeping clear of the cell's edges for as long
// as they fit. Of too many, it shows those that are lit, and a mark for the rest.
func (p painter) notesInRows(c screen.Canvas, notes []note, wash theme.Style) {
	room := p.w * p.h
	if p.h == 1 && !p.chequered() {
		room-- // nothing else parts a cell from the next
	}
	if len(notes) > room {
		notes = slices.DeleteFunc(notes, func(n note) bool { return n.role == unlit && n.digit != p.Pinned })
		if len(notes) != room {
			notes = append(notes[:min(len(notes), room-1)], note{})
		}
	}
	perRow := max((len(notes)+p.h-1)/p.h, min(len(notes), 3))
	if len(notes) == 4 && p.h == 2 {
		perRow = 2
	}
	x := (p.w - perRow + 1) / 2
	if p.h == 1 && !p.chequered() {
		x = 1
	}
	if len(notes) == 1 && notes[0].digit != 0 && p.t.ASCII {
		c.Set(x-1, 0, '.', p.t.Muted)
	}
	for i, n := range notes {
		p.note(c, x+i%perRow, i/perRow, n, wash)
	}
}

func (p painter) note(c screen.Canvas, x, y int, n note, wash theme.Style) {
	t := p.t
	glyph, ink := superscripts[n.digit], t.Muted
	if wash == t.Cursor {
		ink = t.Text
	}
	ink = ink.With(wash)
	large := p.figures()
	switch {
	case n.digit == 0:
		glyph = '…'
		if t.ASCII {
			glyph = '*'
		}
	case n.role == loss:
		ink, large = t.Strong.With(t.Loss).Plus(theme.Strike), true
	case n.role != unlit:
		ink, large = t.Strong.With(n.role.style(t)), true
	case n.struck:
		ink = ink.With(theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike})
	case n.digit == p.Pinned:
		ink = p.highlight(ink).Plus(theme.Bold)
	}
	if large && n.digit != 0 {
		glyph = rune(Symbol(n.digit)[0])
	}
	c.Set(x, y, glyph, ink)
}
