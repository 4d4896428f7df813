package picture

import (
	"slices"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
)

// A role is the part that a cell or a candidate plays in a hint.
type role uint8

const (
	unlit role = iota
	look
	proof
	partner
	extra
	gain
	loss
)

func (r role) style(t *theme.Theme) theme.Style {
	return [...]theme.Style{
		look: t.Look, proof: t.Proof, partner: t.Proof2, gain: t.Gain, loss: t.Loss,
		extra: t.Warn.With(t.Same).Plus(theme.Underline | theme.Italic),
	}[r]
}

// Lights are what a hint shows on the grid. The zero value is dark.
type Lights struct {
	units      []sudoku.Unit
	cells      map[game.Cell]role
	candidates map[sudoku.Candidate]role
	// pointed are the cells that the words are about, which also get a glyph.
	pointed []game.Cell
	// allNotes shows every possible candidate, whether or not it is noted.
	allNotes bool
	// chain is set when proof and partner stand for true and false.
	chain bool
}

func newLights(step sudoku.Step) Lights {
	// Only a single follows from the digits alone.
	single := len(step.Place) > 0 && len(step.Pattern)+len(step.Chain) == 0
	return Lights{cells: map[game.Cell]role{}, candidates: map[sudoku.Candidate]role{}, allNotes: !single}
}

// On reports whether anything is lit.
func (l Lights) On() bool { return l.cells != nil }

// Chain reports whether the lights show what a chain holds true, in the
// theme's Proof, and false, in its Proof2.
func (l Lights) Chain() bool { return l.chain }

// ShowCandidates reports whether every possible candidate is drawn, noted or not.
func (l Lights) ShowCandidates() bool { return l.allNotes }

func (l Lights) wash(r role, cells ...game.Cell) {
	for _, cell := range cells {
		l.cells[cell] = r
	}
}

func (l Lights) light(r role, candidates []sudoku.Candidate) {
	for _, candidate := range candidates {
		l.candidates[candidate] = r
	}
}

func (l Lights) cellRole(p sudoku.Puzzle, c game.Cell) role {
	if r := l.cells[c]; r != unlit {
		return r
	}
	for _, unit := range UnitsOf(p, c) {
		if slices.Contains(l.units, unit) {
			return look
		}
	}
	return unlit
}

// Where lights the place to look for a step, and gives no more away.
func Where(step sudoku.Step) Lights {
	l := newLights(step)
	if l.units = step.Base; len(l.units) == 0 {
		l.wash(look, step.Cells...)
		l.pointed = step.Cells
	}
	return l
}

// Proof lights each candidate of a step by its role.
func Proof(step sudoku.Step) Lights {
	l := newLights(step)
	l.units = step.Base
	l.wash(look, step.Cells...)
	l.light(proof, slices.Concat(step.Witnesses, step.Pattern))
	l.light(partner, step.Partner)
	l.light(extra, step.Extra)
	l.conclude(step)
	return l
}

// Result lights what a step places and removes.
func Result(step sudoku.Step) Lights {
	l := newLights(step)
	l.conclude(step)
	return l
}

func (l *Lights) conclude(step sudoku.Step) {
	l.light(gain, step.Place)
	l.light(loss, step.Remove)
	for _, c := range slices.Concat(step.Place, step.Remove) {
		l.pointed = append(l.pointed, c.Cell)
	}
}

// Link lights a step's chain as far as one link: what is true so far, what is
// false, and the cells that this link follows from.
func Link(step sudoku.Step, index int) Lights {
	l := newLights(step)
	l.chain = true
	depth := step.Chain[index].Depth
	for _, link := range slices.Backward(step.Chain[:index+1]) {
		// What followed from a supposition since refuted no longer stands.
		if depth = min(depth, link.Depth); link.Depth > depth {
			continue
		}
		r := partner
		if link.Holds {
			r = proof
		}
		for _, cell := range link.Cells {
			if c := (sudoku.Candidate{Cell: cell, Digit: link.Digit}); l.candidates[c] == unlit {
				l.candidates[c] = r
			}
		}
	}
	link := step.Chain[index]
	for _, from := range link.From {
		l.wash(look, step.Chain[from].Cells...)
	}
	if link.Unit.Kind != "" {
		l.units = []sudoku.Unit{link.Unit}
	}
	l.wash(look, link.Cells...)
	if link.Reason == sudoku.EmptyCell || link.Reason == sudoku.EmptyUnit {
		l.wash(loss, link.Cells...)
	}
	l.pointed = link.Cells
	return l
}

// Units lights whole units.
func Units(units ...sudoku.Unit) Lights {
	return Lights{cells: map[game.Cell]role{}, units: units}
}

// Focus returns a cell that the lights are about, if there is one.
func (l Lights) Focus() (cell game.Cell, found bool) {
	if len(l.pointed) == 0 {
		return cell, false
	}
	return l.pointed[0], true
}

// Mistakes lights cells that are wrong.
func Mistakes(cells []game.Cell) Lights {
	l := Lights{cells: map[game.Cell]role{}, pointed: cells}
	l.wash(loss, cells...)
	return l
}
