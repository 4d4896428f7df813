package sudoku

import (
	"context"
	"iter"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/print"
)

// PrintSource gives "grille print sudoku" its flags and its puzzles.
func PrintSource(env *verb.Env, g *board.Game, cmd *cobra.Command) verb.PrintSource {
	env.OptionFlags(cmd, g)
	return func(files []string, seeds iter.Seq[uint64]) (iter.Seq[verb.PrintJob], error) {
		options := option.Given(cmd.Flags())
		if len(files) == 0 {
			return env.DealJobs(g, options, seeds, func(ctx context.Context, deal board.Deal) print.Entry {
				givens := deal.State.(*sudoku.State).Givens()
				_, solution := sudoku.Solve(ctx, givens)
				return entryOf(env, g, givens, solution, deal.Options)
			}), g.Read(g.Form(env.Lang, options)).Err
		}
		if err := env.RefuseWithFiles(cmd, "level", "size", "variant"); err != nil {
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
			entry := entryOf(env, g, it.Puzzle(), solution, options)
			entry.Title = it.Title()
			it.warnOfConflicts(env, reply)
			ok := reply.Judge(&entry, verdict, it.file, it.Line())
			return entry, ok
		}), nil
	}
}

// entryOf captions a puzzle, and puts a variant's rules under it.
func entryOf(env *verb.Env, g *board.Game, givens, solution sudoku.Puzzle, options match.Options) print.Entry {
	// The setter's own words, if any, replace those of the rules that are drawn.
	paragraphs := strings.FieldsFunc(givens.Text(), func(c rune) bool { return c == '\n' })
	if rules := explain.Rules(env.Lang, givens); len(paragraphs) == 0 && rules != nil {
		paragraphs = []string{strings.Join(rules, " ")}
	} else {
		for _, r := range givens.Rules() {
			if len(r.Cells) == 0 {
				paragraphs = append(paragraphs, explain.Rule(env.Lang, r))
			}
		}
	}
	entry := print.Sudoku(givens, solution, paragraphs, func(kind string) string { return explain.VariantName(env.Lang, kind) })
	if entry.Detail = g.Describe(env.Lang, options); givens.Classic() {
		return entry
	}
	parts := []string{explain.VariantNames(env.Lang, givens.RuleNames())}
	if level := options["level"]; level != "" {
		parts = append(parts, env.T("sudoku.option.level."+level))
	}
	entry.Detail = strings.Trim(strings.Join(parts, " · "), " ·")
	return entry
}
