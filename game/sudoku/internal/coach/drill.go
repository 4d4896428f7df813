package coach

import "slices"

// Approach plays the coach's steps up to the moment when its next one is by
// the technique of a rank, and returns them. It reports whether that moment
// came before a harder technique was needed.
func (b *Board) Approach(rank int) (steps []*Step, ok bool) {
	for s := b.Next(Techniques[:rank+1]); s != nil; s = b.Next(Techniques[:rank+1]) {
		if s.Technique == Techniques[rank] {
			return steps, true
		}
		b.Apply(s)
		steps = append(steps, s)
	}
	return nil, false
}

// Justify returns a step of the technique that places a candidate, or else
// removes it, or nil when it has none.
func (t *Technique) Justify(b *Board, c Candidate, place bool) *Step {
	focused := *b
	focused.focus = &c
	for s := range t.Steps(&focused) {
		if place && slices.Contains(s.Place, c) || !place && slices.Contains(s.Remove, c) {
			return s
		}
	}
	return nil
}
