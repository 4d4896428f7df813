package engine

// Line plays a proof out against the longest defence, and returns the moves of
// both sides. It stops short if the budget does.
func (s *Searcher) Line(proof Proof) []int {
	var line []int
	for proof.Plies > 1 {
		s.Play(proof.Cell)
		defer s.Undo()
		line = append(line, proof.Cell)
		reply, plies := s.defend(proof.Reach)
		if plies == 0 || reply == NoCell {
			return line
		}
		s.Play(reply)
		defer s.Undo()
		line = append(line, reply)
		proof = s.Prove(proof.Reach.Quiet)
	}
	if proof.Plies == 1 {
		line = append(line, proof.Cell)
	}
	return line
}

// Danger returns the forced win that the opponent would have if the side to
// move did nothing.
func (s *Searcher) Danger() Proof {
	s.pass()
	defer s.pass()
	return s.Prove(0)
}

// Rescue returns the most pressing move, other than except, against which
// threat search finds no win in so many nodes; or NoCell.
func (s *Searcher) Rescue(except, nodes int) int {
	for _, cell := range s.Candidates() {
		if cell != except && !s.budget.Spent() && s.holds(cell, nodes) {
			return cell
		}
	}
	return NoCell
}

func (s *Searcher) holds(cell, nodes int) bool {
	if s.Threat(cell, s.turn) == MakesFive {
		return true
	}
	s.Play(cell)
	defer s.Undo()
	if v := s.verdict(); v != 0 || s.free == 0 {
		return v <= 0
	}
	if s.inCheck() {
		// A four alone only puts things off: a rescue must still follow it.
		s.Play(s.blocks()[0])
		defer s.Undo()
		return s.free == 0 || s.budget.Spend() && s.Rescue(NoCell, nodes) != NoCell
	}
	var proof Proof
	s.budget.Within(nodes, func() { proof = s.Prove(0) })
	return proof.Plies == 0 && !s.budget.Spent()
}

// Cells returns where a side makes a threat, which is a four or better.
func (b *Board) Cells(side int, threat Threat) (cells []int) {
	for cell := range b.fours[side&1].all {
		if b.Threat(cell, side) == threat {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Stoppers returns the moves that take away the other side's fives or, if it
// has none, its open fours.
func (b *Board) Stoppers() (cells []int) {
	them, threat := b.turn^1, MakesOpenFour
	if b.inCheck() {
		threat = MakesFive
	}
	if !b.Can(them, threat) {
		return nil
	}
	set := b.candidates()
	for cell := range set.all {
		b.Play(cell)
		if !b.Can(them, threat) {
			cells = append(cells, cell)
		}
		b.Undo()
	}
	return cells
}
