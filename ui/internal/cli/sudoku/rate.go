package sudoku

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/cli/verb"
)

// A rateResult has nulls for a puzzle that has no single solution, and
// for the rating of a variant.
type rateResult struct {
	Puzzle  string        `json:"puzzle"`
	Verdict game.Verdict  `json:"verdict"`
	Rating  *float64      `json:"rating"`
	Level   *sudoku.Level `json:"level"`
	Hardest *string       `json:"hardest"`
	variantFields
}

func rateCommand(env *verb.Env) *cobra.Command {
	v := newPuzzleVerb(env, "rate", "sudoku-coach.rate", "sudoku-coach.rate.long")
	v.Example = "  grille sudoku rate collection.txt\n  grille sudoku generate --level hard | grille sudoku rate --json"
	v.RunE = func(_ *cobra.Command, files []string) error {
		return v.each(files, func(ctx context.Context, it item, reply *verb.Reply) {
			rating, err := sudoku.Rate(ctx, it.Puzzle())
			result := rateResult{it.Puzzle().String(), game.Unique, &rating.Score, &rating.Level, &rating.Hardest, variantOf(it.Puzzle())}
			if err != nil {
				result = rateResult{Puzzle: result.Puzzle, Verdict: verdictOf(err), variantFields: result.variantFields}
				reply.Raise(verb.Unsolved)
				it.warnOfConflicts(env, reply)
			}
			if rating.Hardest == "" {
				result.Hardest = nil
			}
			score := fmt.Sprintf("%.1f", rating.Score)
			if !it.Puzzle().Classic() {
				result.Rating, score = nil, "-"
			}
			switch {
			case *v.json:
				verb.Encode(reply, result)
			case err != nil:
				fmt.Fprintln(reply, result.Puzzle, result.Verdict)
			case result.Hardest == nil:
				fmt.Fprintln(reply, result.Puzzle, score, rating.Level)
			default:
				fmt.Fprintln(reply, result.Puzzle, score, rating.Level, rating.Hardest)
			}
		})
	}
	return v.Command
}
