// Package match runs one game for its players: history, undo, clock and share
// code. It knows no engine, being handed its rules, and no terminal.
package match

import (
	"crypto/rand"
	"slices"
	"time"

	"grille/game"
)

// Rules are what a match needs to know of a game.
type Rules struct {
	// ID names the game in commands, saves and messages.
	ID string
	// Letter begins the game's share codes.
	Letter byte
	Open   func(puzzle []byte) (game.State, error)
	// Undo says whether moves can be taken back.
	Undo bool
	// Countdown is the wait before the puzzle shows and the clock starts.
	Countdown time.Duration
	// Limit, if set, returns the time allowed in a state, or 0 for no limit.
	Limit func(game.State) time.Duration
	// Score, if set, ranks results by points instead of by time.
	Score func(game.State) int
	// Party, if set, scores the final positions of players who had the same
	// puzzle at a remote table. Without it they race to finish first.
	Party func([]game.State) (scores []int)
	// Fillers, if set, returns the final positions of the computer's players in a
	// party. They are scored with the people's, but hold no seat.
	Fillers func(start game.State, options Options) []game.State
}

// Options are the choices that a game was dealt with, such as its level.
type Options map[string]string

// An Entry is one action: a move and its automatic consequences, undone together.
type Entry struct {
	Seat  int
	At    time.Duration
	Moves []game.Move
}

// A Hint is one that the player took.
type Hint struct {
	Technique string `json:"technique"`
	// Stage is the furthest one seen, from 1 to 3.
	Stage int `json:"stage"`
	// Entry is how many entries had been played.
	Entry int `json:"entry"`
}

// Mistake is the technique of a hint that pointed out a mistake.
const Mistake = "mistake"

// A Player is whoever holds a seat.
type Player struct {
	// Name is empty for a player at this keyboard, and for the computer.
	Name string `json:"name,omitempty"`
	// Number, from 1, stays with a player when a rematch swaps the seats.
	Number   int  `json:"number"`
	Computer bool `json:"computer,omitempty"`
	// Bot marks a remote player who is a program.
	Bot bool `json:"bot,omitempty"`
	// Wins counts the games won in this series.
	Wins int `json:"wins,omitempty"`
}

// A Reason is why a match ended.
type Reason string

// The reasons for an end.
const (
	Played    Reason = "played"
	TimeUp    Reason = "time-up"
	Resigned  Reason = "resigned"
	Forfeited Reason = "forfeited"
	// Agreed is a draw by agreement, and Aborted an end with no result.
	Agreed  Reason = "agreed"
	Aborted Reason = "aborted"
)

// An End is how a match ended.
type End struct {
	Reason Reason
	// Winner is a seat, or [game.NoSeat].
	Winner int
	Score  int
}

// A Record is all there is to a match. Replaying it consults no setting, word
// list or file. Its slices are never changed in place, so copies may share them.
type Record struct {
	ID      string
	Game    string
	Puzzle  []byte
	Options Options
	// Mode groups the results that personal bests compare, such as "9/hard".
	// It is empty for a puzzle of the player's own, which sets no best.
	Mode string
	// Tag names a particular puzzle, such as "picture/cat" or "daily/2026-03-01".
	Tag string
	// Players are indexed by seat.
	Players []Player
	// Draws counts the drawn games of this series.
	Draws int
	// Clock is a duel's time control. No move can be taken back under one.
	Clock   TimeControl
	Entries []Entry
	// Cursor is how many entries stand; the rest can be redone.
	Cursor   int
	Elapsed  time.Duration
	Hints    []Hint
	Assisted bool
	// End is nil while the match is unfinished.
	End *End
}

// NewRecord returns the record of a match yet to begin. With no players
// named, one person holds each seat.
func NewRecord(rules Rules, start game.State, players ...Player) Record {
	if len(players) == 0 {
		players = []Player{{Number: 1}}
		if _, alternating := start.(game.Alternating); alternating {
			players = append(players, Player{Number: 2})
		}
	}
	record := Record{ID: NewID(), Game: rules.ID, Puzzle: start.Puzzle(), Players: players}
	if rules.Limit == nil || rules.Limit(start) > 0 { // with no time to lose, there is nothing to get ready for
		record.Elapsed = -rules.Countdown
	}
	return record
}

// NewID returns an id that no other record has.
func NewID() string { return rand.Text() }

// Rematch returns the next game of a series: the same board, with the seats swapped.
func (r Record) Rematch() Record {
	players := slices.Clone(r.Players)
	slices.Reverse(players)
	return Record{ID: NewID(), Game: r.Game, Puzzle: r.Puzzle, Options: r.Options, Mode: r.Mode, Players: players, Draws: r.Draws, Clock: r.Clock}
}

// People returns the seats that the computer does not hold.
func (r Record) People() []int {
	var seats []int
	for seat, player := range r.Players {
		if !player.Computer {
			seats = append(seats, seat)
		}
	}
	return seats
}
