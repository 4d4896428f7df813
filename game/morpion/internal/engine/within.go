package engine

// A puzzle promises a win in so many moves, and [Searcher.Prove] does not count
// the moves spent answering the defender's fours. The search here counts them
// all, so it can tell whether a player is still on time.

// WinWithin returns a move that wins within so many moves of the side to move,
// each of them a threat or a block, or NoCell.
func (s *Searcher) WinWithin(moves int) int {
	switch v := s.verdict(); {
	case v > 0 && v < 2*moves:
		return s.winningCell()
	case v < 0, moves < 2, s.free == 0, !s.budget.Spend():
		return NoCell
	}
	key := s.hash ^ mix(uint64(moves)<<32)
	if e, ok := s.table.load(key); ok {
		return int(e.cell)
	}
	found, base, forced := NoCell, len(s.moves), s.inCheck()
	for attacks := s.attacks(forced); len(attacks) > 0 && found == NoCell; attacks = attacks[1:] {
		if cell := pick(attacks); s.WinsWithin(cell, moves, false) {
			found = cell
		}
	}
	s.moves = s.moves[:base]
	if !s.budget.Spent() {
		s.table.store(key, 0, found, 0, exactly)
	}
	return found
}

// WinsWithin reports whether a move wins within so many moves, itself included.
// If quiet, the move need not be a threat.
func (s *Searcher) WinsWithin(cell, moves int, quiet bool) bool {
	if s.Threat(cell, s.turn) == MakesFive {
		return moves > 0
	}
	s.Play(cell)
	defer s.Undo()
	var replies cellSet
	switch v := s.verdict(); {
	case v != 0 || s.free == 0:
		return v < 0 && moves > 1
	case moves < 3:
		return false
	case s.inCheck():
		replies = s.candidates()
	case s.Can(s.turn^1, MakesOpenFour):
		replies = s.defences()
	case quiet:
		replies = s.legal()
	default:
		return false
	}
	for reply := range replies.all {
		s.Play(reply)
		escapes := s.WinWithin(moves-1) == NoCell
		s.Undo()
		if escapes {
			return false
		}
	}
	return true
}

// Quickest returns the first move of the shortest win by threats within so many
// moves, and its length, which is 0 if there is none.
func (s *Searcher) Quickest(most int) (cell, moves int) {
	for moves = 1; moves <= most && !s.budget.Spent(); moves++ {
		if cell = s.WinWithin(moves); cell != NoCell {
			return cell, moves
		}
	}
	return NoCell, 0
}

// Stubbornest returns the reply that puts off longest a win that the other side
// has within so many moves.
func (s *Searcher) Stubbornest(most int) int {
	cell, longest := NoCell, -1
	for _, reply := range s.Candidates() {
		s.Play(reply)
		if _, needed := s.Quickest(most); needed > longest {
			cell, longest = reply, needed
		}
		s.Undo()
	}
	return cell
}

// QuickestLine plays out [Searcher.Quickest] against the stubbornest replies.
func (s *Searcher) QuickestLine(most int) []int {
	cell, moves := s.Quickest(most)
	switch moves {
	case 0:
		return nil
	case 1:
		return []int{cell}
	}
	s.Play(cell)
	defer s.Undo()
	reply := s.Stubbornest(moves - 1)
	if reply == NoCell {
		return []int{cell}
	}
	s.Play(reply)
	defer s.Undo()
	return append([]int{cell, reply}, s.QuickestLine(moves-1)...)
}
