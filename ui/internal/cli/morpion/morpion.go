// Package morpion is the command "grille morpion", and its verbs.
package morpion

import (
	"io"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/game/morpion"
	"grille/ui/internal/board"
	duel "grille/ui/internal/board/morpion"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/gomocup"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// Command returns the command that plays morpion, with its verbs.
func Command(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := env.GameCommand(g)
	cmd.Use, cmd.Short, cmd.Long, cmd.Args = "morpion [FILE]", "morpion-cli.play", "morpion-cli.play.long", env.Args(0, 1)
	cmd.Example = "  grille morpion --opponent human\n  grille morpion --board 9x7 --align 4\n" +
		"  grille morpion --rule renju --opening swap2 --clock 3+2\n  grille morpion game.sgf"
	deal := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return deal(cmd, args)
		}
		return openRecord(env, cmd, g, args[0])
	}
	cmd.AddCommand(solveCommand(env), engineCommand(env))
	return cmd
}

// openRecord opens a file in the review. The flags say what a list of moves cannot.
func openRecord(env *verb.Env, cmd *cobra.Command, g *board.Game, name string) error {
	given := option.Given(cmd.Flags())
	read := g.Read(g.Form(env.Lang, given))
	if read.Err != nil {
		return read.Err
	}
	sides, _ := board.ParseSize(given["board"]) // none when it is not given
	align, _ := strconv.Atoi(given["align"])
	options := morpion.ReadOptions{Width: sides.Width, Height: sides.Height, Align: align, Rule: morpion.Rule(strings.ToLower(given["rule"]))}
	record, err := verb.Read(env, g.ID, name, func(r io.Reader) (morpion.Record, error) { return morpion.ReadRecord(r, options) })
	if err != nil {
		return err
	}
	return env.Interface(cmd, func(s *screen.Env, _ *store.Player) (tea.Cmd, error) { return duel.OpenRecord(s, record) })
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
