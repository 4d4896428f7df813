package nonogram

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

func solveCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "solve [FILE...]", Short: "nonogram-solver.solve", Long: "nonogram-solver.solve.long"}
	methods := []string{string(nonogram.Full), string(nonogram.LineLogic), string(nonogram.Naive)}
	method := verb.Choice(cmd, "method", methods[0], methods, "nonogram-solver.flag.method")
	timeout := cmd.Flags().Duration("timeout", 0, "nonogram-solver.flag.timeout")
	asJSON, jobs, picture := verb.JSON(cmd), verb.Jobs(cmd), pictureFlag(cmd, env)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if *timeout < 0 {
			return env.Usage("cli.bad-value", "name", "timeout", "value", timeout.String(), "command", cmd.CommandPath())
		}
		pretty := verb.IsTerminal(env.Out) && !env.ASCII
		items, err := pictureOrFiles(cmd, env, *picture, names)
		if err != nil {
			return err
		}
		return verb.Batch[item]{Jobs: *jobs, Items: items, Work: func(ctx context.Context, it item, reply *verb.Reply) {
			if it.err != nil {
				reply.Unreadable(*asJSON, area, it.file, it.err)
				return
			}
			solved := solve(ctx, it, nonogram.Method(*method), *timeout)
			if solved.Verdict != game.Unique {
				reply.Raise(verb.Unsolved)
			}
			if *asJSON {
				verb.Encode(reply, solved.record())
			} else {
				solved.print(reply, env.Lang, pretty)
			}
		}}.Run(cmd.Context(), env)
	}
	return cmd
}

type solved struct {
	item
	nonogram.Result
	timedOut bool
}

func solve(ctx context.Context, it item, method nonogram.Method, timeout time.Duration) solved {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	result := nonogram.Solve(ctx, it.puzzle, method)
	return solved{it, result, ctx.Err() != nil}
}

type solveRecord struct {
	Title        string         `json:"title,omitempty"`
	Width        int            `json:"width"`
	Height       int            `json:"height"`
	Colours      []colourRecord `json:"colours,omitempty"`
	Verdict      game.Verdict   `json:"verdict"`
	LineSolvable bool           `json:"line_solvable"`
	Solution     []string       `json:"solution"`
	Other        []string       `json:"other,omitempty"`
	Partial      []string       `json:"partial,omitempty"`
}

func (s solved) record() solveRecord {
	record := solveRecord{
		Title: s.puzzle.Title(), Width: s.puzzle.Width(), Height: s.puzzle.Height(),
		Colours: colourRecords(s.puzzle), Verdict: s.Verdict, LineSolvable: s.LineSolvable,
	}
	switch s.Verdict {
	case game.Multiple:
		record.Solution, record.Other = s.Solution.Rows(), s.Other.Rows()
	case game.Unique:
		record.Solution = s.Solution.Rows()
	case game.Unknown:
		record.Partial = s.Partial.Rows()
	}
	return record
}

// print gives the verdict in a line, then the grid: in # and dots, which solve
// reads back, or in square cells for a terminal.
func (s solved) print(reply *verb.Reply, l i18n.Lang, pretty bool) {
	var verdict, grid string
	switch s.Verdict {
	case game.Unique:
		verdict, grid = l.T("nonogram-solver.unique"), s.Solution.String()
		if s.LineSolvable {
			verdict = l.T("nonogram-solver.unique-by-lines")
		}
	case game.Multiple:
		if s.puzzle.Palette() != nil {
			grid = common(s.Solution, s.Other)
			verdict = l.N("nonogram-colour.multiple", strings.Count(grid, "?"))
			break
		}
		grid = overlay(s.Solution, s.Other)
		verdict = l.N("nonogram-solver.multiple", strings.Count(grid, "1")+strings.Count(grid, "2"))
	case game.None:
		verdict = l.T("nonogram-solver.none")
	case game.Unknown:
		grid = s.Partial.String()
		if verdict = l.N("nonogram-solver.stalled", strings.Count(grid, "?")); s.timedOut {
			verdict = l.T("nonogram-solver.timed-out")
		}
	}
	if pretty {
		wide := []string{".", " ·", "?", " ?"}
		for _, c := range colourRecords(s.puzzle) {
			wide = append(wide, c.Char, c.Char+c.Char)
		}
		grid = strings.NewReplacer(append(wide, "#", "██", "1", " 1", "2", " 2")...).Replace(grid)
	}
	fmt.Fprintln(reply, l.T("error.at", "place", s.label(), "cause", verdict))
	if grid != "" {
		fmt.Fprint(reply, grid, "\n", legend(l, s.puzzle))
	}
	reply.WriteByte('\n')
}

// label names a puzzle by its file, its place there if it is not the first, and its title.
func (it item) label() string {
	label := i18n.Plain(it.file)
	if it.number > 1 {
		label += " #" + strconv.Itoa(it.number)
	}
	size := board.SizeOf(it.puzzle).String()
	if title := it.puzzle.Title(); title != "" {
		size = title + ", " + size
	}
	return label + " (" + size + ")"
}

// common draws what two solutions share, with ? where they differ.
func common(first, second *nonogram.Picture) string {
	cells, other := []byte(first.String()), second.String()
	for i, cell := range cells {
		if cell != other[i] {
			cells[i] = '?'
		}
	}
	return string(cells)
}

// overlay draws two solutions as one, with 1 or 2 where only that one is filled.
func overlay(first, second *nonogram.Picture) string {
	cells, other := []byte(first.String()), second.String()
	for i, cell := range cells {
		switch cell {
		case other[i]:
		case '#':
			cells[i] = '1'
		default:
			cells[i] = '2'
		}
	}
	return string(cells)
}
