package cli

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/print"
)

const (
	// maxPrinted is the most puzzles in one PDF.
	maxPrinted = 2000
	// usualPrinted is how many are generated when -n does not say.
	usualPrinted = 6
)

func printCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "print GAME [FILE...] -o OUT.pdf", Short: "print.short", Long: "print.long", Args: env.Args(1, 1<<16),
		Example: "  grille print sudoku -n 12 --level hard -o week.pdf\n  grille print nonogram cat.non --paper letter -o cat.pdf\n  grille print boggle --dict fr -o - | lp",
		// It runs only when no game is named, and that is the fault to report.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
	}
	var names []string
	for _, g := range catalog.Games() {
		if source := extrasOf(g).source; source != nil {
			cmd.AddCommand(printGameCommand(env, g, source))
			names = append(names, g.ID)
		}
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return env.Usage("cli.bad-game", "value", args[0], "choices", env.Or(names))
	}
	return cmd
}

func printGameCommand(env *verb.Env, g *board.Game, makeSource sourceMaker) *cobra.Command {
	cmd := &cobra.Command{Use: g.ID + " [FILE...] -o OUT.pdf", Short: "print.game." + g.ID}
	var counts []string
	for _, n := range print.Counts() {
		counts = append(counts, strconv.Itoa(n))
	}
	source := makeSource(env, g, cmd)
	if cmd.Flags().Lookup("seed") == nil {
		verb.Seed(cmd)
	}
	output := cmd.Flags().StringP("output", "o", "", "print.flag.output")
	count, jobs := verb.Count(cmd, "count", "n", 0, "print.flag.count"), verb.Jobs(cmd)
	paper := verb.Choice(cmd, "paper", "", []string{string(print.A4), string(print.Letter)}, "print.flag.paper")
	perPage := verb.Choice(cmd, "per-page", "", counts, "print.flag.per-page")
	title := cmd.Flags().String("title", "", "print.flag.title")
	bare := cmd.Flags().Bool("no-solutions", false, "print.flag.no-solutions")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		if *count > maxPrinted {
			return env.Usage("print.too-many", "limit", strconv.Itoa(maxPrinted))
		}
		if err := env.RefuseWithFiles(cmd, "seed"); err != nil && len(files) > 0 {
			return err
		}
		save, err := pdfOutput(env, *output, files)
		if err != nil {
			return err
		}
		todo, err := source(files, verb.Seeds(verb.SeedOf(cmd), cmp.Or(*count, usualPrinted)))
		if err != nil {
			env.Fail(g.ID, err) // here, since its code is the game's and not this command's
			todo = nil
		}
		if todo == nil {
			return nil
		}
		booklet := print.Booklet{
			Lang: env.Lang, Paper: cmp.Or(print.Paper(*paper), localPaper(env.Getenv)), Solutions: !*bare,
			Title: cmp.Or(*title, g.Name(env.Lang)), Rule: env.T("print.rule." + g.ID),
		}
		if !cmd.Flags().Changed("seed") { // a seed always gives the same bytes
			booklet.Date = time.Now()
		}
		booklet.PerPage, _ = strconv.Atoi(*perPage)
		if booklet.Entries, err = prepare(cmd.Context(), env, todo, *count, *jobs); len(booklet.Entries) == 0 {
			return err
		}
		var pdf bytes.Buffer
		if err := booklet.Write(&pdf); err != nil {
			return err
		}
		return save(pdf.Bytes())
	}
	return cmd
}

// prepare does the first count jobs, or all of them if count is 0, and returns the entries of those that succeed.
func prepare(ctx context.Context, env *verb.Env, jobs iter.Seq[verb.PrintJob], count, workers int) ([]print.Entry, error) {
	type task struct {
		job   verb.PrintJob
		entry print.Entry
		ok    bool
	}
	var tasks []*task
	for job := range jobs {
		if len(tasks) == maxPrinted {
			return nil, env.Usage("print.too-many", "limit", strconv.Itoa(maxPrinted))
		}
		if tasks = append(tasks, &task{job: job}); len(tasks) == count {
			break
		}
	}
	err := verb.Batch[*task]{
		Jobs: workers, Total: len(tasks), Items: slices.Values(tasks),
		Work: func(ctx context.Context, t *task, reply *verb.Reply) { t.entry, t.ok = t.job(ctx, reply) },
	}.Run(ctx, env)
	if err != nil {
		return nil, err
	}
	var entries []print.Entry
	for _, t := range tasks {
		if t.ok {
			entries = append(entries, t.entry)
		}
	}
	if len(entries) == 0 {
		env.Warn(env.T("print.nothing"))
	}
	return entries, nil
}

// localPaper returns the paper of the locale's country.
func localPaper(getenv func(string) string) print.Paper {
	_, country, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_PAPER"), getenv("LANG")), "_")
	if slices.Contains([]string{"US", "CA", "MX", "PH"}, country[:min(len(country), 2)]) {
		return print.Letter
	}
	return print.A4
}
