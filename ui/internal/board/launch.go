package board

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// Launch asks the root to play a game on this machine, in place of any in play.
type Launch struct {
	Game string
	// Save, if set, is resumed.
	Save *store.Save
	// Prepare, if set, makes the deal off the loop. An unfinished game with the same tag is resumed instead.
	Prepare func(context.Context) (Deal, error)
	// Otherwise the game deals. Options left out take the player's remembered values.
	Options match.Options
	// Seed, if set, names the same game for everyone, so nothing remembered or solved counts.
	Seed *uint64
}

// DealNew returns the command that starts a new game.
func DealNew(gameID string, options match.Options) tea.Cmd {
	return screen.Tell(Launch{Game: gameID, Options: options})
}

// Prepare returns the command that starts a deal which takes work, behind a page that Esc cancels.
func Prepare(gameID string, work func(context.Context) (Deal, error)) tea.Cmd {
	return screen.Tell(Launch{Game: gameID, Prepare: work})
}

// Start returns the command that starts a deal.
func Start(gameID string, deal Deal) tea.Cmd {
	return Prepare(gameID, func(context.Context) (Deal, error) { return deal, nil })
}

// Resume returns the command that opens a saved game.
func Resume(save store.Save) tea.Cmd { return screen.Tell(Launch{Game: save.Game, Save: &save}) }

// Review asks the root to open the review of a finished game.
type Review struct{ Record match.Record }

// Study asks the root to open a topic of a game's course: its lesson, or else its drills.
type Study struct {
	Game, Topic string
	Lesson      bool
	// Own, if set, is the player's position to drill first.
	Own game.State
}
