package main

import (
	"cmp"
	"math"
	"slices"
)

// A tracing is art reduced to cells, with the share of it that was lost.
type tracing struct {
	grid
	loss float64
}

// minSide is the fewest rows and columns that a picture has.
const minSide = 5

// trace lays a grid over art in several ways, with a number of cells on its
// longer side, and returns the results, most faithful first. Where the lines of
// the grid fall decides whether an eye is one cell or none. Every way is
// centred, so that what is symmetrical stays so.
func trace(art grid, side int) []tracing {
	scale := float64(side) / float64(max(art.width, art.height))
	counts := func(length int) []int {
		exact := float64(length) * scale
		if exact > float64(side)-0.5 {
			return []int{side}
		}
		return []int{max(int(exact), minSide), max(int(exact)+1, minSide)}
	}
	overhangs := []float64{-0.3, -0.15, 0, 0.15, 0.3}
	t := newTracer(art)
	var all []tracing
	for _, width := range counts(art.width) {
		for _, height := range counts(art.height) {
			for _, across := range overhangs {
				for _, down := range overhangs {
					all = append(all, t.trace(cuts(art.width, width, across), cuts(art.height, height, down)))
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b tracing) int { return cmp.Compare(a.loss, b.loss) })
	return all
}

// cuts returns where the lines of n cells cross a length, when the grid
// overhangs each end by a part of a cell.
func cuts(length, n int, overhang float64) []int {
	size := float64(length) / (float64(n) - 2*overhang)
	at := make([]int, n+1)
	for i := range n/2 + 1 {
		at[i] = int(math.Round((float64(i) - overhang) * size))
		at[n-i] = length - at[i]
	}
	return at
}

// A tracer counts the pixels of each value in any rectangle of art at once,
// from the counts above and to the left of every point.
type tracer struct {
	art    grid
	sums   [][]int32
	weight []float64
}

func newTracer(art grid) *tracer {
	t := &tracer{art: art}
	stride := art.width + 1
	for value := range 1 + len(art.palette) {
		sum := make([]int32, stride*(art.height+1))
		for y := range art.height {
			var inRow int32
			for x := range art.width {
				if int(art.cells[y*art.width+x]) == value {
					inRow++
				}
				sum[(y+1)*stride+x+1] = sum[y*stride+x+1] + inRow
			}
		}
		// A rare colour is a detail that matters, and wins a cell with less than half of it.
		weight := 0.85
		if value > 0 {
			share := float64(sum[len(sum)-1]) / float64(len(art.cells))
			weight = min(max(math.Pow(0.3/share, 0.25), 1), 2.2)
		}
		t.sums, t.weight = append(t.sums, sum), append(t.weight, weight)
	}
	return t
}

func (t *tracer) count(value, left, top, right, bottom int) float64 {
	sum := func(x, y int) int32 {
		return t.sums[value][min(max(y, 0), t.art.height)*(t.art.width+1)+min(max(x, 0), t.art.width)]
	}
	return float64(sum(right, bottom) - sum(left, bottom) - sum(right, top) + sum(left, top))
}

func (t *tracer) trace(xs, ys []int) tracing {
	g := newGrid(len(xs)-1, len(ys)-1, t.art.palette)
	votes := make([]float64, len(t.sums))
	var lost, whole float64
	for value := 1; value < len(votes); value++ {
		whole += t.weight[value] * t.count(value, 0, 0, t.art.width, t.art.height)
	}
	lost = whole
	for cell := range g.cells {
		x, y := cell%g.width, cell/g.width
		empty := float64((xs[x+1] - xs[x]) * (ys[y+1] - ys[y]))
		for value := 1; value < len(votes); value++ {
			n := t.count(value, xs[x], ys[y], xs[x+1], ys[y+1])
			votes[value], empty = t.weight[value]*n, empty-n
		}
		votes[0] = t.weight[0] * empty
		// Colours that share a cell outvote the background together.
		var coloured float64
		for _, vote := range votes[1:] {
			coloured += vote
		}
		if coloured > votes[0] {
			best := 1 + slices.Index(votes[1:], slices.Max(votes[1:]))
			g.cells[cell] = uint8(best)
			lost += votes[0] - votes[best]
		}
	}
	return tracing{g, lost / whole}
}
