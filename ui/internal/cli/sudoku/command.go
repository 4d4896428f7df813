// Package sudoku is the sudoku command and its verbs.
package sudoku

import (
	"github.com/spf13/cobra"

	"grille/ui/internal/board"
	"grille/ui/internal/cli/verb"
)

// Command returns "grille sudoku".
func Command(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := playCommand(env, g)
	cmd.AddCommand(solveCommand(env))
	cmd.AddCommand(checkCommand(env))
	cmd.AddCommand(explainCommand(env), rateCommand(env), generateCommand(env), techniquesCommand(env))
	return cmd
}
