package engine

// winByFours is the quick form of the search, for the leaves of alpha-beta: it
// plays only promising fours, each in line with the one before. It returns the
// plies to the win, or 0.
func (s *Searcher) winByFours(previous, depth int) int {
	if !s.Can(s.turn, MakesFourPlus) && !s.Can(s.turn, MakesFourThree) || depth == 0 {
		return 0
	}
	fours := s.fours[s.turn&1]
	for cell := range fours.all {
		threat := s.Threat(cell, s.turn)
		if threat == MakesFour || threat == MakesFourPlus && previous != NoCell && !s.inLine(cell, previous) {
			continue
		}
		if plies := s.winAfterFour(cell, depth); plies > 0 {
			return plies
		}
	}
	return 0
}

func (s *Searcher) winAfterFour(cell, depth int) int {
	if s.Forbidden(cell) || !s.budget.Spend() {
		return 0
	}
	s.Play(cell)
	longest := 1
	for _, block := range s.blocks() {
		if block == NoCell || longest == 0 {
			break
		}
		s.Play(block)
		if plies := s.goOnWithFours(cell, depth); plies > 0 {
			longest = max(longest, plies)
		} else {
			longest = 0
		}
		s.Undo()
	}
	s.Undo()
	if longest == 0 {
		return 0
	}
	return longest + 2
}

func (s *Searcher) goOnWithFours(previous, depth int) int {
	if v := s.verdict(); v != 0 {
		return max(v, 0)
	}
	if !s.inCheck() {
		return s.winByFours(previous, depth-1)
	}
	if block := s.blocks()[0]; s.Threat(block, s.turn) >= MakesFour {
		return s.winAfterFour(block, depth)
	}
	return 0
}
