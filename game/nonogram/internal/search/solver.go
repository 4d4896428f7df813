package search

import (
	"context"
	"math/bits"

	"grille/game/internal/random"
	"grille/game/nonogram/internal/line"
)

// A literal says that a cell is filled (twice its index) or empty (one more).
type literal int32

const noLiteral literal = -1

func literalOf(cell int, v line.Value) literal { return literal(2*cell) + literal(v-line.Filled) }

func (l literal) cell() int         { return int(l >> 1) }
func (l literal) value() line.Value { return line.Filled + line.Value(l&1) }
func (l literal) not() literal      { return l ^ 1 }

// A reason is why a cell has its value: a lane, counted from 0, a clause,
// counted down from firstClause, or in colour a square, counted after the lanes.
type reason int32

const (
	noReason    reason = -1
	firstClause reason = -2
)

// A cell is what the solver knows of one, beside its value.
type cell struct {
	row, col uint16
	marked   bool       // by the analysis of a conflict
	phase    uint8      // the low bit of the literal to try first
	value    line.Value // in colour, the one claimed
	level    int32      // the number of guesses that it rests on
	// batch is the length of the trail when its reason was examined, so the
	// cells that it follows from are those with a lower one.
	batch  int32
	reason reason
}

// A lane is a row or a column: its cell i is first+i*step.
type lane struct {
	clue                []int
	first, step, length int
	queued              bool
	// may holds, as bits, the cells that may be filled and those that may be empty.
	may       [2][]uint64
	automaton *automaton
}

type solver struct {
	ctx           context.Context
	steps, budget int
	stopped       bool

	height int
	lanes  []lane
	cells  []cell
	truth  []int8 // of each literal: 1 true, -1 false, 0 undecided

	trail   []literal // the true literals, oldest first
	guesses []int32   // where each guess lies on the trail
	watched int       // how much of the trail the clauses have seen
	queue   []int32   // the lanes that changed, from queueAt on
	queueAt int

	colours  *colouring // nil in black and white
	long     line.Solver
	narrowed [2][]uint64

	clauseStore
	analysis
	activity activity
	beliefs

	conflicts, restarts, nextRestart int
	solvedOnce                       bool
	random                           *random.Stream
}

func newSolver(ctx context.Context, g line.Grid, budget int) *solver {
	s := &solver{ctx: ctx, budget: budget, height: g.Height, lanes: make([]lane, len(g.Clues)), random: random.New(1)}
	if g.Inks != nil {
		s.layClaims(g)
	} else {
		s.cells, s.pace = make([]cell, len(g.Cells)), pace{firstSweeps: 10, laterSweeps: 2, batchShare: 20}
	}
	count := len(s.cells)
	s.truth, s.trail, s.activity = make([]int8, 2*count), make([]literal, 0, count), newActivity(count)
	s.clauseStore = clauseStore{watches: make([][]watch, 2*count), clauseLimit: firstClauseLimit}
	for i := range s.lanes {
		ln := &s.lanes[i]
		ln.clue = g.Clues[i]
		ln.first, ln.step, ln.length = g.Extent(i)
		words := (ln.length + 63) / 64
		both := make([]uint64, 2*words)
		for w := range both {
			both[w] = 1<<min(64, ln.length-w%words*64) - 1
		}
		ln.may = [2][]uint64{both[:words], both[words:]}
		s.enqueue(i)
	}
	if s.colours != nil {
		return s
	}
	for i, v := range g.Cells {
		s.cells[i] = cell{row: uint16(i / g.Width), col: uint16(i % g.Width)}
		if v != line.Unknown {
			s.assign(literalOf(i, v), noReason)
		}
	}
	return s
}

func (s *solver) interrupted() bool {
	s.stopped = s.stopped || s.steps > s.budget || s.ctx.Err() != nil
	return s.stopped
}

func (s *solver) level() int { return len(s.guesses) }

func (s *solver) enqueue(i int) {
	if ln := &s.lanes[i]; !ln.queued {
		ln.queued = true
		s.queue = append(s.queue, int32(i))
	}
}

func (s *solver) decide(l literal) {
	s.guesses = append(s.guesses, int32(len(s.trail)))
	s.assign(l, noReason)
}

