package engine

import (
	"slices"
	"time"

	"grille/ui/internal/match"
)

// A Save is an unfinished game.
type Save struct {
	match.Record
	Updated time.Time
	// Revision counts the changes other than the clock's.
	Revision int
	// Begun is set if the game has entries, even when they were not read.
	Begun bool
}

// An Outcome is how a game went for the player.
type Outcome string

// A Result is a finished game.
type Result struct {
	// ID is never given to another game. Until the result is committed it is a
	// negative, provisional one, which goes on working afterwards.
	ID        int64
	Game      string
	Options   match.Options
	Mode, Tag string
	Finished  time.Time
	// Day is the date on the player's calendar at the time, as 2026-03-01.
	Day     string
	Elapsed time.Duration
	Score   int
	Outcome Outcome
	// Opponent is the id of the other player of a remote duel.
	Opponent string
	Hints    []match.Hint
	Assisted bool

	// Puzzle is nil for a game with no replay. It, Moves and Seat are read only for the history.
	Puzzle []byte
	// Moves counts the entries that stood at the end: the steps of the replay.
	Moves int
	// Seat is the player's own, or game.NoSeat when they held several.
	Seat int
	// Record is the whole game. Lists of results leave it out.
	Record *match.Record
}

// A Filter chooses among a player's results. A field left empty chooses all.
type Filter struct {
	Player, Game   string
	Mode, Opponent *string
	Tagged         bool
	// Except are ids to leave out, lasting or provisional.
	Except []int64
	// History asks for each result's Puzzle, Moves and Seat too.
	History bool
}

// Keeps reports whether the filter chooses one of its player's results.
func (f Filter) Keeps(r Result) bool {
	return (f.Game == "" || f.Game == r.Game) && (f.Mode == nil || *f.Mode == r.Mode) &&
		(f.Opponent == nil || *f.Opponent == r.Opponent) && (!f.Tagged || r.Tag != "") && !slices.Contains(f.Except, r.ID)
}

// A Room is a game under way at a remote table, kept so that it outlives the server.
type Room struct {
	ID      string `json:"-"`
	Game    string `json:"game"`
	Code    string `json:"code"`
	Private bool   `json:"private,omitempty"`
	Lang    string `json:"lang"`
	// Clock and Increment are a duel's time control, in milliseconds.
	Clock     int64         `json:"clock,omitempty"`
	Increment int64         `json:"increment,omitempty"`
	Puzzle    []byte        `json:"puzzle"`
	Options   match.Options `json:"options"`
	Mode      string        `json:"mode"`
	Draws     int           `json:"draws,omitempty"`
	Rated     bool          `json:"rated,omitempty"`
	// Tournament is the id of the one that the game counts for, if any.
	Tournament string `json:"tournament,omitempty"`
	// Began is when a correspondence game's clock stood at zero, in Unix milliseconds.
	Began int64 `json:"began,omitempty"`
	// Sitters are indexed by seat.
	Sitters []Sitter `json:"sitters"`
	// Matches have only what changes in play: entries, cursor, time used and end.
	// They are read with the room, and written one by one.
	Matches []match.Record `json:"-"`
}

// A Sitter is whoever holds a seat in a room.
type Sitter struct {
	match.Player
	ID     string `json:"id"`
	Ticket string `json:"ticket,omitempty"`
	// Origin is a digest of a guest's address, and User the name that they logged in with.
	Origin string `json:"origin,omitempty"`
	User   string `json:"user,omitempty"`
}
