package rule

// The rule of 45: each unit holds every digit once, so an area of whole units
// has a known sum. Take away the cages that lie in it, and what is left is the
// sum of its other cells, the innies. A cage that pokes out can be taken away
// too, if its cells outside, the outies, are counted against them.

import (
	"slices"
	"sync"

	"grille/game/sudoku/internal/grid"
)

// A Total says that the innies of an area, less its outies, make a Sum.
type Total struct {
	// Units make up the area, and Rules are the sums that were taken from it.
	Units, Rules   []int
	Innies, Outies []int
	Sum            int
}

// Constraint returns the total as a constraint, which belongs to no one rule.
func (t *Total) Constraint(shape *grid.Shape) grid.Constraint {
	cells, n := newSum(shape, append(terms(t.Innies, 1), terms(t.Outies, -1)...), t.Sum)
	return grid.Constraint{Rule: -1, Cells: cells, Narrower: n}
}

// A piece is cells whose sum a rule gives.
type piece struct {
	rule, sum int
	cells     []int
}

// Totals returns the totals of a shape that have up to most cells, smallest area first.
func Totals(shape *grid.Shape, most int) (totals []*Total) {
	var pieces []piece
	for index, r := range shape.Rules {
		if (r.Kind == Killer || r.Kind == LittleKiller || r.Kind == XV) && r.Value > 0 {
			pieces = append(pieces, piece{index, r.Value, shape.Indexes(r.Cells)})
		}
	}
	if pieces == nil {
		return nil
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return len(b.cells) - len(a.cells) })
	met := map[[2]grid.CellMask]bool{}
	masks := make([]grid.CellMask, len(pieces))
	var all grid.CellMask
	overlap := false
	for i, p := range pieces {
		masks[i] = grid.MaskOf(p.cells)
		all, overlap = all.Or(masks[i]), overlap || all.And(masks[i]).Count() > 0
	}
	unitMasks := make([]grid.CellMask, len(shape.Units))
	for unit, cells := range shape.Units {
		unitMasks[unit] = grid.MaskOf(cells)
	}
	var rules []int
	insides := make([]int, len(pieces))
	for _, units := range areasOf(shape) {
		var area grid.CellMask
		for _, unit := range units {
			area = area.Or(unitMasks[unit])
		}
		// A piece that straddles the edge leaves at least its lesser part to be counted.
		straddling := 0
		for i, p := range pieces {
			insides[i] = masks[i].And(area).Count()
			straddling += min(insides[i], len(p.cells)-insides[i])
		}
		if straddling > most && !overlap {
			continue
		}
		// A piece is taken if it lies wholly in the area, or mostly, or at all.
		for _, halves := range [...]int{2, 1, 0} {
			var covered grid.CellMask
			sum := len(units) * SumOf(shape.All)
			rules = rules[:0]
			for i, p := range pieces {
				if inside := insides[i]; inside > 0 && 2*inside >= halves*len(p.cells)+halves%2 && masks[i].And(covered).Count() == 0 {
					covered, sum, rules = covered.Or(masks[i]), sum-p.sum, append(rules, p.rule)
				}
			}
			innies, outies := area.Minus(covered), covered.Minus(area)
			count := innies.Count() + outies.Count()
			if len(rules) == 0 || count == 0 || count > most || met[[2]grid.CellMask{innies, outies}] {
				continue
			}
			met[[2]grid.CellMask{innies, outies}], met[[2]grid.CellMask{outies, innies}] = true, true
			totals = append(totals, &Total{units, slices.Clone(rules), innies.List(), outies.List(), sum})
		}
	}
	return totals
}

// usualAreas are those of the shapes that have the usual units, by size.
var usualAreas [grid.MaxSize + 1]struct {
	once sync.Once
	list [][]int
}

func areasOf(shape *grid.Shape) [][]int {
	if shape.Irregular || len(shape.Units) > 3*shape.Size {
		return areas(shape)
	}
	entry := &usualAreas[shape.Size]
	entry.once.Do(func() { entry.list = areas(shape) })
	return entry.list
}

// areas lists each unit, neighbouring boxes by twos and threes, and the bands
// of rows and of columns, fewest units first.
func areas(shape *grid.Shape) (list [][]int) {
	size := shape.Size
	for unit := range shape.Units {
		list = append(list, []int{(unit + 2*size) % len(shape.Units)})
	}
	var touch [grid.MaxSize][grid.MaxSize]bool
	for cell := range shape.Cells {
		for _, next := range [2]int{cell + 1, cell + size} {
			if next < shape.Cells && (next != cell+1 || next%size != 0) {
				touch[shape.Box(cell)][shape.Box(next)], touch[shape.Box(next)][shape.Box(cell)] = true, true
			}
		}
	}
	for a := range size {
		for b := a + 1; b < size && !shape.Boxless; b++ {
			if touch[a][b] {
				list = append(list, []int{2*size + a, 2*size + b})
			}
			for c := b + 1; c < size; c++ {
				if touch[a][b] && (touch[a][c] || touch[b][c]) || touch[a][c] && touch[b][c] {
					list = append(list, []int{2*size + a, 2*size + b, 2*size + c})
				}
			}
		}
	}
	list = append(list, bands(size, 2, size)...)
	slices.SortStableFunc(list, func(a, b []int) int { return len(a) - len(b) })
	return list
}

// bands lists the runs of rows, and of columns, of some lengths.
func bands(size, fewest, most int) (list [][]int) {
	lines := make([]int, 2*size)
	for i := range lines {
		lines[i] = i
	}
	for count := fewest; count <= most; count++ {
		for first := range size - count + 1 {
			list = append(list, lines[first:first+count], lines[size+first:size+first+count])
		}
	}
	return list
}
