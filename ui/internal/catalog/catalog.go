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
func Games() []*board.Game {
	return []*board.Game{
		sudoku.Game,
		nonogram.Game,
		boggle.Game,
		morpion.Game,
	}
}

// Find returns the game that has an id, or nil.
func Find(id string) *board.Game {
	for _, g := range Games() {
		if g.ID == id {
			return g
		}
	}
	return nil
}
