package coach

// Approach plays the coach's steps on the board up to the moment when a
// technique applies, and returns them. The best moment is when it is the
// coach's own next step. Failing that, and unless strict, any will do at which
// no lower level has a step. It reports whether there is such a moment.
func (b *Board) Approach(rank int, strict bool) (steps []*Step, ok bool) {
	technique := Techniques[rank]
	allowed := UpTo(technique.Level)
	if strict {
		allowed = Techniques[:rank+1]
	}
	var fallback *Board
	var fallbackSteps int
	for s := b.Next(allowed); s != nil; s = b.Next(allowed) {
		if s.Technique == technique {
			return steps, true
		}
		if !strict && fallback == nil && s.Technique.Level == technique.Level && technique.find.first(b) != nil {
			position := *b
			fallback, fallbackSteps = &position, len(steps)
		}
		b.Apply(s)
		steps = append(steps, s)
	}
	if fallback == nil {
		return nil, false
	}
	*b = *fallback
	return steps[:fallbackSteps], true
}
