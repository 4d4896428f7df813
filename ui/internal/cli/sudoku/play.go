package sudoku

import (
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
)

// playCommand returns the game's own command, without its verbs.
func playCommand(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := &cobra.Command{Use: "sudoku [FILE|PUZZLE]", Short: "sudoku-cli.short", Long: "sudoku-board.command", Args: env.Args(0, 1)}
	for _, option := range g.Options(nil) {
		verb.Choice(cmd, option.Name, "", option.Values, "sudoku-board.flag."+option.Name)
	}
	verb.Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return playNew(env, cmd, g)
		case len(verb.Given(cmd, "level", "size", "seed")) > 0:
			return env.Usage("sudoku-board.flags-with-file")
		}
		return playFile(env, cmd, g, args[0])
	}
	return cmd
}

func playNew(env *verb.Env, cmd *cobra.Command, g *board.Game) error {
	options := verb.Given(cmd, "level", "size")
	if options["level"] != "" {
		// The size last played might not reach this level.
		options = g.Defaults(options)
		if err := checkLevel(options); err != nil {
			return err
		}
	}
	return env.Deal(cmd, g, options)
}

// checkLevel refuses a level that no puzzle of the size reaches.
func checkLevel(options match.Options) error {
	size, _ := strconv.Atoi(options["size"])
	reached := sudoku.LevelsOf(size)
	if slices.Contains(reached, sudoku.Level(options["level"])) {
		return nil
	}
	return &game.Error{Code: sudoku.LevelOutOfReach, Details: map[string]string{
		"size": options["size"], "level": options["level"], "highest": string(reached[len(reached)-1]),
	}}
}

func playFile(env *verb.Env, cmd *cobra.Command, g *board.Game, name string) (err error) {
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
	return env.Play(cmd, g, found.Open)
}
