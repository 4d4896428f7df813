package coach

import (
	"iter"
	"slices"
)

// walk yields the chosen steps from a position on, and leaves the board as it was.
func (b *Board) walk(techniques []*Technique) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		ahead := b.Copy(b.ctx)
		for s := ahead.choose(techniques); s != nil && yield(s); s = ahead.choose(techniques) {
			ahead.Apply(s)
		}
	}
}

// Path returns the way through a position by some of the taught techniques, as
// far as they go. If that is to the end, it has no step on which nothing rests.
func (b *Board) Path(techniques []*Technique) []*Step {
	h, open := newHistory(b), b.open
	for s := range b.walk(techniques) {
		h.add(s)
		open -= len(s.Place)
	}
	return b.retell(h.neededBy(func(i int) bool { return open > 0 || len(h.steps[i].Place) > 0 }))
}

// lookahead is how many steps beyond the basic ones a hint looks for a placement.
const lookahead = 4

// Lead returns the steps that lead to the next placement. When that is far
// off, it returns those that lead to a step on the way.
func (b *Board) Lead() []*Step {
	h, left := newHistory(b), lookahead
	for s := range b.walk(Taught) {
		h.add(s)
		if s.Technique.Level > Medium {
			left--
		}
		// Nested chains and large grids take too long to look further.
		if len(s.Place) > 0 || left == 0 || s.Technique == Taught[len(Taught)-1] || b.Size > 9 && left < lookahead {
			break
		}
	}
	return b.retell(h.neededBy(func(i int) bool { return i == len(h.steps)-1 }))
}

// retell fits steps to a path from which others were dropped: a chain also
// takes the candidates that those would have removed, which may leave a later
// step nothing to do.
func (b *Board) retell(steps []*Step) (told []*Step) {
	ahead := b.Copy(b.ctx)
	for _, s := range steps {
		if slices.Contains(chainKinds, s.Technique) {
			ahead.harvest(s)
		}
		s.Spare(func(c Candidate) bool { return !ahead.candidates[c.Cell].Has(c.Digit) })
		if len(s.Place)+len(s.Remove) > 0 {
			ahead.Apply(s)
			told = append(told, s)
		}
	}
	return told
}

// A Question is what to prove about a candidate.
type Question uint8

// The questions.
const (
	// WhyNot asks for steps that rule it out.
	WhyNot Question = iota
	// WhatIf asks for steps that end in the contradiction that it leads to.
	WhatIf
	// WhySo asks for steps that place it.
	WhySo
)

// Prove answers a question about a candidate by some of the taught techniques,
// or returns nil. At each point of the coach's way it tries to settle the
// question at once, and keeps the proof that takes least reading in all.
func (b *Board) Prove(q Question, c Candidate, techniques []*Technique) (proof []*Step) {
	h := newHistory(b)
	consider := func(s *Step) {
		if steps := h.leadingTo(s); proof == nil || totalSize(steps) < totalSize(proof) {
			proof = steps
		}
	}
	// Patterns are sought at the start, and wherever the coach has just needed one.
	for ahead, patterns, left := b.Copy(b.ctx), true, lookahead; ; {
		ahead.shortcuts(q, c, techniques, patterns, consider)
		if proof != nil && (left <= 0 || len(proof) == 1 && proof[0].size() <= wingLinks) {
			break
		}
		s := ahead.choose(techniques)
		if s == nil {
			break
		}
		if ahead.settles(s, c) {
			if q != WhatIf || proof == nil {
				consider(s)
			}
			break
		}
		// Once there is a proof, one that needs many hard steps is unlikely to be shorter.
		if patterns = s.Technique.Level >= Medium; proof != nil && s.Technique.Level > Medium {
			left--
		}
		h.add(s)
		ahead.Apply(s)
	}
	return b.retell(proof)
}

// shortcuts offers the steps that would answer a question at once.
func (b *Board) shortcuts(q Question, c Candidate, techniques []*Technique, patterns bool, consider func(*Step)) {
	if q != WhatIf {
		var steps []*Step
		for _, t := range upTo(techniques, Easy) {
			steps = slices.AppendSeq(steps, t.Steps(b))
		}
		if patterns && q == WhyNot && b.Classic() {
			steps = append(steps, b.gather(upTo(techniques, Expert))...)
		}
		for _, s := range steps {
			if b.settles(s, c) {
				consider(s)
			}
		}
	}
	for kind, code := range [...]string{oneDigit: "nishio-forcing-chain", linear: "forcing-chain", dynamic: "dynamic-forcing-chain"} {
		t := Named(code)
		if q == WhySo || !slices.Contains(techniques, t) {
			return
		}
		for _, r := range newTrial(b, reach(kind)).refuteAll(b.ctx, []Candidate{c}, 0, 1) {
			s := r.step()
			s.Technique = t
			consider(s)
		}
	}
}

// settles reports whether a step places a candidate or rules it out.
func (b *Board) settles(s *Step, c Candidate) bool {
	return slices.Contains(s.Remove, c) || slices.ContainsFunc(s.Place, func(p Candidate) bool {
		return p.Cell == c.Cell || p.Digit == c.Digit && b.peers[p.Cell].has(c.Cell)
	})
}

// totalSize counts a few links for each step, which is a sentence of its own.
func totalSize(steps []*Step) (total int) {
	for _, s := range steps {
		total += s.size() + 2
	}
	return total
}
