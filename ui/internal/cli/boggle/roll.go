package boggle

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/boggle"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
)

func rollCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "roll", Short: "boggle-cli.roll", Args: env.Args(0, 0),
		Example: "  grille boggle roll --dice fr\n  grille boggle roll -n 100 --line | grille boggle solve --count",
	}
	shaker := addShaker(env, cmd)
	count := verb.Count(cmd, "number", "n", 1, "boggle-cli.flag.number")
	asLine := cmd.Flags().Bool("line", false, "boggle-cli.flag.line")
	asJSON, jobs := verb.JSON(cmd), verb.Jobs(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		custom, options, ok := shaker.read()
		if !ok {
			return nil
		}
		first, language := shaker.seed(), round.Language(options, env.Lang)
		return verb.Batch[uint64]{
			Jobs: *jobs, Total: *count, Items: verb.Seeds(first, *count),
			Work: func(ctx context.Context, seed uint64, reply *verb.Reply) {
				b, dice, err := custom.Shake(ctx, options, env.Lang, seed)
				switch {
				case err != nil:
					reply.Unreadable(*asJSON, round.ID, "", err)
				case *asJSON:
					verb.Encode(reply, rolled{faces(b), dice.Strings(language)})
				case *asLine:
					fmt.Fprintln(reply, b.Notation(notationOf(custom, options, env)))
				default:
					printGrid(reply, b, seed != first)
				}
			},
		}.Run(cmd.Context(), env)
	}
	return cmd
}

type rolled struct {
	Board [][]string `json:"board"`
	Dice  []string   `json:"dice"`
}

func faces(b boggle.Board) [][]string {
	height, width := b.Size()
	rows := make([][]string, height)
	for row := range rows {
		for col := range width {
			rows[row] = append(rows[row], b.Face(game.Cell{Row: row, Col: col}))
		}
	}
	return rows
}

func printGrid(reply *verb.Reply, b boggle.Board, afterAnother bool) {
	if afterAnother {
		reply.WriteByte('\n')
	}
	for _, row := range faces(b) {
		line := ""
		for _, face := range row {
			line += fmt.Sprintf("%-3s", face)
		}
		fmt.Fprintln(reply, strings.TrimSpace(line))
	}
}
