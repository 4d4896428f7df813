package app

import (
	"grille/ui/internal/store"
)

// A gated is a player whose new games a server may refuse.
type gated struct {
	*store.Player
	gate func() error
}

// MayStart implements [play.Gate].
func (g gated) MayStart() error {
	if g.gate == nil {
		return nil
	}
	return g.gate()
}
