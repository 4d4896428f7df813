package match

import (
	"slices"
	"time"

	"grille/game"
)

// A Seat is all that the play page knows of a match, local or remote.
type Seat interface {
	// View returns what this seat sees now.
	View() View
	// Do carries out an action, or refuses it with a [game.Error].
	Do(Action) error
	// Changed yields after another seat has changed the view. Changes in quick
	// succession yield once, and nobody ever waits for it to be read.
	Changed() <-chan struct{}
	// Leave gives the seat up for now.
	Leave()
}

// A Verb is a kind of action, and a set of them when several are or-ed.
type Verb uint32

// The verbs.
const (
	// Play makes Moves as one entry.
	Play Verb = 1 << iota
	// Extend adds Moves to the seat's last entry, as a drag does.
	Extend
	Undo
	Redo
	// Seek moves the cursor to To, keeping the entries for Redo.
	Seek
	Pause
	Resume
	// Assist marks the match as assisted, and notes Hint if it names a technique.
	Assist
	Resign
	// Rematch tells a remote table that the player is ready for its next game.
	Rematch
	// Say adds Text, or Phrase, to a remote table's chat.
	Say
	// Draw and Takeback are offers to the opponent at a remote table.
	Draw
	Takeback
	// Reclaim asks for the seat of a guest who was cut off, and who this spectator seems to be.
	Reclaim
	// Accept and Decline answer the table's offer.
	Accept
	Decline
	// Abort ends a remote duel with no result, before both have moved.
	Abort
)

// An Action is something that a seat does.
type Action struct {
	Verb         Verb
	Moves        []game.Move
	To           int
	Hint         Hint
	Text, Phrase string
}

// The codes of the errors that a seat returns, beside the engine's own.
const (
	NotYourTurn   = "not-your-turn"
	NothingToUndo = "nothing-to-undo"
	NothingToRedo = "nothing-to-redo"
	NotNow        = "not-now"
)

// A View is a snapshot of a match from one seat.
type View struct {
	// Record holds the options, players, entries and end. Its Elapsed is the
	// time used at this instant, and is negative during the countdown.
	Record
	// State is the position at the cursor, and History[i] the one after i entries.
	State   game.State
	History []game.State
	// Version changes whenever the position does.
	Version int
	// Mine are the seats that this one plays: both at a shared keyboard, none for a spectator.
	Mine []int
	// Open are the verbs that Do would accept.
	Open Verb
	// Limit is the time allowed in all, or 0.
	Limit  time.Duration
	Paused bool
	// Table is nil in local play.
	Table *Table
}

// Can reports whether a verb is open.
func (v View) Can(verb Verb) bool { return v.Open&verb != 0 }

// Over reports whether the match has ended.
func (v View) Over() bool { return v.End != nil }

// Holds reports whether a seat is one of this view's own.
func (v View) Holds(seat int) bool { return slices.Contains(v.Mine, seat) }

// Left returns the time left before the limit.
func (v View) Left() time.Duration { return max(v.Limit-max(v.Elapsed, 0), 0) }

// LastWhere returns the latest cursor, up to the present one, whose position
// is sound, or 0 when none is.
func (v View) LastWhere(sound func(game.State) bool) int {
	cursor := v.Cursor
	for cursor > 0 && !sound(v.History[cursor]) {
		cursor--
	}
	return cursor
}
