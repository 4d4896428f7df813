package sudoku

import (
	"context"
	"iter"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
	"grille/ui/internal/print"
)

// Press gives "grille print sudoku" its flags and its puzzles.
func Press(env *verb.Env, g *board.Game, cmd *cobra.Command) verb.Press {
	for _, option := range g.Options(nil) {
		verb.Choice(cmd, option.Name, option.Default, option.Values, "sudoku-board.flag."+option.Name)
	}
	return func(files []string, seeds iter.Seq[uint64]) (iter.Seq[verb.PrintJob], error) {
		options := verb.Given(cmd, "level", "size")
		if len(files) == 0 {
			options = g.Defaults(options)
			return env.DealJobs(g, options, seeds, dealtEntry), checkLevel(options)
		}
		if err := env.RefuseWithFiles(cmd, "level", "size"); err != nil {
			return nil, err
		}
		return verb.PrintJobs(items(env, files), func(ctx context.Context, it item, reply *verb.Reply) (print.Entry, bool) {
			if it.err != nil {
				reply.Warn(verb.Unreadable, fileArea, it.file, it.err)
				return print.Entry{}, false
			}
			ctx, cancel := context.WithTimeout(ctx, verb.PrintPatience)
			defer cancel()
			verdict, solution := sudoku.Solve(ctx, it.Puzzle())
			options := match.Options{"size": strconv.Itoa(it.Puzzle().Size())}
			if verdict == game.Unique {
				rating, _ := sudoku.Rate(ctx, it.Puzzle()) // one that takes too long goes without a level
				options["level"] = string(rating.Level)
			}
			entry := print.Sudoku(it.Puzzle(), solution)
			entry.Title, entry.Detail = it.Title(), g.Describe(env.Lang, options)
			it.warnOfConflicts(reply)
			ok := reply.Judge(&entry, verdict, it.file, it.Line())
			return entry, ok
		}), nil
	}
}

func dealtEntry(ctx context.Context, deal board.Deal) print.Entry {
	givens := deal.State.(*sudoku.State).Givens()
	_, solution := sudoku.Solve(ctx, givens)
	return print.Sudoku(givens, solution)
}
