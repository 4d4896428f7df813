package picture

import (
	"maps"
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
	// With only set, it shows them in the lit cells alone.
	allNotes, only bool
	// assumed are candidates that the player's own notes leave out.
	assumed []sudoku.Candidate
	// rays run from a placed digit over the cells that it shuts.
	rays [][2]game.Cell
	shut []game.Cell
	// links are a chain's, of which those numbered are drawn, with the arrows between them.
	links    []sudoku.Link
	numbered []int
	arrows   []sudoku.Arrow
	// read are the cells whose notes one link depends on, and digit the one that it follows through a unit.
	read  []game.Cell
	digit int
}

func newLights(step sudoku.Step) Lights {
	// Only a single, or the last cell of a clue, follows from the digits alone.
	single := len(step.Place) > 0 && (len(step.Pattern)+len(step.Chain) == 0 || step.Grounds != nil)
	return Lights{
		cells: map[game.Cell]role{}, candidates: map[sudoku.Candidate]role{},
		allNotes: !single, only: step.Grounds != nil, assumed: step.Assumed,
	}
}

// On reports whether anything is lit.
func (l Lights) On() bool { return l.cells != nil }

// Chain reports whether the lights show what a chain holds true, in the
// theme's Proof, and false, in its Proof2.
func (l Lights) Chain() bool { return len(l.links) > 0 }

// ShowCandidates reports whether every possible candidate is drawn, noted or not.
func (l Lights) ShowCandidates() bool { return l.allNotes && !l.only }

// Strikes reports whether the lights rule a candidate out.
func (l Lights) Strikes() bool {
	return slices.Contains(slices.Collect(maps.Values(l.candidates)), loss)
}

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

func (l Lights) roles(p sudoku.Puzzle) map[game.Cell]role {
	roles := map[game.Cell]role{}
	for _, unit := range l.units {
		for _, cell := range p.UnitCells(unit) {
			roles[cell] = look
		}
	}
	maps.Copy(roles, l.cells)
	return roles
}

// Where lights the place to look for a step, and gives no more away.
func Where(step sudoku.Step) Lights {
	l := newLights(step)
	if l.units = step.Base; len(l.units) == 0 {
		l.wash(look, step.Cells...)
		l.pointed = step.Cells
	}
	l.allNotes = l.allNotes && !l.only
	return l
}

// Proof lights each candidate of a step by its role.
func Proof(step sudoku.Step) Lights {
	l := newLights(step)
	if step.Technique != "als-xz" { // its sets are cells, which their whole units would drown
		l.units = step.Base
	}
	l.wash(look, step.Cells...)
	l.light(proof, slices.Concat(step.Witnesses, step.Pattern))
	l.light(partner, step.Partner)
	l.light(extra, step.Extra)
	if g := step.Grounds; g != nil {
		l.wash(proof, g.Innies...)
		l.wash(partner, g.Outies...)
	}
	for _, block := range step.Blocks {
		l.block(block, step.Place)
	}
	l.outline(step)
	l.conclude(step)
	return l
}

// Blocked lights the placed digit that rules a candidate out.
func Blocked(c sudoku.Candidate, by sudoku.Block) Lights {
	l := Lights{cells: map[game.Cell]role{}, candidates: map[sudoku.Candidate]role{}, pointed: []game.Cell{c.Cell}}
	by.Cells = l.pointed
	l.block(by, nil)
	return l
}

// block draws how a digit shuts the cells that are not being filled.
func (l *Lights) block(b sudoku.Block, placed []sudoku.Candidate) {
	l.candidates[b.By] = proof
	for _, cell := range b.Cells {
		if slices.ContainsFunc(placed, func(c sudoku.Candidate) bool { return c.Cell == cell }) {
			continue
		}
		if l.shut = append(l.shut, cell); b.Unit.Kind == sudoku.RowUnit || b.Unit.Kind == sudoku.ColumnUnit {
			l.rays = append(l.rays, [2]game.Cell{b.By.Cell, cell})
		}
	}
}

// mostLinks is the longest chain that can be followed when it is drawn whole.
const mostLinks = 14

// outline draws a whole chain. Of a long one it numbers only the start, and the end of each stage.
func (l *Lights) outline(step sudoku.Step) {
	l.links = step.Chain
	stages := step.Stages()
	for i := range step.Chain {
		if len(step.Chain) <= mostLinks || i == 0 || slices.ContainsFunc(stages, func(s sudoku.Stage) bool { return s.Last == i }) {
			l.numbered = append(l.numbered, i)
		}
	}
	if len(step.Chain) <= mostLinks {
		l.arrows = step.Arrows()
	}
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
	l.links = step.Chain
	stages := step.Stages()
	first := stages[slices.IndexFunc(stages, func(s sudoku.Stage) bool { return s.Last >= index })].First
	for i := range index + 1 {
		if i >= first || slices.Contains(step.Chain[index].From, i) {
			l.numbered = append(l.numbered, i)
		}
	}
	l.arrows = slices.DeleteFunc(step.Arrows(), func(a sudoku.Arrow) bool {
		return !slices.Contains(l.numbered, a.From) || !slices.Contains(l.numbered, a.To)
	})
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
	l.wash(look, slices.Concat(link.Cells, link.Set, link.Rule.Cells)...)
	if link.Reason == sudoku.EmptyCell || link.Reason == sudoku.EmptyUnit {
		l.wash(loss, link.Cells...)
	}
	l.pointed, l.digit, l.read = link.Cells, link.Digit, slices.Collect(maps.Keys(l.cells))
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

// Pointed lights a cell that the words are about.
func Pointed(cell game.Cell) Lights {
	return Lights{cells: map[game.Cell]role{cell: look}, pointed: []game.Cell{cell}}
}

// Mistakes lights cells that are wrong.
func Mistakes(cells []game.Cell) Lights {
	l := Lights{cells: map[game.Cell]role{}, pointed: cells}
	l.wash(loss, cells...)
	return l
}
