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
}

var solvers = sync.Pool{New: func() any { return &solver{board: new(board), layout: layout()} }}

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
	s.start(cells, candidates)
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
			var solution [81]uint8
			if !s.readSolution(lane, &solution) {
				continue
			}
			if result.Found++; result.Found == 1 {
				result.Solution = solution
			}
			if result.Found == limit {
				return result
			}
		}
		if result.Guesses > maxGuesses || sweeps%1024 == 0 && ctx.Err() != nil {
			result.GaveUp = true
			return result
		}
		for s.active != 1<<width-1 && len(s.waiting) > 0 {
			s.resume()
		}
	}
	return result
}

func (s *solver) start(cells []uint8, candidates []grid.Digits) {
	// Row 0 gathers the empty cells, which spares a jump for each cell.
	var holding [16][4]uint32
	for cell, digit := range cells[:81] {
		at := s.layout.spots[cell]
		holding[digit&15][at.word()&3] |= at.mask()
	}
	s.active, s.waiting = 1, s.waiting[:0]
	for word := range words {
		for digit := range digits {
			s.board.places[digit*words+word][0] = holding[0][word] | holding[digit+1][word]
		}
		s.board.singles[word][0] = allCells &^ holding[0][word]
	}
	for cell, allowed := range candidates {
		if at := s.layout.spots[cell]; cells[cell] == 0 {
			for digit := range (firstNine &^ allowed).All() {
				s.board.places[(digit-1)*words+at.word()][0] &^= at.mask()
			}
		}
	}
}

// readSolution copies out a full lane, and reports whether it keeps the rules.
// That costs far less than the sweep that would tell.
func (s *solver) readSolution(lane int, solution *[81]uint8) bool {
	cells, units := &s.layout.cells, &s.layout.units
	everywhere := uint32(allUnits)
	for digit := range uint8(digits) {
		var met uint32
		for word := range words {
			// A word is three columns, so it should hold each digit three times.
			set := s.board.places[int(digit)*words+word][lane]
			rest := set & (set - 1)
			a, b, c := spotAt(word, set), spotAt(word, rest), spotAt(word, rest&(rest-1))
			solution[cells[a]], solution[cells[b]], solution[cells[c]] = digit+1, digit+1, digit+1
			met |= units[a] | units[b] | units[c]
		}
		everywhere &= met
	}
	return everywhere == allUnits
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
