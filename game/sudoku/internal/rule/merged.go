package rule

// Two diagonals side by side share rows and boxes, so together they cannot go
// as high, or as low, as each can alone. Their joint sum is then worth a
// constraint of its own, and so in turn is its joining with a third.

import (
	"slices"

	"grille/game/sudoku/internal/grid"
)

type joint struct {
	cells grid.CellMask
	sum   int
	// rise and fall are how far the sum is from its least and its greatest.
	rise, fall int
}

func newJoint(shape *grid.Shape, cells grid.CellMask, sum int) joint {
	least, most := NewSpread(shape, cells.List()).Bounds(slices.Repeat([]grid.Digits{shape.All}, shape.Cells), -1)
	return joint{cells, sum, sum - least, most - sum}
}

const (
	// mostJointCells bounds both the cost of a joint sum and that of finding it.
	mostJointCells = 40
	leeway         = 4
)

// JointSums returns the sums of several little killers that say more than they do apart.
func JointSums(shape *grid.Shape) (constraints []grid.Constraint) {
	var joints []joint
	for _, r := range shape.Rules {
		if r.Kind == LittleKiller && len(joints) < 4*shape.Size {
			joints = append(joints, newJoint(shape, grid.MaskOf(shape.Indexes(r.Cells)), r.Value))
		}
	}
	tried := map[grid.CellMask]joint{}
	for {
		var best joint
		first, second, most := 0, 0, 0
		for i, a := range joints {
			for j, b := range joints[:i] {
				cells := a.cells.Or(b.cells)
				if a.cells.And(b.cells).Count() > 0 || cells.Count() > mostJointCells {
					continue
				}
				both, met := tried[cells]
				if !met {
					both = newJoint(shape, cells, a.sum+b.sum)
					tried[cells] = both
				}
				// Unless it is about as tight as the looser of the two, it never cuts anything.
				if gain := max(min(a.rise, a.fall), min(b.rise, b.fall)) - min(both.rise, both.fall) + leeway; gain > most &&
					both.rise < a.rise+b.rise {
					best, first, second, most = both, i, j, gain
				}
			}
		}
		if most == 0 {
			return constraints
		}
		cells, n := newSum(shape, terms(best.cells.List(), 1), best.sum)
		constraints = append(constraints, grid.Constraint{Rule: -1, Cells: cells, Narrower: n})
		joints[second], joints = best, slices.Delete(joints, first, first+1)
	}
}
