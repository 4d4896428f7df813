package narrow

import (
	"math/bits"
	"slices"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A Solver is the rules of one shape, ready to search. It belongs to one goroutine.
type Solver struct {
	shape *grid.Shape
	// A check is a unit or, after the units, a constraint. Both have an entry here.
	checks []grid.Constraint
	// declared is how many come before those that are only implied.
	declared int
	peers    []grid.CellMask
	// readers has, for each cell, a row of bits for the checks that read it,
	// and due one for the checks that have yet to see a change.
	readers, due []uint64
	// placed are the cells whose digit has yet to leave their peers.
	placed     []int
	candidates []grid.Digits
	levels     [][]grid.Digits

	weights []uint64
	bump    uint64
	// failed are the cells of the check that met the last contradiction.
	failed []int
	before [grid.MaxCells]grid.Digits
}

// The most cells for which an implied sum, or a leftover's side, earns its cost.
const (
	largestTotal    = 5
	largestLeftover = 6
)

// New returns a solver for a shape.
func New(shape *grid.Shape) *Solver {
	s := &Solver{shape: shape, weights: make([]uint64, shape.Cells), peers: make([]grid.CellMask, shape.Cells)}
	for _, cells := range shape.Units {
		s.checks = append(s.checks, grid.Constraint{Cells: cells})
	}
	s.checks = append(s.checks, shape.Constraints...)
	s.declared = len(s.checks)
	for _, total := range rule.Totals(shape, largestTotal) {
		s.checks = append(s.checks, total.Constraint(shape))
	}
	s.checks = append(s.checks, rule.JointSums(shape)...)
	for _, l := range rule.Leftovers(shape, largestLeftover) {
		s.checks = append(s.checks, grid.Constraint{Cells: slices.Concat(l.Innies, l.Outies), Narrower: l})
	}
	s.due = make([]uint64, (len(s.checks)+63)/64)
	s.readers = make([]uint64, len(s.due)*shape.Cells)
	for i, check := range s.checks {
		for _, cell := range check.Cells {
			s.readers[cell*len(s.due)+i/64] |= 1 << (i % 64)
		}
	}
	for cell, peers := range shape.Peers {
		s.peers[cell] = grid.MaskOf(peers)
	}
	return s
}

// start sets the root's candidates, and reports whether they hold together.
func (s *Solver) start(root []grid.Digits, g grid.Grid, allowed []grid.Digits) bool {
	s.candidates, s.bump = root, firstBump
	s.abandon()
	for cell, digit := range g.Cells {
		switch root[cell] = s.shape.All; {
		case digit != 0:
			root[cell] = grid.Only(int(digit))
		case allowed != nil:
			root[cell] &= allowed[cell]
		}
		if root[cell] == 0 {
			return false
		}
		s.changed(cell)
		s.weights[cell] = firstBump / 16
	}
	for _, c := range s.shape.Constraints {
		for _, cell := range c.Cells {
			s.weights[cell] += firstBump / uint64(len(c.Cells))
		}
	}
	return s.propagate()
}

func single(s grid.Digits) bool { return s&(s-1) == 0 }

// keep leaves a cell only some of its candidates, and reports whether there are any.
func (s *Solver) keep(cell int, digits grid.Digits) bool {
	if digits == 0 {
		return false
	}
	s.candidates[cell] = digits
	s.changed(cell)
	return true
}

func (s *Solver) changed(cell int) {
	due := s.due
	for i, word := range s.readers[cell*len(due):][:len(due)] {
		due[i] |= word
	}
	if single(s.candidates[cell]) {
		s.placed = append(s.placed, cell)
	}
}

func (s *Solver) abandon() {
	s.placed = s.placed[:0]
	clear(s.due)
}

// propagate draws every consequence, and reports whether the position stands.
// The checks take turns, so that each sees the work of all the others, but
// the implied ones wait until the rest have nothing to add.
func (s *Solver) propagate() bool {
	for next := 0; ; next++ {
		if s.failed = nil; !s.clearPeers() {
			break
		}
		if next = s.nextDue(next); next < 0 {
			return true
		}
		if next >= s.declared {
			if first := s.nextDue(0); first < s.declared {
				next = first
			}
		}
		check := &s.checks[next]
		s.due[next>>6] &^= 1 << (next & 63)
		if s.failed = check.Cells; check.Narrower == nil && !s.checkUnit(check.Cells) || check.Narrower != nil && !s.checkRule(check) {
			break
		}
	}
	s.abandon()
	return false
}

func (s *Solver) nextDue(from int) int {
	for i, mask := from>>6, ^uint64(0)<<(from&63); i < len(s.due); i, mask = i+1, ^uint64(0) {
		if word := s.due[i] & mask; word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	for i, word := range s.due {
		if word != 0 {
			return i<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

func (s *Solver) clearPeers() bool {
	candidates := s.candidates
	for len(s.placed) > 0 {
		cell := s.placed[len(s.placed)-1]
		s.placed = s.placed[:len(s.placed)-1]
		digit := candidates[cell]
		for _, peer := range s.shape.Peers[cell] {
			if candidates[peer]&digit != 0 && !s.keep(peer, candidates[peer]&^digit) {
				return false
			}
		}
	}
	return true
}

// checkUnit places the digits that have one home left, or else clears those
// that have two from the cells that see both.
func (s *Solver) checkUnit(cells []int) bool {
	var once, twice, thrice, placed grid.Digits
	candidates := s.candidates
	for _, cell := range cells {
		digits := candidates[cell]
		thrice |= twice & digits
		twice |= once & digits
		once |= digits
		if single(digits) {
			placed |= digits
		}
	}
	if once != s.shape.All {
		return false
	}
	if hidden := once &^ twice &^ placed; hidden != 0 {
		for _, cell := range cells {
			if digits := candidates[cell] & hidden; digits != 0 && (!single(digits) || !s.keep(cell, digits)) {
				return false
			}
		}
		return true
	}
	for two := twice &^ thrice &^ placed; two != 0; two &= two - 1 {
		if !s.confine(cells, two&-two) {
			return false
		}
	}
	return true
}

func (s *Solver) checkRule(c *grid.Constraint) bool {
	candidates, before := s.candidates, s.before[:len(c.Cells)]
	for i, cell := range c.Cells {
		before[i] = candidates[cell]
	}
	needed, ok := c.Narrow(candidates)
	if !ok {
		return false
	}
	for i, cell := range c.Cells {
		digits := candidates[cell]
		if digits != before[i] {
			s.changed(cell)
		}
		if single(digits) {
			needed &^= digits
		}
	}
	for ; needed != 0; needed &= needed - 1 {
		if !s.confine(c.Cells, needed&-needed) {
			return false
		}
	}
	return true
}

// confine clears a digit that must be in one of some cells from those that see all its homes.
func (s *Solver) confine(cells []int, digit grid.Digits) bool {
	candidates := s.candidates
	// No cell is its own peer, so every cell is left only if there is no home.
	w, x, y, z := ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)
	for _, cell := range cells {
		if candidates[cell]&digit != 0 {
			peers := &s.peers[cell]
			w, x, y, z = w&peers[0], x&peers[1], y&peers[2], z&peers[3]
		}
	}
	if w&x&y&z == ^uint64(0) {
		return false
	}
	for i, word := range [...]uint64{w, x, y, z} {
		for ; word != 0; word &= word - 1 {
			if cell := i<<6 + bits.TrailingZeros64(word); candidates[cell]&digit != 0 && !s.keep(cell, candidates[cell]&^digit) {
				return false
			}
		}
	}
	return true
}
