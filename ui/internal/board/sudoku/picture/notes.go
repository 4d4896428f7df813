package picture

import (
	"image"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// A note is a candidate on show.
type note struct {
	digit  int
	struck bool
	role   role
}

func (p *painter) notesOf(cell game.Cell) (notes []note) {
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

func (p *painter) notes(cell game.Cell, notes []note, wash theme.Style) {
	if !p.keypad() {
		p.notesInRows(cell, notes, wash)
		return
	}
	corner := p.cell(cell).Min
	// Without large figures, a lone note in the middle would pass for a digit.
	for digit := 1; digit <= p.size && p.t.ASCII; digit++ {
		p.put(corner.Add(p.notePlace(digit)), '.', p.t.Faint)
	}
	for _, n := range notes {
		p.note(corner.Add(p.notePlace(n.digit)), n, wash)
	}
}

// notesInRows writes notes from the left, where none passes for a digit, and on over
// the line below. Of too many, it shows those that are lit first, and a mark for the rest.
func (p *painter) notesInRows(cell game.Cell, notes []note, wash theme.Style) {
	width, rows := p.w, 1
	if p.ruledRows {
		rows = 2
	} else if !p.ruledCols && !p.t.Washes {
		width-- // nothing else parts a cell from the next
	}
	if room := width * rows; len(notes) > room {
		wanted := func(n note) bool { return n.role != unlit || n.digit == p.Pinned }
		for i := len(notes) - 1; i >= 0 && len(notes) >= room; i-- {
			if !wanted(notes[i]) {
				notes = slices.Delete(notes, i, i+1)
			}
		}
		notes = append(notes, note{})[:room]
	}
	corner := p.cell(cell).Min
	if len(notes) <= width-2 && (p.hasCursor(cell) || slices.Contains(p.Lights.pointed, cell)) {
		corner.X++
	}
	for i, n := range notes {
		p.note(corner.Add(image.Pt(i%width, i/width)), n, wash)
	}
}

func (p *painter) note(at image.Point, n note, wash theme.Style) {
	t := p.t
	glyph, ink := superscripts[n.digit], t.Muted
	if wash == t.Cursor {
		ink = t.Text
	}
	ink = ink.With(wash)
	large := p.figures() || t.Washes && p.ruledRows && !p.SmallNotes
	switch {
	case n.digit == 0 && t.ASCII:
		glyph = '*'
	case n.digit == 0:
		glyph = '…'
	case n.role == loss:
		ink, large = t.Strong.With(t.Loss).Plus(theme.Strike), true
	case n.role != unlit:
		ink, large = t.Strong.With(n.role.style(t)), true
	case n.struck:
		ink = ink.With(theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike})
	case n.digit == p.Pinned:
		ink = p.highlight(ink).Plus(theme.Bold)
	case !p.figures() && large:
		ink = ink.Plus(theme.Italic)
	}
	if large && n.digit != 0 {
		glyph = rune(Symbol(n.digit)[0])
	}
	p.put(at, glyph, ink)
}
