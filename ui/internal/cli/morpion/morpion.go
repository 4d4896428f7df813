// Package morpion is the command "grille morpion", and its verbs.
package morpion

import (
	"strconv"

	"github.com/spf13/cobra"

	"grille/game/morpion"
	"grille/ui/internal/board"
	duel "grille/ui/internal/board/morpion"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/gomocup"
)

// Command returns the command that plays morpion, with its verbs.
func Command(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use: "morpion", Short: "morpion-cli.play", Long: "morpion-cli.play.long", Args: env.Args(0, 0),
		Example: "  grille morpion --opponent human\n  grille morpion --board 15x15 --opponent master --first computer\n" +
			"  grille morpion --board 9x7 --align 4",
	}
	cmd.Flags().String("board", "", "morpion-cli.flag.board")
	align := verb.Count(cmd, "align", "", 0, "morpion-cli.flag.align")
	verb.Choice(cmd, "opponent", "", duel.Opponents(), "morpion-cli.flag.opponent")
	verb.Choice(cmd, "first", "", duel.Starters(), "morpion-cli.flag.first")
	verb.Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options := verb.Given(cmd, "board", "align", "opponent", "first")
		_, sized := options["board"]
		if !sized && *align > 0 {
			options["board"], sized = duel.BoardFor(*align), true
		}
		if _, err := duel.ReadRules(options["board"], options["align"]); sized && err != nil {
			return err
		}
		return env.Deal(cmd, g, options)
	}
	cmd.AddCommand(solveCommand(env), engineCommand(env))
	return cmd
}

func engineCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "engine", Short: "morpion-cli.engine", Long: "morpion-cli.engine.long", Args: env.Args(0, 0),
		Example: `  printf 'START 15\nINFO timeout_turn 200\nTURN 7,7\n' | grille morpion engine`,
	}
	level := verb.Choice(cmd, "level", string(morpion.Master), names(morpion.Ladder()), "morpion-cli.flag.level")
	seed := verb.Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		engine := gomocup.Engine{Level: morpion.Level(*level), Seed: seed(), Version: cmd.Root().Annotations["version"]}
		return engine.Serve(cmd.Context(), env.In, env.Out)
	}
	return cmd
}

func names[T ~string](values []T) (texts []string) {
	for _, value := range values {
		texts = append(texts, string(value))
	}
	return texts
}

// lengthOf returns --align as ReadRules takes it.
func lengthOf(align int) string {
	if align == 0 {
		return ""
	}
	return strconv.Itoa(align)
}
