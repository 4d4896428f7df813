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
	// StartsIn, if not 0, is when the next game starts without those who are not ready.
	StartsIn time.Duration
	// Clock is each player's time for a whole duel, or 0, and Increment what each move adds.
	Clock, Increment time.Duration
	// Fault is why the next game could not be dealt.
	Fault error
	// Displaced is set once another connection has taken this one's seat.
	Displaced bool
}

// A Companion is someone who has a place at a table.
type Companion struct {
	Name      string
	Ready, Me bool
}

// A Presence is how a remote player stands.
type Presence struct {
	// ID is the player's id in the store. A guest has none.
	ID string
	// Away is set while the connection is lost, and Grace is the time left to return.
	Away  bool
	Grace time.Duration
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
	State        game.State
	Score        int
	WantsRematch bool
}
