package engine

import (
	"cmp"
	"math"
	"slices"
)

// A Score is how a position stands for the side to move.
type Score int

// Plies returns the plies to the end if the search saw one: positive for a win,
// negative for a loss. Otherwise it returns 0.
func (s Score) Plies() int {
	switch {
	case s > decisive:
		return win - int(s)
	case s < -decisive:
		return -win - int(s)
	}
	return 0
}

// Chance returns the share of the points that the side can expect, from 0 to 1.
func (s Score) Chance() float64 {
	if plies := s.Plies(); plies != 0 {
		return float64(min(max(plies, 0), 1))
	}
	return 1 / (1 + math.Exp(-float64(s)/scoreScale))
}

// Score returns the score behind the latest [Searcher.Choose] among several moves.
func (s *Searcher) Score() Score { return Score(s.score) }

// Appraise scores the position as deeply as the budget allows.
func (s *Searcher) Appraise() Score {
	score := 0
	if v := s.verdict(); v == 0 && !s.inCheck() {
		score = s.evaluate()
	}
	for depth := ply; depth <= min(maxDepth, s.free*ply) && abs(score) < decisive; depth += ply {
		deeper := s.search(depth, -win, win)
		if s.budget.Spent() {
			break
		}
		score = deeper
	}
	return Score(score)
}

// A Variation is a move, with the play that the search expects after it.
type Variation struct {
	Cells []int
	Score Score
}

// Deepen calls report with the best few of some moves, one ply deeper each time, until
// it returns false, the budget is spent, or there is no more to learn. None of
// the moves may complete a line.
func (s *Searcher) Deepen(cells []int, count int, report func(plies int, best []Variation) bool) {
	cells = s.byAppeal(cells)
	for plies := 1; plies <= min(maxDepth/ply, s.free); plies++ {
		var best []Variation
		for i := range min(count, len(cells)) {
			score := s.searchRoot(cells[i:], plies*ply)
			if s.budget.Spent() {
				return
			}
			best = append(best, Variation{s.expected(cells[i], 2*plies), Score(score)})
		}
		slices.SortStableFunc(best, func(a, b Variation) int { return cmp.Compare(b.Score, a.Score) })
		open := slices.ContainsFunc(best, func(v Variation) bool { return v.Score.Plies() == 0 })
		if !report(plies, best) || !open {
			return
		}
	}
}

// expected follows the table's best moves after one, for at most so many plies.
func (s *Searcher) expected(cell, plies int) []int {
	if plies == 1 || s.free == 1 || s.Threat(cell, s.turn) == MakesFive {
		return []int{cell}
	}
	s.Play(cell)
	defer s.Undo()
	known, _ := s.table.load(s.hash)
	next := int(known.cell)
	switch v := s.verdict(); {
	case v > 0:
		next = s.winningCell()
	case s.inCheck(), next == NoCell && s.Can(s.turn^1, MakesOpenFour):
		next = s.lastStand()
	}
	if next == NoCell || s.marks[next] >= 0 || s.Forbidden(next) {
		return []int{cell}
	}
	return append([]int{cell}, s.expected(next, plies-1)...)
}

// Exhaust tries every move to the end of the game, which suits any rule but only
// a few empty cells. It returns 1, 0 or -1 as the side to move wins, draws or loses.
func (s *Searcher) Exhaust() int { return s.exhaust(-1, 1) }

// ExhaustAfter is [Searcher.Exhaust] for the side to move, if it plays a cell.
func (s *Searcher) ExhaustAfter(cell int) int {
	if s.Threat(cell, s.turn) == MakesFive {
		return 1
	}
	s.Play(cell)
	defer s.Undo()
	return -s.Exhaust()
}

func (s *Searcher) exhaust(alpha, beta int) int {
	if v := s.verdict(); v != 0 || s.free == 0 || !s.budget.Spend() {
		return cmp.Compare(v, 0)
	}
	key := mix(s.hash)
	if e, ok := s.table.load(key); ok && e.settles(int(e.score), alpha, beta) {
		return int(e.score)
	}
	moves := s.legal()
	if moves == (cellSet{}) {
		s.pass()
		defer s.pass()
		return -s.exhaust(-beta, -alpha)
	}
	best := -1
	for cell := range moves.all {
		s.Play(cell)
		best = max(best, -s.exhaust(-beta, -max(alpha, best)))
		s.Undo()
		if best >= beta {
			break
		}
	}
	if !s.budget.Spent() {
		s.table.store(key, best, NoCell, 0, boundOf(best, alpha, beta))
	}
	return best
}
