package nonogram

import (
	"github.com/spf13/cobra"

	"grille/game/nonogram"
	"grille/ui/internal/cli/verb"
)

func generateCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "generate", Short: "nonogram-cli.generate", Args: env.Args(0, 0)}
	size := gridSize{Size: square(15)}
	cmd.Flags().Var(&size, "size", "nonogram-cli.flag.size")
	level := verb.Choice(cmd, "level", string(nonogram.Medium), levelNames(), "nonogram-cli.flag.level")
	seed, colours, write := verb.Seed(cmd), coloursFlag(cmd), formatFlag(env, cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, err := nonogram.Generate(cmd.Context(), nonogram.Recipe{
			Width: size.Width, Height: size.Height, Level: nonogram.Level(*level), Seed: seed(), Colours: int(*colours),
		})
		if err != nil {
			return err
		}
		return write(p)
	}
	return cmd
}
