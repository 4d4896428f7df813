package match

import (
	"time"

	"grille/game"
)

// A Table is what only remote play has to show.
type Table struct {
	// Code is the name that others join by, and Invite the command that does it.
	Code, Invite string
	// Ticket is the code that gives a guest the seat back.
	Ticket string
	// Seats are indexed like the record's Players.
	Seats      []Presence
	Spectators int
	// Waiting is set while there is no game to show. The view then has no state.
	Waiting bool
	// Running is set until the game is over for everyone.
	Running bool
	// Company is who is there for the next game, and Capacity how many may be.
	Company  []Companion
	Capacity int
	// Quorum is how many players a game needs.
	Quorum int
	// StartsIn, if not 0, is when the next game starts without those who are not ready.
	StartsIn time.Duration
	// CutOff, if not 0, is the time on a race's clock at which it ends.
	CutOff time.Duration
	// Clock is each player's time for a whole duel, or 0, and Increment what each move adds.
	Clock, Increment time.Duration
	// Fault is why the next game could not be dealt.
	Fault error
	// Displaced is set once another connection has taken this one's seat.
	Displaced bool
	// Halted is set while the clocks wait for players to come, or to come back after a restart.
	Halted bool
	Rated  bool
	// Tournament is the id of the one that the game counts for, if any.
	Tournament string
	// Chat is what this seat may read, the oldest first.
	Chat []Message
	// Offer is the one that waits for an answer, if any. Declined is the verb
	// of this seat's own, from its refusal until the next move.
	Offer    *Offer
	Declined Verb
}

// An Offer is a Draw, a Takeback or a Reclaim that someone has asked for.
type Offer struct {
	Verb Verb
	Name string
	Mine bool
}

// A Message is a line of chat.
type Message struct {
	// Serial grows with each message of a server.
	Serial int       `json:"serial"`
	At     time.Time `json:"at"`
	// From is the speaker's id.
	From string `json:"from"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
	// Text is what was typed, unless Phrase has the code of a quick phrase.
	Text   string `json:"text,omitempty"`
	Phrase string `json:"phrase,omitempty"`
	// Spectator is set for what was said during a game by someone not playing it.
	Spectator bool `json:"spectator,omitempty"`
}

// A Companion is someone who has a place at a table.
type Companion struct {
	Name           string
	Ready, Me, Bot bool
}

// A Presence is how a remote player stands.
type Presence struct {
	// ID is the player's id in the store. A guest has none.
	ID string
	// Away is set while the connection is lost, and Grace is the time left to return.
	Away  bool
	Grace time.Duration
	// Called is set, with Away, for a player who has not yet come to a game that was made for them.
	Called bool
	// Rating is the player's at a rated table. Once Moved is set it is the new one, Gain above the old.
	Rating, Gain       int
	Provisional, Moved bool
	// Words counts what the player has found in a party.
	Words int
	// Gone is set once the player has left the table for good.
	Gone bool
	// Timed says whether the player has a clock, and Left what is on it.
	Timed bool
	Left  time.Duration
	// Done and Total are the progress of a race.
	Done, Total int
	// Ended is why the player's own race or party is over, if it is, and Elapsed when.
	Ended   Reason
	Elapsed time.Duration
	// State and Score are the player's own, once a race or party has ended for everyone.
	// A racer who has solved the puzzle sees each State before that.
	State        game.State
	Score        int
	WantsRematch bool
}
