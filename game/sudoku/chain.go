package sudoku

import "slices"

// An Arrow joins two links of a chain, as indexes. A strong one reads "if not
// From, then To", and a weak one "if From, then not To".
type Arrow struct {
	From, To int
	Strong   bool
}

// Arrows returns the lines to draw between the links of the chain, in reading
// order. Those into a contradiction are strong, and a loop's last is the weak
// one that closes it.
func (s Step) Arrows() (arrows []Arrow) {
	for to, link := range s.Chain {
		for _, from := range link.From {
			if link.Reason != Refuted {
				arrows = append(arrows, Arrow{from, to, !s.Chain[from].Holds})
			}
		}
	}
	if s.Loop {
		arrows = append(arrows, Arrow{From: len(s.Chain) - 1})
	}
	return arrows
}

// A Stage is the links of a chain from First to Last, as indexes. The last is
// a fact that a later stage uses, or else the end of the proof or of a case.
type Stage struct{ First, Last int }

// The number of links that a stage aims for.
const (
	shortStage = 3
	longStage  = 6
)

// Stages cuts the chain into runs short enough to take in at once. A short
// chain is one stage.
func (s Step) Stages() (stages []Stage) {
	first, end := 0, len(s.Chain)-1
	for i, link := range s.Chain {
		if i < end {
			next, length := s.Chain[i+1], i+1-first
			fact := link.Holds && link.Reason != Supposed || link.Reason == Refuted
			branches := !slices.Contains(next.From, i) && next.Reason != Refuted
			pause := branches && length >= shortStage || fact && length >= longStage
			if next.Reason != Case && (!pause || end-i < shortStage || end <= longStage+1) {
				continue
			}
		}
		stages, first = append(stages, Stage{first, i}), i+1
	}
	return stages
}
