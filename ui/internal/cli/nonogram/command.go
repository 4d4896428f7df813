// Package nonogram holds the nonogram's commands.
package nonogram

import (
	"iter"

	"github.com/spf13/cobra"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/cli/verb"
)

// area is where the codes of errors are looked up.
const area = "nonogram"

// Command returns "grille nonogram", with its verbs.
func Command(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := playCommand(env, g)
	cmd.AddCommand(solveCommand(env), explainCommand(env), generateCommand(env), editCommand(env), fromImageCommand(env), studyCommand(env), listCommand(env))
	return cmd
}

// An item is a puzzle of a file, or why it could not be read.
type item struct {
	file string
	// number counts the puzzles of the file, from 1.
	number int
	puzzle *nonogram.Puzzle
	err    error
}

// puzzles yields every puzzle of the named files.
func puzzles(env *verb.Env, names []string) iter.Seq[item] {
	return func(yield func(item) bool) {
		for in := range env.Files(names) {
			if in.Err != nil {
				if !yield(item{file: in.Name, err: in.Err}) {
					return
				}
				continue
			}
			number := 0
			for puzzle, err := range nonogram.ReadAll(in.Reader) {
				if number++; !yield(item{in.Name, number, puzzle, err}) {
					return
				}
			}
		}
	}
}

func levelNames() (names []string) {
	for _, level := range nonogram.Levels() {
		names = append(names, string(level))
	}
	return names
}
