package boggle

import "grille/game"

// The techniques of a hint.
const (
	// LongerWord adds letters to the end of a word already found.
	LongerWord = "longer-word"
	// NewWord is any other word.
	NewWord = "new-word"
)

// A Step is a hint. Its cells are the word's path, from the starting die.
type Step struct {
	game.Step
	Word Word
	// Stem holds the letters of the found word that a [LongerWord] extends.
	Stem string
}

// hintExtraLength makes the ideal hint this much longer than the shortest word
// allowed: worth its points, yet easy to guess from its first letters.
const hintExtraLength = 2

// wornDiceCost is how many letters from the ideal length a hint may stray to
// reach a die that the player has not used.
const wornDiceCost = 2

// Hint picks a common word that the player lacks, among the words of the board
// as [Dictionary.Solve] returns them. It reports false when none is left.
//
// Hints take turns: one extends a word already found, and the next starts
// afresh, if possible on dice that the player has not used.
func (s *State) Hint(possible []Word) (Step, bool) {
	extend, used := len(s.found)%2 == 1, s.usedDice()
	var best Step
	bestCost := -1
	for _, w := range possible {
		if s.over || w.Tier != Common || s.admit(w.Letters) != nil {
			continue
		}
		step := Step{Step: game.Step{Technique: NewWord, Cells: w.Path}, Word: w, Stem: s.stemOf(w.Letters)}
		gap := len(w.Letters) - s.rules.MinLength - hintExtraLength
		cost := max(gap, -2*gap)
		if step.Stem != "" {
			step.Technique = LongerWord
		} else if s.board.diceOn(w.Path)&^used == 0 {
			cost += wornDiceCost
		}
		if extend != (step.Stem != "") {
			cost += 4 * MaxLetters
		}
		if bestCost < 0 || cost < bestCost {
			best, bestCost = step, cost
		}
	}
	if bestCost < 0 {
		return Step{}, false
	}
	best.Moves = []game.Move{PathMove(best.Cells)}
	return best, true
}

// stemOf returns the longest found word that letters begin with.
func (s *State) stemOf(letters string) string {
	for end := len(letters) - 1; end >= s.rules.MinLength; end-- {
		if s.Has(letters[:end]) {
			return letters[:end]
		}
	}
	return ""
}
