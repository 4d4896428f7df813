package boggle

import "grille/game"

// topRank is the rank of a player who has found every common word.
const topRank = 5

// rankShares is the share of the common words, in percent, that earns each rank.
var rankShares = [topRank + 1]int{0, 10, 25, 45, 70, 100}

// Progress is how far a player is from finding all the common words of a board.
type Progress struct {
	// Found and Left count common words.
	Found, Left int
	// ByLength and ByLetter count the words left by their number of letters and
	// by their first, from 'a'. ByDie counts those that some path spells through
	// a die, so a die that is absent is of no more use.
	ByLength map[int]int
	ByLetter map[rune]int
	ByDie    map[game.Cell]int
	// Rank goes from 0 to 5. ToNextRank more words raise it.
	Rank, ToNextRank int
}

// Progress counts the words of the board, as [Dictionary.Solve] returns them.
// A board with no common word stays at rank 0.
func (s *State) Progress(possible []Word) Progress {
	p := Progress{ByLength: map[int]int{}, ByLetter: map[rune]int{}, ByDie: map[game.Cell]int{}}
	for _, w := range possible {
		if w.Tier == Common && s.Has(w.Letters) {
			p.Found++
		}
	}
	for _, w := range s.lacking(possible) {
		p.Left++
		p.ByLength[len(w.Letters)]++
		p.ByLetter[rune(w.Letters[0])]++
		var dice diceSet
		s.board.eachPath(w.Letters, func(path diceSet) { dice |= path })
		for die := range len(s.board.faces) {
			if dice>>die&1 != 0 {
				p.ByDie[s.board.cell(die)]++
			}
		}
	}
	for total := p.Found + p.Left; total > 0 && p.Rank < topRank; p.Rank++ {
		if needed := (rankShares[p.Rank+1]*total + 99) / 100; needed > p.Found {
			p.ToNextRank = needed - p.Found
			break
		}
	}
	return p
}

// lacking returns the common words that the player could still enter.
func (s *State) lacking(possible []Word) (words []Word) {
	for _, w := range possible {
		if w.Tier == Common && len(w.Letters) >= s.rules.MinLength && !s.Has(w.Letters) {
			words = append(words, w)
		}
	}
	return words
}

func (s *State) usedDice() (dice diceSet) {
	for _, w := range s.found {
		dice |= s.board.diceOn(w.Path)
	}
	return dice
}
