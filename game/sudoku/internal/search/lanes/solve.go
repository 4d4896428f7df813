package lanes

import (
	"context"
	"math/bits"
	"sync"

	"grille/game/sudoku/internal/grid"
)

// A Result is what a search found.
type Result struct {
	// Found counts solutions, up to the limit. Solution is the first.
	Found    int
	Solution [81]uint8
	Guesses  int
	// GaveUp says that the context or the guesses ran out first.
	GaveUp bool
}

type solver struct {
	// The board is allocated alone and holds no pointer, which aligns its vectors.
	board   *board
	layout  *geometry
	active  uint8
	waiting []node
	path    *path
	scratch [81]uint8
}

var solvers = sync.Pool{New: func() any { return &solver{board: new(board), path: new(path), layout: layout()} }}

var layout = sync.OnceValue(func() *geometry {
	shape := grid.ShapeOf(digits)
	g := new(geometry)
	for cell := range g.spots {
		g.spots[cell] = spot(shape.Col(cell)%3<<5 | (shape.Row(cell)%3*9 + shape.Box(cell)))
		g.cells[g.spots[cell]] = uint8(cell)
	}
	for cell, at := range g.spots {
		var peers [words]vector
		for _, peer := range shape.Peers[cell] {
			peers[g.spots[peer].word()][0] |= g.spots[peer].mask()
		}
		g.peers[at] = pack(&peers, 0)
		for _, unit := range shape.UnitsOf[cell] {
			g.units[at] |= 1 << unit
		}
	}
	return g
})

// Solve looks for up to limit solutions of 81 cells. Unless candidates is nil,
// it gives the digits allowed in each empty cell.
func Solve(ctx context.Context, cells []uint8, candidates []grid.Digits, limit, maxGuesses int) (result Result) {
	s := solvers.Get().(*solver)
	defer solvers.Put(s)
	s.active, s.waiting = 0, s.waiting[:0]
	if s.goSolo(cells, candidates, limit, &result); result.Found == limit {
		return result
	}
	s.resumeAll()
	for sweeps := 1; s.active != 0; sweeps++ {
		dead, stalled := sweep(s.board, s.active)
		s.active &^= dead
		for stalled &^= dead; stalled != 0; stalled &= stalled - 1 {
			lane := bits.TrailingZeros8(stalled) & (width - 1)
			if !s.board.isFull(lane) {
				result.Guesses++
				s.split(lane)
				continue
			}
			s.active &^= 1 << lane
			var full node
			if s.board.read(lane, &full); s.record(&full, &result) && result.Found == limit {
				return result
			}
		}
		if result.Guesses > maxGuesses || sweeps%1024 == 0 && ctx.Err() != nil {
			result.GaveUp = true
			return result
		}
		s.resumeAll()
	}
	return result
}

// record counts a full node if it keeps the rules, and reports whether it does.
// Checking costs far less than the sweep that would tell.
func (s *solver) record(n *node, result *Result) bool {
	solution := &s.scratch
	if result.Found == 0 {
		solution = &result.Solution
	}
	cells, units := &s.layout.cells, &s.layout.units
	everywhere := uint32(allUnits)
	for digit := range uint8(digits) {
		var met uint32
		for word := range words {
			// A word is three columns, so it should hold each digit three times.
			set := n.places[int(digit)*words+word]
			rest := set & (set - 1)
			a, b, c := spotAt(word, set), spotAt(word, rest), spotAt(word, rest&(rest-1))
			solution[cells[a]], solution[cells[b]], solution[cells[c]] = digit+1, digit+1, digit+1
			met |= units[a] | units[b] | units[c]
		}
		everywhere &= met
	}
	if everywhere != allUnits {
		return false
	}
	result.Found++
	return true
}

func (s *solver) resumeAll() {
	for s.active != 1<<width-1 && len(s.waiting) > 0 {
		s.resume()
	}
}

// resume moves the newest waiting node into a free lane.
func (s *solver) resume() {
	b, lane := s.board, bits.TrailingZeros8(^s.active)&(width-1)
	n := &s.waiting[len(s.waiting)-1]
	for i := 0; i < len(n.places)-2; i += words {
		b.places[i][lane], b.places[i+1][lane], b.places[i+2][lane] = n.places[i], n.places[i+1], n.places[i+2]
	}
	b.singles[0][lane], b.singles[1][lane], b.singles[2][lane] = n.singles[0], n.singles[1], n.singles[2]
	s.waiting = s.waiting[:len(s.waiting)-1]
	s.active |= 1 << lane
}
