package club

import (
	"maps"
	"time"

	"grille/ui/internal/match"
)

// Terms are what players agree to play.
type Terms struct {
	Game    string        `json:"game"`
	Options match.Options `json:"options"`
	Mode    string        `json:"mode"`
	// Puzzle is the first one, which is a duel's empty board. Lang is the language that others are dealt in.
	Puzzle []byte            `json:"puzzle"`
	Lang   string            `json:"lang"`
	Clock  match.TimeControl `json:"clock"`
	Rated  bool              `json:"rated,omitempty"`
	// Wish is the options as the player chose them. Options also have the facts of the first deal, which no other shares.
	Wish match.Options `json:"-"`
}

// Meet reports whether two players want the same game. In two languages one
// wish can be two games, as when each wants the words of their own.
func (t Terms) Meet(other Terms) bool {
	return t.Game == other.Game && maps.Equal(t.Wish, other.Wish) && (t.Lang == other.Lang || t.Mode == other.Mode) &&
		t.Clock == other.Clock && t.Rated == other.Rated
}

// A Challenge proposes a game to a player. One made to nobody is a seek, which anyone may take.
type Challenge struct {
	ID   string `json:"id"`
	From Who    `json:"from"`
	To   Who    `json:"to"`
	Terms
	// Private keeps its table out of the lobby.
	Private  bool      `json:"private,omitempty"`
	Expires  time.Time `json:"expires"`
	Declined bool      `json:"declined,omitempty"`
}

// Seek reports whether anyone may take the challenge.
func (c Challenge) Seek() bool { return c.To.ID == "" }
