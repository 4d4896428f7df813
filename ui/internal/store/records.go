package store

import (
	"time"

	"grille/ui/internal/store/engine"
)

// A Best is a player's records in one mode of a game, assisted games apart.
type Best struct {
	Games int
	Time  time.Duration
	Score int
}

// Best returns the player's records in a mode.
func (p *Player) Best(gameID, mode string) Best {
	var best Best
	results, _ := p.results(engine.Filter{Game: gameID, Mode: &mode}) // with none read, the next result counts as the first
	for _, r := range results {
		switch {
		case r.Outcome != Finished || r.Assisted:
		case best.Games == 0:
			best = Best{1, r.Elapsed, r.Score}
		default:
			best = Best{best.Games + 1, min(best.Time, r.Elapsed), max(best.Score, r.Score)}
		}
	}
	return best
}

// A Solved is the player's record on a tagged puzzle.
type Solved struct {
	// Assisted is set if every finish was. Time is the best of the others, if any.
	Assisted bool
	Time     time.Duration
}

// Solved returns the tagged puzzles of a game that the player has finished.
func (p *Player) Solved(gameID string) map[string]Solved {
	solved := map[string]Solved{}
	results, _ := p.results(engine.Filter{Game: gameID, Tagged: true}) // what cannot be read shows as unsolved
	for _, r := range results {
		old, seen := solved[r.Tag]
		if !seen || old.Assisted && !r.Assisted || old.Assisted == r.Assisted && r.Elapsed < old.Time {
			solved[r.Tag] = Solved{r.Assisted, r.Elapsed}
		}
	}
	return solved
}

// A Tally is a player's record against another.
type Tally struct{ Won, Drawn, Lost int }

// Against returns the player's head-to-head record in a game.
func (p *Player) Against(gameID, opponent string) Tally {
	results, _ := p.results(engine.Filter{Game: gameID, Opponent: &opponent}) // a record that cannot be read shows as none
	counts := map[Outcome]int{}
	for _, r := range results {
		counts[r.Outcome]++
	}
	return Tally{counts[Won], counts[Drawn], counts[Lost]}
}
