package verb

import (
	"context"
	"iter"
	"time"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/print"
)

// A PrintSource is a game's part in "grille print". Given the files named, or else
// a run of seeds, it returns a job for each puzzle, in order. When it has
// reported faults by itself, it returns no jobs.
type PrintSource func(files []string, seeds iter.Seq[uint64]) (iter.Seq[PrintJob], error)

// A PrintJob makes one puzzle ready for the page, or warns of why it cannot.
type PrintJob func(context.Context, *Reply) (entry print.Entry, ok bool)

// PrintJobs turns each item into the job of working on it.
func PrintJobs[T any](items iter.Seq[T], work func(context.Context, T, *Reply) (print.Entry, bool)) iter.Seq[PrintJob] {
	return func(yield func(PrintJob) bool) {
		for item := range items {
			if !yield(func(ctx context.Context, reply *Reply) (print.Entry, bool) { return work(ctx, item, reply) }) {
				return
			}
		}
	}
}

// DealJobs returns the jobs of dealing a game with each seed.
func (e *Env) DealJobs(g *board.Game, options match.Options, seeds iter.Seq[uint64], enter func(context.Context, board.Deal) print.Entry) iter.Seq[PrintJob] {
	return PrintJobs(seeds, func(ctx context.Context, seed uint64, reply *Reply) (print.Entry, bool) {
		deal, err := g.DealWith(ctx, g.Form(e.Lang, options), seed)
		if err != nil {
			reply.Warn(Unreadable, g.ID, "", err)
			return print.Entry{}, false
		}
		entry := enter(ctx, deal)
		entry.Detail = g.Describe(e.Lang, deal.Options)
		return entry, true
	})
}

// PrintPatience is how long a file's puzzle may take to solve before it is printed without its solution.
const PrintPatience = 20 * time.Second

// Judge warns of a file's puzzle that has not exactly one solution, and
// reports whether it is still worth printing.
func (r *Reply) Judge(entry *print.Entry, verdict game.Verdict, file string, line int) bool {
	if verdict != game.Unique {
		r.Warn(Unsolved, "print", file, &game.Error{Code: string(verdict), Line: line})
	}
	if verdict == game.Multiple {
		entry.Remark = r.lang.T("print.one-of-several")
	}
	return verdict != game.None
}

// RefuseWithFiles refuses the flags that only shape new puzzles.
func (e *Env) RefuseWithFiles(cmd *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			return e.Usage("print.flag-with-files", "name", name)
		}
	}
	return nil
}
