package nonogram

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
	"grille/ui/internal/print"
)

// PrintSource gives "grille print nonogram" its flags and its puzzles.
func PrintSource(env *verb.Env, g *board.Game, cmd *cobra.Command) verb.PrintSource {
	size := gridSize{Size: square(15)}
	cmd.Flags().Var(&size, "size", "nonogram-cli.flag.size")
	level := verb.Choice(cmd, "level", string(nonogram.Medium), levelNames(), "nonogram-cli.flag.level")
	packs, colours := gameboard.Packs, coloursFlag(cmd)
	pack := verb.Choice(cmd, "pack", "", packs, "print.flag.pack")
	return func(files []string, seeds iter.Seq[uint64]) (iter.Seq[verb.PrintJob], error) {
		switch {
		case len(files) > 0:
			return fileJobs(env, g, files), env.RefuseWithFiles(cmd, "size", "level", "colours", "pack")
		case *pack != "" && slices.ContainsFunc([]string{"size", "level", "colours", "seed"}, cmd.Flags().Changed):
			return nil, env.Usage("print.pack-and-flags")
		case *pack != "":
			return packJobs(env, g, levels.PicturePacks()[slices.Index(packs, *pack)]), nil
		}
		options := match.Options{"source": gameboard.Endless, "size": size.Size.String(), "level": *level, "colours": colours.String()}
		return env.DealJobs(g, options, seeds, dealtEntry), nonogram.CanGenerate(size.Width, size.Height)
	}
}

func dealtEntry(ctx context.Context, deal board.Deal) print.Entry {
	p := deal.State.(*nonogram.State).Clues()
	return print.Nonogram(p, nonogram.Solve(ctx, p, nonogram.Full).Solution)
}

// packJobs keep each picture's name for its solution.
func packJobs(env *verb.Env, g *board.Game, pack *levels.PicturePack) iter.Seq[verb.PrintJob] {
	return verb.PrintJobs(slices.Values(pack.Pictures()), func(_ context.Context, picture *levels.Picture, _ *verb.Reply) (print.Entry, bool) {
		entry := print.Nonogram(picture.Puzzle(), picture.Solution())
		entry.Detail, entry.Reveal = wordSize(env, g, picture.Puzzle()), picture.Name(string(env.Lang))
		return entry, true
	})
}

func wordSize(env *verb.Env, g *board.Game, p *nonogram.Puzzle) string {
	return g.Describe(env.Lang, match.Options{"size": board.SizeOf(p).String()})
}

func fileJobs(env *verb.Env, g *board.Game, files []string) iter.Seq[verb.PrintJob] {
	return verb.PrintJobs(puzzles(env, files), func(ctx context.Context, it item, reply *verb.Reply) (print.Entry, bool) {
		p := it.puzzle
		if it.err == nil && max(p.Width(), p.Height()) > gameboard.MaxSide {
			reply.Warn(verb.Unreadable, "print", it.file, &game.Error{Code: "too-large", Details: map[string]string{"limit": strconv.Itoa(gameboard.MaxSide)}})
			return print.Entry{}, false
		}
		if it.err != nil {
			reply.Warn(verb.Unreadable, area, it.file, it.err)
			return print.Entry{}, false
		}
		result := solve(ctx, it, nonogram.Full, verb.PrintPatience)
		if p.Goal() != nil {
			result.Solution = p.Goal() // the picture that its author meant
		}
		if result.Solution != nil && result.Verdict == game.Unknown {
			result.Verdict = game.Unique // nothing is missing from the page, so there is nothing to say
		}
		entry := print.Nonogram(p, result.Solution)
		entry.Title, entry.Detail = p.Title(), wordSize(env, g, p)
		if p.Author() != "" {
			entry.Detail = p.Author() + " · " + entry.Detail
		}
		if it.number > 1 {
			it.file = env.T("print.nth", "file", it.file, "n", strconv.Itoa(it.number))
		}
		ok := reply.Judge(&entry, result.Verdict, it.file, 0)
		return entry, ok
	})
}
