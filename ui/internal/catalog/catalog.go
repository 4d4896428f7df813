// Package catalog lists the games.
package catalog

import (
	"grille/ui/internal/board"

	"grille/ui/internal/board/boggle"

	"grille/ui/internal/board/morpion"

	"grille/ui/internal/board/nonogram"

	"grille/ui/internal/board/sudoku"
)

// Games returns the games, in the order of the menu.
func Games() board.Games {
	return board.Games{
		sudoku.Game,

		nonogram.Game,

		boggle.Game,

		morpion.Game,
	}
}
