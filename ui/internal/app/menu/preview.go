package menu

import (
	"slices"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

// Sample returns the preview of a game that has not begun, with the options of a form that was read.
func Sample(env *screen.Env, g *board.Game, form *option.Form) func(width, height int) string {
	return Preview(env, g, form.Values(), nil)
}

// usual is the preview of the options that the player last chose. It reads them only if it is drawn.
func usual(env *screen.Env, g *board.Game) func(width, height int) string {
	return func(width, height int) string { return Sample(env, g, remembered(env, g))(width, height) }
}

// mosaic returns a preview of all the games, two by two, for a window that is large enough.
func mosaic(env *screen.Env, games board.Games) func(width, height int) string {
	return func(width, height int) string {
		const leastWidth, leastHeight = 30, 13
		width, height = width/2, height/((len(games)+1)/2)
		if width < leastWidth || height < leastHeight {
			return ""
		}
		var rows []string
		for pair := range slices.Chunk(games, 2) {
			var tiles []string
			for _, g := range pair {
				tiles = append(tiles, lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, Preview(env, g, nil, nil)(width-2, height-1)))
			}
			rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, tiles...))
		}
		return lipgloss.JoinVertical(lipgloss.Left, rows...)
	}
}

// Preview returns the preview of a position.
func Preview(env *screen.Env, g *board.Game, options match.Options, position game.State) func(width, height int) string {
	return func(width, height int) string {
		return g.Preview(env, g.Form(env.Lang, options), position, board.Size{Width: width, Height: height})
	}
}

// positionOf returns where a record stands, or nil if it cannot be replayed.
func positionOf(g *board.Game, record match.Record) game.State {
	view, err := match.Replay(g.Rules, record)
	if err != nil {
		return nil
	}
	return view.State
}
