package engine

import (
	"math"

	"grille/game/morpion/internal/budget"
)

// Alpha-beta here is narrow and deep. Of a hundred legal moves only a few
// matter, and the patterns rank them well, so late moves are searched less
// deeply and the latest not at all. Forced replies cost little or no depth,
// and each leaf checks for a win by fours before it trusts the evaluation.

// Scores are from the side to move. A win in n plies is win-n.
const (
	win      = 30000
	decisive = win - 2*maxCells
	maxEval  = 10000
)

// Depth is counted in quarters of a ply.
const (
	ply         = 4
	defenceCost = 2
	maxDepth    = 40 * ply
	leafFours   = 8
)

// Margins, in evaluation points a ply, beyond which a shallow node is not searched.
const (
	futilityMargin = 90
	razorMargin    = 140
)

// A Searcher looks ahead on a board, which it leaves as it found it.
type Searcher struct {
	*Board
	table  *Table
	budget *budget.Budget
	// moves is a stack that holds the moves of every node being searched.
	moves   []ranked
	history [2][maxCells]int16
	// horizon is set when a threat search ran out of moves rather than threats.
	horizon bool
	// score is that of the last round that Choose finished.
	score int
}

// NewSearcher returns a searcher that stops when the budget is spent.
func NewSearcher(b *Board, table *Table, nodes *budget.Budget) *Searcher {
	return &Searcher{Board: b, table: table, budget: nodes}
}

// On returns a searcher of another board, with the same table and budget.
func (s *Searcher) On(b *Board) *Searcher { return NewSearcher(b, s.table, s.budget) }

func (b *Board) evaluate() int {
	return min(max(int(b.toMove[b.turn&1]-b.toWait[b.turn&1^1]), -maxEval), maxEval)
}

// try returns the score of a move for the side that plays it.
func (s *Searcher) try(cell, depth, alpha, beta int) int {
	s.Play(cell)
	score := -s.search(depth, -beta, -alpha)
	s.Undo()
	return score
}

// tryLate is try for a move that is expected to fail: it is searched in full
// only if a cheaper look says otherwise.
func (s *Searcher) tryLate(cell, depth, reduction, alpha, beta int) int {
	s.Play(cell)
	score := -s.search(depth-reduction, -alpha-1, -alpha)
	if score > alpha && reduction > 0 {
		score = -s.search(depth, -alpha-1, -alpha)
	}
	if score > alpha && score < beta {
		score = -s.search(depth, -beta, -alpha)
	}
	s.Undo()
	return score
}

func (s *Searcher) search(depth, alpha, beta int) int {
	height := len(s.past)
	if v := s.verdict(); v > 0 {
		return win - height - v
	} else if v < 0 {
		return -win + height - v
	}
	if s.free == 0 || !s.budget.Spend() {
		return 0
	}
	if s.inCheck() {
		blocks := s.blocks()
		score := s.try(blocks[0], depth, alpha, beta)
		if blocks[1] != NoCell && score < beta {
			score = max(score, s.try(blocks[1], depth-ply, max(alpha, score), beta))
		}
		return score
	}
	if soonest := win - height - 5; soonest <= alpha {
		return soonest
	}
	eval := s.evaluate()
	threatened := s.Can(s.turn^1, MakesOpenFour)
	if depth <= 0 {
		return s.leaf(eval, beta)
	}

	known, hit := s.table.load(s.hash)
	if beta-alpha == 1 {
		if score := fromTable(int(known.score), height); hit && (int(known.depth) >= depth || abs(score) > decisive) &&
			(known.bound&atLeast != 0 && score >= beta || known.bound&atMost != 0 && score <= alpha) {
			return score
		}
		if !threatened && abs(beta) < decisive && eval-futilityMargin*depth/ply >= beta {
			return eval
		}
		if depth <= 2*ply && abs(beta) < decisive && eval+razorMargin*(depth+ply)/ply <= alpha {
			return s.leaf(eval, beta)
		}
	}

	score, cell := s.searchMoves(depth, alpha, beta, int(known.cell), threatened)
	if s.budget.Spent() {
		return 0
	}
	kind := exactly
	if score >= beta {
		kind = atLeast
		s.history[s.turn][cell] += int16((maxHistory - int(s.history[s.turn][cell])) * min(depth, 32) / 256)
	} else if score <= alpha {
		kind, cell = atMost, int(known.cell)
	}
	s.table.store(s.hash, fromTable(score, -height), cell, depth, kind)
	return score
}

// maxHistory is the most that past cut-offs add to the rank of a move.
const maxHistory = 160

func (s *Searcher) leaf(eval, beta int) int {
	if eval < beta {
		if plies := s.winByFours(NoCell, leafFours); plies > 0 {
			return win - len(s.past) - plies
		}
	}
	return eval
}

func (s *Searcher) searchMoves(depth, alpha, beta, first int, threatened bool) (best, bestCell int) {
	base, set := len(s.moves), s.candidates()
	history := &s.history[s.turn&1]
	for cell := range set.all {
		urge := s.Urge(cell) + int(history[cell])
		if cell == first {
			urge = math.MaxInt16 * 4
		}
		s.moves = append(s.moves, rank(cell, urge))
	}
	moves := s.moves[base:]
	if len(moves) == 0 {
		return 0, 0
	}
	next, width := depth-ply, 5+depth*3/ply
	if threatened {
		next = depth - defenceCost
	}

	best = -win
	for i := range moves {
		// Nothing is skipped until some move is known not to lose.
		if i >= width && best > -decisive || s.budget.Spent() {
			break
		}
		cell := pick(moves[i:])
		childDepth := next
		if threatened && s.Threat(cell, s.turn) >= MakesFour {
			childDepth = depth - ply // a four only puts the threat off
		}
		var score int
		if i == 0 {
			score = s.try(cell, childDepth, alpha, beta)
		} else {
			score = s.tryLate(cell, childDepth, reduction(depth, i), alpha, beta)
		}
		if score > best {
			best, bestCell = score, cell
			if alpha = max(alpha, score); alpha >= beta {
				for _, failed := range moves[:i] {
					history[failed.cell()] -= history[failed.cell()] / 8
				}
				break
			}
		}
	}
	s.moves = s.moves[:base]
	return best, bestCell
}

var reductions = func() (table [16][32]int8) {
	for plies := 2; plies < len(table); plies++ {
		for i := 1; i < len(table[plies]); i++ {
			table[plies][i] = int8(ply * math.Log(float64(plies)) * math.Log(float64(i+1)) / 2)
		}
	}
	return table
}()

func reduction(depth, index int) int {
	return int(reductions[min(depth/ply, len(reductions)-1)][min(index, len(reductions[0])-1)])
}

// fromTable turns a win counted from a stored position into one counted from
// the root, or the reverse when height is negated.
func fromTable(score, height int) int {
	switch {
	case score > decisive:
		return score - height
	case score < -decisive:
		return score + height
	}
	return score
}
