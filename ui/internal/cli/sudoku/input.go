package sudoku

import (
	"context"
	"errors"
	"iter"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/cli/verb"
)

// fileArea holds the messages for what can be wrong with a sudoku file.
const fileArea = "sudoku-file"

// An item is a puzzle of the input, or the reason why it could not be read.
type item struct {
	sudoku.Record
	file string
	// number counts the puzzles of all the files, from 1.
	number int
	err    error
}

// A puzzleVerb does the same work on each puzzle of some files.
type puzzleVerb struct {
	*cobra.Command
	env  *verb.Env
	json *bool
	jobs *int
}

// newPuzzleVerb returns a command with --json and --jobs. Its RunE is to call each.
func newPuzzleVerb(env *verb.Env, name, short, long string) puzzleVerb {
	cmd := &cobra.Command{Use: name + " [FILE...]", Short: short, Long: long}
	return puzzleVerb{cmd, env, verb.JSON(cmd), verb.Jobs(cmd)}
}

// each works on the puzzles of the files in parallel, and reports the unreadable ones.
func (v puzzleVerb) each(files []string, work func(context.Context, item, *verb.Reply)) error {
	return verb.Batch[item]{
		Jobs:  *v.jobs,
		Items: items(v.env, files),
		Work: func(ctx context.Context, it item, reply *verb.Reply) {
			if it.err != nil {
				reply.Unreadable(*v.json, fileArea, it.file, it.err)
				return
			}
			work(ctx, it, reply)
		},
	}.Run(v.Context(), v.env)
}

// items yields the puzzles of the files. A name that is no file may be a puzzle itself.
func items(env *verb.Env, files []string) iter.Seq[item] {
	return func(yield func(item) bool) {
		number := 0
		for in := range env.Files(files) {
			in = orInline(in)
			if in.Err != nil {
				if number++; !yield(item{file: in.Name, number: number, err: in.Err}) {
					return
				}
				continue
			}
			for record, err := range sudoku.ReadAll(in) {
				if number++; !yield(item{record, in.Name, number, err}) {
					return
				}
			}
		}
	}
}

// orInline reads a name that is no file as a puzzle, if it looks like one.
func orInline(in verb.Input) verb.Input {
	if in.Err != nil && isInline(in.Name) {
		return verb.Input{Reader: strings.NewReader(in.Name)}
	}
	return in
}

// isInline reports whether an argument was meant as a puzzle, even a mistyped one.
func isInline(arg string) bool {
	return len(arg) >= 16 && strings.Trim(arg, ".0123456789ABCDEFGabcdefg") == "" || isInlineVariant(arg)
}

// heading prints a line that names the puzzle and says something of it.
func (it item) heading(env *verb.Env, reply *verb.Reply, says string) {
	name := it.Title()
	if name == "" {
		name = env.T("sudoku-cli.puzzle") + " " + strconv.Itoa(it.number)
	}
	reply.WriteString(env.T("error.at", "place", name, "cause", says) + "\n")
}

// A few conflicts are enough to find the typing mistake behind them.
const maxNamedConflicts = 5

// conflicts returns an error that names the cells that break the rules, or nil.
func conflicts(p sudoku.Puzzle, line int) error {
	pairs := p.Conflicts()
	var faults []error
	for _, pair := range pairs[:min(len(pairs), maxNamedConflicts)] {
		symbol := p.String()[pair[0].Row*p.Size()+pair[0].Col]
		faults = append(faults, &game.Error{
			Code: "conflict", Line: line, Cells: pair[:], Details: map[string]string{"digit": string(symbol)},
		})
	}
	return errors.Join(faults...)
}

// warnOfConflicts names contradictory givens on standard error.
func (it item) warnOfConflicts(env *verb.Env, reply *verb.Reply) {
	if err := faults(env, it.Puzzle(), it.Line()); err != nil {
		reply.Warn(verb.Unsolved, fileArea, it.file, err)
	}
}
