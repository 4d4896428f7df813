package cli

import (
	"github.com/spf13/cobra"

	"grille/ui/internal/board"
	"grille/ui/internal/cli/boggle"
	"grille/ui/internal/cli/morpion"
	"grille/ui/internal/cli/nonogram"
	"grille/ui/internal/cli/sudoku"
	"grille/ui/internal/cli/verb"
)

type sourceMaker func(*verb.Env, *board.Game, *cobra.Command) verb.PrintSource

// extras are what a game may add to the command line: a command with verbs of
// its own, and a part in "grille print". A game needs neither.
type extras struct {
	command func(*verb.Env, *board.Game) *cobra.Command
	source  sourceMaker
}

func extrasOf(g *board.Game) extras {
	return map[string]extras{
		"sudoku":   {sudoku.Command, sudoku.PrintSource},
		"nonogram": {nonogram.Command, nonogram.PrintSource},
		"boggle":   {boggle.Command, boggle.PrintSource},
		"morpion":  {command: morpion.Command},
	}[g.ID]
}

func gameCommand(env *verb.Env, g *board.Game) *cobra.Command {
	if own := extrasOf(g).command; own != nil {
		return own(env, g)
	}
	return env.GameCommand(g)
}
