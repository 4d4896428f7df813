package picture

import (
	"image"
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// A Filter chooses the notes on show.
type Filter int

// The filters. OneDigit and Pairs go by what is possible, whether or not it is noted.
const (
	AllNotes Filter = iota
	// OneDigit shows where the pinned digit can go.
	OneDigit
	// Pairs shows the cells that have two candidates.
	Pairs
	NoNotes
)

// A note is a candidate on show, or with no digit the sign for some that are left out.
type note struct {
	digit, colour  int
	sign           rune
	struck, corner bool
	role           role
}

// written returns the digits to show in an empty cell: as notes, struck out, and in its corners.
func (p *painter) written(cell game.Cell) (notes, struck, corners []int) {
	possible := p.State.Candidates(cell)
	switch {
	case p.threaded() && !p.keypad() && !slices.Contains(p.Lights.read, cell):
		return slices.DeleteFunc(possible, func(d int) bool { return p.roles[cell] == unlit || d != p.Lights.digit }), nil, nil
	case p.Lights.allNotes && (!p.Lights.only || p.Lights.cells[cell] != unlit):
		return slices.DeleteFunc(possible, func(d int) bool { return slices.Contains(p.Lights.assumed, sudoku.Candidate{Cell: cell, Digit: d}) }), nil, nil
	case p.Filter == OneDigit && p.Pinned != 0:
		return slices.DeleteFunc(possible, func(d int) bool { return d != p.Pinned }), nil, nil
	case p.Filter == Pairs && len(possible) == 2:
		return possible, nil, nil
	case p.Filter == Pairs, p.Filter == NoNotes:
		return nil, nil, nil
	}
	notes, struck = Notes(p.State, cell)
	return notes, struck, p.State.Corners(cell)
}

// Notes returns a cell's notes, and the digits to show as struck out. Where
// strikes outnumber what they leave, what is left is the shorter to read.
func Notes(s *sudoku.State, cell game.Cell) (notes, struck []int) {
	if notes, struck = s.Notes(cell), s.Struck(cell); s.Automatic() {
		return notes, nil
	}
	if left := s.Candidates(cell); len(notes) == 0 && len(struck) > 0 && (len(struck) > len(left) || !s.Givens().Classic()) {
		return left, nil
	}
	return notes, struck
}

func (p *painter) notesOf(cell game.Cell) (notes []note) {
	if p.State == nil {
		return nil
	}
	written, struck, corners := p.written(cell)
	for _, digit := range corners {
		notes = append(notes, note{digit: digit, corner: true})
	}
	for digit := 1; digit <= p.size; digit++ {
		c := sudoku.Candidate{Cell: cell, Digit: digit}
		n := note{digit: digit, struck: slices.Contains(struck, digit), role: p.Lights.candidates[c]}
		if !p.Lights.On() && (p.Filter == AllNotes || slices.Contains(written, digit)) {
			n.colour = p.State.CandidateColour(c)
		}
		if n.struck || n.role != unlit || n.colour != 0 || slices.Contains(written, digit) {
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
	corner, right, low := p.cell(cell).Min, p.w-1, p.h-1
	// Without large figures, a lone note in the middle would pass for a digit.
	for digit := 1; digit <= p.size && !p.figures(); digit++ {
		p.put(corner.Add(p.notePlace(digit)), '·', p.t.Faint)
	}
	edges := []image.Point{{0, 0}, {right, 0}, {0, low}, {right, low}, {0, 1}, {right, 1}, {2, 0}, {right - 2, 0}, {2, low}}
	for i, n := range notes {
		if !n.corner {
			p.note(corner.Add(p.notePlace(n.digit)), cell, n, wash)
		} else if i < len(edges) {
			p.note(corner.Add(edges[i]), cell, n, wash)
		}
	}
}

// notesInRows writes notes from the left, where none passes for a digit, and on over the line below.
func (p *painter) notesInRows(cell game.Cell, notes []note, wash theme.Style) {
	area := p.cell(cell)
	if !p.ruledCols && !p.t.Washes {
		area.Max.X-- // nothing else parts a cell from the next
	}
	places := p.free(area)
	switch {
	case len(notes) == 1 && notes[0].role == gain:
		places = []image.Point{p.centre(cell)}
	case len(notes) <= len(places)-2 && (p.hasCursor(cell) || slices.Contains(p.Lights.pointed, cell)):
		places = places[1:]
	case len(notes) > len(places):
		notes = p.withRanges(notes)
	}
	// On a cage's outline, or after its sum, a note would pass for one.
	below, under := area.Add(image.Pt(0, 1)), game.Cell{Row: cell.Row + 1, Col: cell.Col}
	if len(notes) > len(places) && p.ruledRows && !p.tile(below.Min).kept && p.cages[under] == p.cages[cell] {
		places = append(places, p.free(below)...)
	}
	if len(notes) > len(places) {
		notes = p.abridged(notes, len(places))
	}
	for i, n := range notes {
		p.note(places[i], cell, n, wash)
	}
}

// abridged keeps the notes that matter most, and a sign stands for the rest.
func (p *painter) abridged(notes []note, room int) []note {
	notes, more := slices.DeleteFunc(notes, func(n note) bool { return n.digit == 0 }), note{sign: '…'}
	drop := func(spare func(note) bool) {
		for i := len(notes) - 1; i >= 0 && len(notes) >= room; i-- {
			if spare(notes[i]) {
				notes = slices.Delete(notes, i, i+1)
			}
		}
	}
	if drop(p.ordinary); len(notes) == room { // all of these matter more than the sign
		return notes
	}
	if len(notes) > room && slices.ContainsFunc(notes, func(n note) bool { return n.role == loss }) {
		more.role = loss
		drop(func(n note) bool { return n.role == loss })
	}
	return append(notes[:min(len(notes), max(room-1, 0))], more)[:room]
}

func (p *painter) free(row image.Rectangle) (places []image.Point) {
	for at := row.Min; at.X < row.Max.X; at.X++ {
		if !p.tile(at).kept {
			places = append(places, at)
		}
	}
	return places
}

func (p *painter) ordinary(n note) bool { return n == note{digit: n.digit} && n.digit != p.Pinned }

// withRanges writes four or more digits in a row as 2-6.
func (p *painter) withRanges(notes []note) (short []note) {
	for len(notes) > 0 {
		run := 1
		for p.ordinary(notes[0]) && run < len(notes) && p.ordinary(notes[run]) && notes[run].digit == notes[0].digit+run {
			run++
		}
		if run < 4 {
			short = append(short, notes[:run]...)
		} else {
			short = append(short, notes[0], note{sign: '-'}, notes[run-1])
		}
		notes = notes[run:]
	}
	return short
}

func (p *painter) note(at image.Point, cell game.Cell, n note, wash theme.Style) {
	t, ink := p.t, p.t.Muted
	if p.onColour(at) {
		ink = t.Text
	}
	if len(p.Lights.arrows) > 0 && p.roles[cell] == unlit { // so that the chain stands out
		ink = t.Faint
	}
	if at.In(p.cell(cell)) {
		ink = ink.With(wash)
	}
	large := p.keypad() || t.Washes && p.ruledRows && !p.SmallNotes
	switch {
	case n.corner && t.Washes:
		ink, large = t.Second.With(wash), false
	case n.corner:
		ink, large = ink.Plus(theme.Bold|theme.Underline), false
	case n.role == loss:
		ink, large = t.Strong.With(t.Loss).Plus(theme.Strike), true
	case n.role == partner && p.Lights.Chain():
		ink, large = t.Strong.With(FalseStyle(t)), true
	case n.role != unlit:
		ink, large = t.Strong.With(n.role.style(t)), true
	case n.colour != 0:
		ink, large = Colour(t, n.colour).Ink, true
	case n.struck:
		ink = ink.With(theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike})
	case n.digit != 0 && n.digit == p.Pinned:
		ink = p.highlight(ink).Plus(theme.Bold)
	case t.ASCII && !p.keypad():
		ink = ink.Plus(theme.Dim)
	case !p.figures() && large:
		ink = ink.Plus(theme.Italic)
	}
	glyph := string(superscripts[n.digit])
	switch {
	case n.sign == '…' && t.ASCII:
		glyph = "*"
	case n.sign == '-' && !large && !t.ASCII:
		glyph = "⁻"
	case n.sign != 0:
		glyph = string(n.sign)
	case large:
		glyph = Symbol(n.digit)
	}
	p.keep(at, glyph, ink)
}
