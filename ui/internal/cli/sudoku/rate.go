package sudoku

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/cli/verb"
)

// A rateResult has nulls for a puzzle that has no single solution.
type rateResult struct {
	Puzzle  string        `json:"puzzle"`
	Verdict game.Verdict  `json:"verdict"`
	Rating  *float64      `json:"rating"`
	Level   *sudoku.Level `json:"level"`
	Hardest *string       `json:"hardest"`
}

func rateCommand(env *verb.Env) *cobra.Command {
	v := newPuzzleVerb(env, "rate", "sudoku-coach.rate", "sudoku-coach.rate.long")
	v.Example = "  grille sudoku rate collection.txt\n  grille sudoku generate --level hard | grille sudoku rate --json"
	v.RunE = func(_ *cobra.Command, files []string) error {
		return v.each(files, func(ctx context.Context, it item, reply *verb.Reply) {
			rating, err := sudoku.Rate(ctx, it.Puzzle())
			result := rateResult{it.Puzzle().String(), game.Unique, &rating.Score, &rating.Level, &rating.Hardest}
			if err != nil {
				result = rateResult{Puzzle: result.Puzzle, Verdict: verdictOf(err)}
				reply.Raise(verb.Unsolved)
				it.warnOfConflicts(reply)
			}
			if rating.Hardest == "" {
				result.Hardest = nil
			}
			switch {
			case *v.json:
				verb.Encode(reply, result)
			case err != nil:
				fmt.Fprintln(reply, result.Puzzle, result.Verdict)
			case result.Hardest == nil:
				fmt.Fprintf(reply, "%s %.1f %s\n", result.Puzzle, rating.Score, rating.Level)
			default:
				fmt.Fprintf(reply, "%s %.1f %s %s\n", result.Puzzle, rating.Score, rating.Level, rating.Hardest)
			}
		})
	}
	return v.Command
}
