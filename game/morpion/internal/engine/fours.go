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

func (s *Searcher) winAfterFour(cell, depth int) (plies int) {
	if !s.budget.Spend() {
		return 0
	}
	s.Play(cell)
	s.Play(s.forcedCell())
	if v := s.verdict(); v != 0 {
		plies = max(v, 0)
	} else if block := s.forcedCell(); block == NoCell {
		plies = s.winByFours(cell, depth-1)
	} else if s.Threat(block, s.turn) >= MakesFour {
		plies = s.winAfterFour(block, depth)
	}
	s.Undo()
	s.Undo()
	if plies == 0 {
		return 0
	}
	return plies + 2
}
