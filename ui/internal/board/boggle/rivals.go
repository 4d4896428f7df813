package boggle

import (
	"context"
	"hash/fnv"
	"slices"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/match"
)

// The values of the option rivals, beside the name of a strength.
const noRivals, allRivals = "none", "all"

// strengths name each [boggle.Strength].
var strengths = []string{boggle.Casual: "casual", boggle.Keen: "keen", boggle.Expert: "expert"}

// A rival is a player of the computer's. Its round follows from the puzzle
// alone, so nothing of it is saved, and everyone at a table sees the same.
type rival struct {
	strength string
	finds    []boggle.Find
	// final is its position at the end of its time, even if the player stops before.
	final *boggle.State
}

func rivalsOf(state *boggle.State, options match.Options) (rivals []rival) {
	for strength, name := range strengths {
		if options["rivals"] != name && options["rivals"] != allRivals {
			continue
		}
		// Neither can fail: nothing cancels the search, and the state has these rules.
		solved, _ := solve(context.Background(), state, true)
		final, _ := boggle.NewState(state.Board(), state.Rules())
		seed := fnv.New64a()
		seed.Write(append(state.Puzzle(), name...))
		finds := boggle.Rival(solved.possible, state.Rules(), boggle.Strength(strength), seed.Sum64())
		for _, find := range finds {
			if next, err := final.Apply(boggle.PathMove(find.Word.Path)); err == nil {
				final = next.(*boggle.State)
			}
		}
		rivals = append(rivals, rival{name, finds, final})
	}
	return rivals
}

// wordsBy counts what it has found after some time.
func (r rival) wordsBy(elapsed time.Duration) int {
	if i := slices.IndexFunc(r.finds, func(f boggle.Find) bool { return time.Duration(f.Second)*time.Second > elapsed }); i >= 0 {
		return i
	}
	return len(r.finds)
}

func fillers(start game.State, options match.Options) (states []game.State) {
	for _, r := range rivalsOf(start.(*boggle.State), options) {
		states = append(states, r.final)
	}
	return states
}
