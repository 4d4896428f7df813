package engine

import (
	"math"

	"grille/game/morpion/internal/budget"
)

// Alpha-beta here is narrow and deep. Of a hundred legal moves only a few
// matter, and their appeal ranks them well, so a move is searched less deeply
// the further it falls behind the most appealing, and beyond some point not at
// all. Forced replies cost little or no depth, and each leaf checks for a win by
// fours before it trusts the evaluation. The constants were tuned together, in
// games between slightly different settings.

// Scores are from the side to move. A win in n plies is win-n.
const (
	win      = 30000
	decisive = win - 2*maxCells
	maxEval  = 10000
)

// Depth is counted in quarters of a ply.
const (
	ply = 4
	// An open three leaves few replies, so it and its answer cost half a ply each.
	threeCost, defenceCost = 2, 2
	// idleFour is how much less deeply a four that builds nothing else is searched.
	idleFour = 2 * ply
	// overtime is how far past its depth a line goes on while a three is unanswered.
	overtime = 3
	// unguided is the depth from which a node with no known best move is searched half a ply less.
	unguided  = 6 * ply
	maxDepth  = 60 * ply
	leafFours = 8
)

// A slope is a figure that grows with the depth.
type slope struct{ base, perPly int }

func (s slope) at(depth int) int { return s.base + s.perPly*max(depth, 0)/ply }

var (
	// A node is not searched when its evaluation is this far above the window,
	// by mood, or this far below it.
	safeLead     = [2]slope{calm: {20, 22}, threatened: {20, 140}}
	hopelessLead = slope{50, 35}
	// A node tries so many moves, and none whose appeal is further behind than this.
	width, tolerance = slope{5, 3}, slope{175, 47}
)

const (
	// appealPerDepth is the lag in appeal that costs a move a quarter of a ply.
	appealPerDepth = 52
	// maxHistory is the most that past cut-offs add to the appeal of a move.
	maxHistory = 120
)

// A Searcher looks ahead on a board, which it leaves as it found it.
type Searcher struct {
	*Board
	// Thrifty has Choose answer early once its choice has settled. For the same
	// nodes over a game, the hard moves can then be given twice as many.
	Thrifty bool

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
	eval, mood := s.evaluate(), s.mood()
	if depth <= 0 && (mood == calm || depth <= -overtime) {
		return s.leaf(eval, beta)
	}
	narrow := beta-alpha == 1 && abs(beta) < decisive
	if narrow && eval-safeLead[mood].at(depth) >= beta {
		return eval
	}
	known, hit := s.table.load(s.hash)
	if score := fromTable(int(known.score), height); hit && beta-alpha == 1 &&
		(int(known.depth) >= depth || abs(score) > decisive) && known.settles(score, alpha, beta) {
		return score
	}
	if narrow && eval+hopelessLead.at(depth) <= alpha {
		return s.leaf(eval, beta)
	}
	if known.cell == NoCell && depth >= unguided {
		depth -= ply / 2
	}

	score, cell := s.searchMoves(depth, alpha, beta, int(known.cell), mood)
	if s.budget.Spent() {
		return 0
	}
	if score >= beta {
		s.history[s.turn][cell] += int16((maxHistory - int(s.history[s.turn][cell])) * min(max(depth, 1), 32) / 128)
	} else if score <= alpha {
		cell = int(known.cell)
	}
	// What the last move's search found deep down is worth more than this one's first rounds.
	if int(known.depth) <= depth+ply || !hit || abs(score) >= decisive {
		s.table.store(s.hash, fromTable(score, -height), cell, depth, boundOf(score, alpha, beta))
	}
	return score
}

func (s *Searcher) leaf(eval, beta int) int {
	if eval < beta {
		if plies := s.winByFours(NoCell, leafFours); plies > 0 {
			return win - len(s.past) - plies
		}
	}
	return eval
}

func (s *Searcher) searchMoves(depth, alpha, beta, first, mood int) (best, bestCell int) {
	best, tried := -win, 0
	if first != NoCell && s.marks[first] < 0 {
		// The move that was best last time often spares ranking the others.
		if best, bestCell, tried = s.try(first, s.depthAfter(first, depth, mood), alpha, beta), first, 1; best >= beta {
			return best, first
		}
	}
	base, moves := len(s.moves), s.rankMoves(mood, first)
	if len(moves)+tried == 0 {
		return 0, 0
	}
	history := &s.history[s.turn&1]
	listed := shortlist(moves, tolerance.at(depth))
	for i := 0; i < len(moves) && !s.budget.Spent(); i++ {
		// Nothing is skipped until some move is known not to lose.
		if (tried >= width.at(depth) || i >= listed) && best > -decisive {
			break
		}
		among := moves[i:]
		if i < listed {
			among = moves[i:listed]
		}
		cell := pick(among)
		less := reduction(depth, tried) + (moves[0].score()-moves[i].score())/appealPerDepth
		if s.Threat(cell, s.turn) == MakesFour {
			if less += idleFour; depth <= idleFour && best > -decisive {
				continue
			}
		}
		var score int
		if next := s.depthAfter(cell, depth, mood); tried == 0 {
			score = s.try(cell, next, alpha, beta)
		} else {
			// No move is reduced to a mere evaluation.
			score = s.tryLate(cell, next, max(min(less, next-(ply-1)), 0), max(alpha, best), beta)
		}
		if tried++; score > best {
			best, bestCell = score, cell
		}
		if best >= beta {
			for _, failed := range moves[:i] {
				history[failed.cell()] -= history[failed.cell()] / 8
			}
			break
		}
	}
	s.moves = s.moves[:base]
	return best, bestCell
}

func (s *Searcher) depthAfter(cell, depth, mood int) int {
	switch threat := s.Threat(cell, s.turn); {
	case threat >= MakesFour: // no defence: it only puts a threat off
		return depth - ply
	case mood == threatened:
		return depth - defenceCost
	case threat != NoThreat:
		return depth - threeCost
	}
	return depth - ply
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
	return int(reductions[min(max(depth, 0)/ply, len(reductions)-1)][min(index, len(reductions[0])-1)])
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
