package engine

import (
	"cmp"
	"math"
	"slices"
)

// Candidates returns the moves worth a look, the most pressing first and,
// among equals, the most central.
func (b *Board) Candidates() []int {
	if b.verdict() > 0 {
		return []int{b.winningCell()}
	}
	set := b.candidates()
	cells := slices.Collect(set.all)
	offCentre := func(cell int) int {
		return abs(2*(cell/b.width)-b.height+1) + abs(2*(cell%b.width)-b.width+1)
	}
	slices.SortStableFunc(cells, func(p, q int) int {
		return cmp.Or(b.Urge(q)-b.Urge(p), offCentre(p)-offCentre(q))
	})
	return cells
}

// Each round of deepening lends the threat search this share of the nodes
// used so far, and never fewer than minProofNodes.
const (
	proofShare    = 11
	minProofNodes = 250
)

// A thrifty search starts no round past this percentage of its budget, by the
// number of rounds for which its choice has held. A fall in the score starts that count again.
var patience = [...]int{55, 38, 28, 21, 16}

const alarmingFall = 40

// Choose returns the best of some moves, looking one ply deeper at a time up
// to so many plies, or without limit for 0. Between rounds, threat search looks
// for a forced win, and for a refutation of the move preferred so far.
func (s *Searcher) Choose(cells []int, plies int) int {
	s.score = 0
	if len(cells) == 1 {
		return cells[0]
	}
	if plies == 0 {
		plies = min(maxDepth/ply, s.free)
	}
	cells = s.byAppeal(cells)
	// stubborn is the refuted move that loses latest, for when all of them lose.
	stubborn := Proof{Cell: cells[0]}
	choice, held := NoCell, 0
	for depth := 1; depth <= plies; {
		allowance := max(s.budget.Used()/proofShare, minProofNodes)
		var proof Proof
		if s.budget.Within(allowance, func() { proof = s.Prove(0) }); proof.Plies > 0 {
			s.score = win - proof.Plies
			return proof.Cell
		}
		before, score := s.score, s.searchRoot(cells, depth*ply)
		if !s.budget.Spent() {
			s.score = score
		}
		switch {
		case s.budget.Spent(), score > decisive:
			return cells[0]
		case score < -decisive && win+score > stubborn.Plies:
			return cells[0]
		case score < -decisive:
			return stubborn.Cell
		}
		if s.budget.Within(allowance, func() { proof = s.Refute(cells[0]) }); proof.Plies == 0 {
			if held++; cells[0] != choice || score < before-alarmingFall {
				choice, held = cells[0], 0
			}
			if s.Thrifty && s.budget.Percent() >= patience[min(held, len(patience)-1)] {
				return choice
			}
			depth++
			continue
		}
		if proof.Plies >= stubborn.Plies {
			stubborn = Proof{Cell: cells[0], Plies: proof.Plies + 1}
		}
		if cells = cells[1:]; len(cells) == 0 {
			s.score = stubborn.Plies - win
			return stubborn.Cell
		}
	}
	return cells[0]
}

// byAppeal returns a copy of some moves, the most appealing first.
func (s *Searcher) byAppeal(cells []int) []int {
	var appeal [maxCells]int
	for _, move := range s.rankMoves(s.mood(), NoCell) {
		appeal[move.cell()] = move.score() + math.MaxInt16 // above any move that is no candidate
	}
	s.moves = s.moves[:0]
	return slices.SortedStableFunc(slices.Values(cells), func(p, q int) int { return appeal[q] - appeal[p] })
}

// searchRoot brings the best of cells to the front. If it is cut short, the
// front cell is still the best of those that it had time for.
func (s *Searcher) searchRoot(cells []int, depth int) int {
	best := s.try(cells[0], depth-ply, -win, win)
	for i := 1; i < len(cells) && !s.budget.Spent(); i++ {
		cell := cells[i]
		score := s.tryLate(cell, depth-ply, reduction(depth, i), best, win)
		if score > best && !s.budget.Spent() {
			best = score
			copy(cells[1:], cells[:i])
			cells[0] = cell
		}
	}
	return best
}
