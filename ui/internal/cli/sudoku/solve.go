package sudoku

import (
	"context"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/cli/verb"
)

type solveResult struct {
	Puzzle   string       `json:"puzzle"`
	Verdict  game.Verdict `json:"verdict"`
	Solution *string      `json:"solution"`
	variantFields
}

func solveCommand(env *verb.Env) *cobra.Command {
	v := newPuzzleVerb(env, "solve", "sudoku-cli.solve", "sudoku-cli.solve.long")
	v.Example = "  grille sudoku solve puzzle.sdk\n  grille sudoku solve --line collection.txt\n  grille sudoku solve 1.....2..3.....4"
	oneLine := v.Flags().Bool("line", false, "sudoku-cli.flag.line")
	v.RunE = func(_ *cobra.Command, files []string) error {
		return v.each(files, func(ctx context.Context, it item, reply *verb.Reply) {
			verdict, solution := sudoku.Solve(ctx, it.Puzzle())
			if verdict != game.Unique {
				reply.Raise(verb.Unsolved)
				it.warnOfConflicts(env, reply)
			}
			switch {
			case *v.json:
				verb.Encode(reply, solveResult{it.Puzzle().String(), verdict, lineOrNull(solution), variantOf(it.Puzzle())})
			case *oneLine && verdict == game.Unique:
				reply.WriteString(solution.String())
				reply.WriteByte('\n')
			case *oneLine:
				reply.WriteString(string(verdict) + "\n")
			default:
				if it.number > 1 {
					reply.WriteByte('\n')
				}
				it.heading(env, reply, env.T("sudoku-cli.verdict."+string(verdict)))
				it.writeRules(env, reply)
				reply.WriteString(solution.Boxed())
			}
		})
	}
	return v.Command
}

// lineOrNull is for JSON: the zero Puzzle is null.
func lineOrNull(p sudoku.Puzzle) *string {
	if p.Size() == 0 {
		return nil
	}
	line := p.String()
	return &line
}
