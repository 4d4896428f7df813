package coach

import "slices"

// A Grade is what it takes the coach to finish a puzzle.
type Grade struct {
	Level Level
	// Hardest is the rank of the last technique in the list that it used.
	Hardest int
}

// Grade solves the board as far as the first of the techniques go.
func (b *Board) Grade(techniques []*Technique) Grade {
	sparse := b.Cells-b.open < beginnerGivens(b.Cells)
	hardest := b.fill(b.homesOfAny(b.All), techniques, 0)
	if sparse {
		return Grade{max(Techniques[hardest].Level, Easy), hardest}
	}
	return Grade{Techniques[hardest].Level, hardest}
}

// beginnerGivens is the fewest givens of a beginner's puzzle: 36 of 81.
func beginnerGivens(cells int) int { return cells * 4 / 9 }

// fill works until some cells are filled or it is stuck, and returns the rank
// of the hardest technique used, if that is above hardest.
func (b *Board) fill(goal cellSet, techniques []*Technique, hardest int) int {
	m := make(memory, len(techniques))
	for {
		// Once a kind of single is needed, more of them change nothing.
		if Techniques[hardest].Level > Beginner {
			b.fillSingles()
		} else if hardest > 0 && b.sweepHiddenSingles() {
			continue
		}
		if b.filled(goal) {
			return hardest
		}
		s := b.next(techniques, m)
		if s == nil {
			return hardest
		}
		hardest = max(hardest, slices.Index(Techniques, s.Technique))
		b.Apply(s)
	}
}

func (b *Board) filled(cells cellSet) bool {
	for cell := range cells.all {
		if b.digits[cell] == 0 {
			return false
		}
	}
	return true
}

// Assess returns both the rating in tenths and the grade. The board is spent.
func (b *Board) Assess() (rating int, grade Grade) {
	other := *b
	// Nested chains finish whatever is left, so there is no need to wait for them.
	last := len(Techniques) - 1
	if grade = other.Grade(Techniques[:last]); !other.Solved() {
		grade = Grade{Diabolical, last}
	}
	return b.Rate(), grade
}
