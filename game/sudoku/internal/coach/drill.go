package coach

import "slices"

// Justify returns a step of the technique that places a candidate, or else
// removes it, or nil when it has none. Placing also counts when the step leaves
// the cell no other candidate, and removing when the step fills the cell.
func (t *Technique) Justify(b *Board, c Candidate, place bool) *Step {
	lost := []Candidate{c}
	if place {
		lost = slices.DeleteFunc(b.among(setOf(c.Cell), b.All), func(other Candidate) bool { return other == c })
	}
	if c.Digit < 1 || !b.candidates[c.Cell].Has(c.Digit) {
		return nil
	}
	b.focus = lost
	defer func() { b.focus = nil }()
	for s := range t.Steps(b) {
		fills := len(s.Place) > 0 && s.Place[0].Cell == c.Cell
		if fills || len(lost) > 0 && !slices.ContainsFunc(lost, func(c Candidate) bool { return !slices.Contains(s.Remove, c) }) {
			return s
		}
	}
	return nil
}
