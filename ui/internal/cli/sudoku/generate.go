package sudoku

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/cli/verb"
)

func generateCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "generate", Short: "sudoku-coach.generate", Long: "sudoku-coach.generate.long", Args: env.Args(0, 0),
		Example: "  grille sudoku generate -n 10 --level hard\n  grille sudoku generate --size 16 --seed 7\n  grille sudoku generate --technique x-wing\n" +
			"  grille sudoku generate --variant killer --level hard",
	}
	var levelNames, sizeNames []string
	for _, level := range sudoku.Levels() {
		levelNames = append(levelNames, string(level))
	}
	for _, size := range sudoku.Sizes() {
		sizeNames = append(sizeNames, strconv.Itoa(size))
	}
	count := verb.Count(cmd, "count", "n", 1, "sudoku-coach.generate.count")
	level := verb.Choice(cmd, "level", "", levelNames, "sudoku-coach.generate.level")
	size := verb.Choice(cmd, "size", "", sizeNames, "sudoku-coach.generate.size")
	variant := variantFlag(cmd)
	technique := techniqueFlag(env, cmd, "technique", "sudoku-coach.generate.technique")
	seed, asJSON, jobs := verb.Seed(cmd), verb.JSON(cmd), verb.Jobs(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		recipe := sudoku.Recipe{Level: sudoku.Level(*level), Variant: *variant, Seed: seed()}
		if recipe.Technique, err = technique(); err != nil {
			return err
		}
		recipe.Models = levels.SudokuDrills(recipe.Technique)
		if recipe.Size, _ = strconv.Atoi(*size); *size == "" && len(recipe.Models) > 0 {
			// The large subsets do not fit the usual grid.
			recipe.Size = recipe.Models[0].Size()
		}
		// The first puzzle shows that the recipe can be met, and is a model for the rest.
		first, err := sudoku.Generate(cmd.Context(), recipe)
		if err != nil {
			return env.InFile("sudoku", "", err)
		}
		recipe.Models = append(recipe.Models, first)
		return verb.Batch[uint64]{
			Jobs: *jobs, Total: *count, Items: verb.Seeds(recipe.Seed, *count),
			Work: func(ctx context.Context, seed uint64, reply *verb.Reply) {
				puzzle, err, recipe := first, error(nil), recipe
				if seed != recipe.Seed {
					recipe.Seed = seed
					puzzle, err = sudoku.Generate(ctx, recipe)
				}
				switch {
				case err != nil:
					reply.Warn(verb.Unsolved, "sudoku", "", err)
				case recipe.Variant != "":
					reply.WriteString(sudoku.NewRecord(puzzle, puzzle, nil).FPuzzles() + "\n")
				case *asJSON:
					verb.Encode(reply, map[string]string{"puzzle": puzzle.String()})
				default:
					reply.WriteString(puzzle.String() + "\n")
				}
			},
		}.Run(cmd.Context(), env)
	}
	return cmd
}