func (s *solver) assign(l literal, why reason) { s.assignInBatch(l, why, len(s.trail)) }

func (s *solver) assignInBatch(l literal, why reason, batch int) {
	c := &s.cells[l.cell()]
	c.level, c.reason, c.batch = int32(s.level()), why, int32(batch)
	s.truth[l], s.truth[l.not()] = 1, -1
	s.trail = append(s.trail, l)
	switch {
	case s.colours == nil:
		s.toggle(l, c)
	case l.affirms():
		return // lines only hear of the values that it shuts out
	default:
		s.colours.Toggle(int(c.row), int(c.col), c.value)
	}
	s.enqueue(int(c.row))
	s.enqueue(s.height + int(c.col))
}

// toggle rules the opposite of a literal out of both its lanes, or back in.
func (s *solver) toggle(l literal, c *cell) {
	s.lanes[c.row].may[l.not()&1][c.col>>6] ^= 1 << (c.col & 63)
	s.lanes[s.height+int(c.col)].may[l.not()&1][c.row>>6] ^= 1 << (c.row & 63)
}

func (s *solver) backtrack(level int) {
	if level >= s.level() {
		return
	}
	keep := int(s.guesses[level])
	for _, l := range s.trail[keep:] {
		c := &s.cells[l.cell()]
		c.phase = uint8(l & 1)
		s.truth[l], s.truth[l.not()] = 0, 0
		if s.colours == nil {
			s.toggle(l, c)
		} else if !l.affirms() {
			s.colours.Toggle(int(c.row), int(c.col), c.value)
		}
		s.activity.insert(int32(l.cell()))
	}
	for _, i := range s.queue[s.queueAt:] {
		s.lanes[i].queued = false
	}
	s.trail, s.guesses, s.watched = s.trail[:keep], s.guesses[:level], keep
	s.queue, s.queueAt = s.queue[:0], 0
}

// propagate draws every consequence of the trail, unless it is interrupted. It
// returns the clause or the lane that can no longer be met, if any.
func (s *solver) propagate() reason {
	for {
		for s.watched < len(s.trail) {
			s.watched++
			if s.colours != nil {
				if conflict := s.keepOne(s.trail[s.watched-1]); conflict != noReason {
					return conflict
				}
			}
			if conflict := s.visitWatches(s.trail[s.watched-1].not()); conflict != noReason {
				return conflict
			}
		}
		if s.queueAt == len(s.queue) {
			s.queue, s.queueAt = s.queue[:0], 0
			return noReason
		}
		if s.steps++; s.steps%256 == 0 && s.interrupted() {
			return noReason
		}
		i := s.queue[s.queueAt]
		if !s.examine(reason(i)) {
			return reason(i)
		}
		s.lanes[i].queued = false
		s.queueAt++
	}
}

// examine applies line logic to a lane, and reports whether it can be met.
func (s *solver) examine(i reason) bool {
	if s.colours != nil {
		return s.examineInColour(i)
	}
	ln, batch := &s.lanes[i], len(s.trail)
	if ln.length <= line.WordLength {
		fill, empty := line.NarrowWord(ln.clue, ln.length, ln.may[0][0], ln.may[1][0])
		if fill|empty == 0 {
			return false
		}
		s.adopt(i, batch, 0, fill, empty)
		return true
	}
	for side, may := range ln.may {
		s.narrowed[side] = append(s.narrowed[side][:0], may...)
	}
	fill, empty := s.narrowed[0], s.narrowed[1]
	if !s.long.Narrow(ln.clue, ln.length, fill, empty) {
		return false
	}
	for word := range fill {
		s.adopt(i, batch, word, fill[word], empty[word])
	}
	return true
}

// adopt assigns the cells that line logic decided in one word of a lane.
func (s *solver) adopt(i reason, batch, word int, fill, empty uint64) {
	ln := &s.lanes[i]
	for decided := ln.may[0][word]&^fill | ln.may[1][word]&^empty; decided != 0; decided &= decided - 1 {
		at := bits.TrailingZeros64(decided)
		s.assignInBatch(literal(2*(ln.first+(64*word+at)*ln.step))+literal(empty>>at&1), i, batch)
	}
}
