package nonogram

import (
	"errors"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
)

// playCommand plays a file; with a size, a level or a seed, a generated
// puzzle; and otherwise whatever the player chose last.
func playCommand(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := env.GameCommand(g)
	cmd.Use, cmd.Short, cmd.Long, cmd.Args = "nonogram [FILE]", "nonogram-cli.short", "nonogram-cli.long", env.Args(0, 1)
	completePictures(cmd, env)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		options, seeded := option.Given(cmd.Flags()), cmd.Flags().Changed("seed")
		_, found := levels.PictureByID(options["picture"])
		switch named := cmd.Flags().Changed("picture"); {
		case len(names) > 0 && (len(options) > 0 || seeded):
			return env.Usage("nonogram-cli.file-and-flags")
		case len(names) > 0:
			return playFile(cmd, env, names[0])
		case named && !found:
			return env.Usage("nonogram-list.no-picture", "id", i18n.Plain(options["picture"]))
		case named && (len(options) > 1 || seeded):
			return env.Usage("nonogram-cli.picture-and-flags")
		case seeded && len(options) == 0:
			options["source"] = gameboard.Endless
		}
		return env.Deal(cmd, g, options)
	}
	return cmd
}

func playFile(cmd *cobra.Command, env *verb.Env, name string) error {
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
	return env.Play(cmd, gameboard.PlayOwn(p))
}
