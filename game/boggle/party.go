package boggle

import "grille/game"

// A Sheet is one player's words, once the party's lists are compared.
type Sheet struct {
	// Kept are the words that nobody else found, and Score their points.
	Kept  []Word
	Score int
	// Cancelled are the words that another player found too.
	Cancelled []Word
}

// ScoreParty compares the rounds that several players had on one board: a word
// found by more than one counts for none. It returns a sheet for each seat,
// and the seat with the best score, or [game.NoSeat] for a tie.
func ScoreParty(seats []*State) (sheets []Sheet, winner int) {
	finders := map[string]int{}
	for _, s := range seats {
		for _, w := range s.found {
			finders[w.Letters]++
		}
	}
	sheets = make([]Sheet, len(seats))
	winner, best := game.NoSeat, -1
	for seat, s := range seats {
		sheet := &sheets[seat]
		for _, w := range s.Found() {
			if finders[w.Letters] > 1 {
				sheet.Cancelled = append(sheet.Cancelled, w)
			} else {
				sheet.Kept, sheet.Score = append(sheet.Kept, w), sheet.Score+w.Points()
			}
		}
		if sheet.Score > best {
			winner, best = seat, sheet.Score
		} else if sheet.Score == best {
			winner = game.NoSeat
		}
	}
	return sheets, winner
}
