package sudoku

import (
	"cmp"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/ui/internal/board"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// playCommand returns the game's own command, without its verbs.
func playCommand(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := env.GameCommand(g)
	cmd.Use, cmd.Short, cmd.Long, cmd.Args = "sudoku [FILE|PUZZLE]", "sudoku-cli.short", "sudoku-board.command", env.Args(0, 1)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return env.Deal(cmd, g, withUsual(option.Given(cmd.Flags())))
		case len(option.Given(cmd.Flags())) > 0 || cmd.Flags().Changed("seed"):
			return env.Usage("sudoku-board.flags-with-file")
		}
		return playFile(env, cmd, args[0])
	}
	return cmd
}

// withUsual keeps what the menu remembers from changing the meaning of a flag:
// a level or a size asks for a classic, and a level alone for a 9×9.
func withUsual(given match.Options) match.Options {
	if given["level"] != "" {
		given["size"] = cmp.Or(given["size"], "9")
	}
	if len(given) > 0 {
		given["variant"] = cmp.Or(given["variant"], "classic")
	}
	return given
}

func playFile(env *verb.Env, cmd *cobra.Command, name string) (err error) {
	var found sudokuboard.Collection
	for in := range env.Files([]string{name}) {
		in = orInline(in)
		if err = in.Err; err == nil {
			found, err = sudokuboard.ReadCollection(cmd.Context(), in.Name, in)
		}
		name = in.Name
	}
	if err != nil {
		return env.InFile(fileArea, name, err)
	}
	if first := found.Records[0]; found.Lone() && first.Puzzle().Conflicts() != nil {
		env.Warn(env.Faults(fileArea, name, conflicts(first.Puzzle(), first.Line()))...)
		env.Raise(verb.Unsolved)
		return nil
	}
	return env.Interface(cmd, func(e *screen.Env, player *store.Player) (tea.Cmd, error) { return found.Open(e, player), nil })
}
