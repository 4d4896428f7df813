package engine

// Threat search looks only at moves that leave the defender a handful of
// replies: fours, which leave one, and open threes, which leave a few blocks
// and the defender's own fours. So it sees twenty plies ahead where a full
// search sees six, and since it tries every reply that could work, what it
// finds is a proof.

// A Reach bounds a proof: the attacker's moves before the final blow, and how
// many of them may be quiet, threatening nothing and so allowing any reply.
type Reach struct{ Moves, Quiet int }

// A Proof is a forced win. Its zero value is none.
type Proof struct {
	// Cell is the first move, and Plies the length of the longest defence,
	// counting that move and the one that completes the line.
	Cell, Plies int
	Reach       Reach
}

// maxProofMoves is beyond any sequence of threats that a search can finish.
const maxProofMoves = 24

// Prove looks for a forced win of the side to move, shortest first, with at
// most so many quiet moves.
func (s *Searcher) Prove(quiet int) Proof {
	s.horizon = true
	for moves := 0; moves < maxProofMoves && s.horizon && !s.budget.Spent(); moves++ {
		s.horizon = false
		reach := Reach{moves, quiet}
		if cell, plies := s.attack(reach); plies > 0 {
			return Proof{cell, plies, reach}
		}
	}
	return Proof{}
}

// Settle looks for a forced win of either side, with ever more moves and ever
// more of them quiet. The proof of a loss starts with the longest defence.
func (s *Searcher) Settle() (proof Proof, lost bool) {
	// A quiet move multiplies the work about as much as this many threats do.
	const quietCost = 3
	for effort := 0; effort < s.free*quietCost && !s.budget.Spent(); effort++ {
		for quiet := 0; quiet*quietCost <= effort; quiet++ {
			reach := Reach{effort - quiet*(quietCost-1), quiet}
			if cell, plies := s.attack(reach); plies > 0 {
				return Proof{cell, plies, reach}, false
			}
			if cell, plies := s.defend(reach); plies > 0 {
				return Proof{cell, plies, reach}, true
			}
		}
	}
	return Proof{}, false
}

// Wins returns the plies in which a move, which must not end the game itself,
// forces a win, or 0.
func (s *Searcher) Wins(cell int, reach Reach) int {
	s.Play(cell)
	_, plies := s.defend(reach)
	s.Undo()
	if plies == 0 {
		return 0
	}
	return plies + 1
}

// Refute looks for a forced win of the opponent after a move.
func (s *Searcher) Refute(cell int) Proof {
	s.Play(cell)
	defer s.Undo()
	return s.Prove(0)
}

func (s *Searcher) attack(reach Reach) (cell, plies int) {
	if v := s.verdict(); v > 0 {
		return s.winningCell(), v
	} else if v < 0 || !s.budget.Spend() {
		return NoCell, 0
	}
	if s.inCheck() {
		for _, cell = range s.blocks() {
			if cell == NoCell {
				break
			}
			if plies = s.Wins(cell, reach); plies > 0 {
				return cell, plies
			}
		}
		return NoCell, 0
	}
	if reach.Moves == 0 {
		s.horizon = true
		return NoCell, 0
	}
	key := s.hash ^ mix(^uint64(reach.Quiet))
	if e, ok := s.table.load(key); ok {
		switch {
		case e.score > 0 && int(e.depth) <= reach.Moves:
			return int(e.cell), int(e.score)
		case e.score == 0 && e.bound == exactly:
			return NoCell, 0
		case e.score == 0 && int(e.depth) >= reach.Moves:
			s.horizon = true
			return NoCell, 0
		}
	}

	outer, base := s.horizon, len(s.moves)
	s.horizon = false
	moves := s.attacks(reach.Quiet > 0)
	for i := 0; i < len(moves) && plies == 0 && !s.budget.Spent(); i++ {
		cell = pick(moves[i:])
		plies = s.Wins(cell, Reach{reach.Moves - 1, reach.Quiet})
	}
	s.moves = s.moves[:base]
	if !s.budget.Spent() {
		final := exactly
		if s.horizon {
			final = atLeast
		}
		s.table.store(key, plies, cell, reach.Moves, final)
	}
	s.horizon = s.horizon || outer
	return cell, plies
}

func (s *Searcher) attacks(quiet bool) []ranked {
	base, set := len(s.moves), s.candidates()
	for i := range set {
		set[i] |= s.fours[s.turn&1][i]
	}
	s.dropFouls(&set)
	for cell := range set.all {
		if quiet || s.Threat(cell, s.turn) != NoThreat {
			s.moves = append(s.moves, rank(cell, s.urge(cell, s.turn)))
		}
	}
	return s.moves[base:]
}

func (s *Searcher) defend(reach Reach) (longest, plies int) {
	v := s.verdict()
	if v < 0 {
		return s.lastStand(), -v
	}
	if v > 0 || s.free == 0 || !s.budget.Spend() {
		return NoCell, 0
	}
	var replies cellSet
	switch attacker := s.turn ^ 1; {
	case s.Can(attacker, MakesFive):
		replies = s.candidates()
	case s.Can(attacker, MakesOpenFour):
		replies = s.defences()
		// Any other reply lets the open four be made.
		longest, plies = s.findFour(attacker, MakesOpenFour), 4
		if s.Forbidden(longest) {
			longest = s.lastStand()
		}
	case reach.Quiet == 0:
		return NoCell, 0
	default:
		reach.Quiet--
		replies = s.legal()
	}

	base := len(s.moves)
	for cell := range replies.all {
		s.moves = append(s.moves, rank(cell, 2*s.urge(cell, s.turn^1)+s.urge(cell, s.turn)))
	}
	for moves := s.moves[base:]; len(moves) > 0; moves = moves[1:] {
		cell := pick(moves)
		s.Play(cell)
		_, rest := s.attack(reach)
		s.Undo()
		if rest == 0 {
			longest, plies = NoCell, 0
			break
		}
		if rest+1 > plies {
			longest, plies = cell, rest+1
		}
	}
	s.moves = s.moves[:base]
	return longest, plies
}

// lastStand returns a legal move for a side that has lost, or NoCell.
func (b *Board) lastStand() int {
	set := b.candidates()
	for cell := range set.all {
		return cell
	}
	return NoCell
}
