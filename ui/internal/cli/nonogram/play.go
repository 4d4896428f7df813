package nonogram

import (
	"errors"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/cli/verb"
)

// playCommand plays a file; with a size, a level or a seed, a generated
// puzzle; and otherwise whatever the player chose last.
func playCommand(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := &cobra.Command{Use: "nonogram [FILE]", Short: "nonogram-cli.short", Long: "nonogram-cli.long", Args: env.Args(0, 1)}
	var size gridSize
	cmd.Flags().Var(&size, "size", "nonogram-cli.flag.size")
	cmd.Flag("size").DefValue = ""
	verb.Choice(cmd, "level", "", gameboard.LevelOption.Values, "nonogram-cli.flag.level")
	verb.Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		options := verb.Given(cmd, "size", "level", "seed")
		if len(names) > 0 && len(options) > 0 {
			return env.Usage("nonogram-cli.file-and-flags")
		}
		if len(names) > 0 {
			return playFile(cmd, env, g, names[0])
		}
		if len(options) > 0 {
			options["source"] = gameboard.Endless
		}
		if options["size"] != "" {
			if err := nonogram.CanGenerate(size.Width, size.Height); err != nil {
				return err
			}
			options["size"] = size.Size.String()
		}
		return env.Deal(cmd, g, options)
	}
	return cmd
}

func playFile(cmd *cobra.Command, env *verb.Env, g *board.Game, name string) error {
	p, err := verb.Read(env, area, name, nonogram.Read)
	if err != nil {
		return err
	}
	switch err := gameboard.Check(cmd.Context(), p); {
	case errors.Is(err, &game.Error{Code: game.NoSolution}):
		return env.One(func(reply *verb.Reply) { reply.Warn(verb.Unsolved, area, name, err) })
	case err != nil:
		return env.InFile(area, name, err)
	}
	return env.Play(cmd, g, func(l board.Launcher) { l.Start(gameboard.FromPuzzle(p)) })
}
