package grid

import "grille/game/internal/random"

// SearchOptions tell one of the general solvers how far to search.
type SearchOptions struct {
	// Candidates, unless nil, are the digits allowed in each empty cell.
	Candidates []Digits
	// Limit is the number of solutions at which to stop, 1 or 2.
	Limit int
	// MaxGuesses, unless 0, is the number of guesses after which to give up.
	MaxGuesses int
	// Random, unless nil, picks the digits to guess.
	Random *random.Stream
}

// A SearchResult is what a search found.
type SearchResult struct {
	// Found counts solutions, up to the limit. Solution is the first.
	Found    int
	Solution []uint8
	Guesses  int
	// GaveUp says that the context or the guesses ran out first.
	GaveUp bool
}
