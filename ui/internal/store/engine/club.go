package engine

import (
	"time"

	"grille/ui/internal/club"
)

// A ClubReader is the part of a [Reader] that only a server uses.
type ClubReader interface {
	// Namesakes returns the names that have a skeleton, and those whose skeleton is yet to be worked out.
	Namesakes(skeleton string) ([]club.Who, error)
	// Owner returns the player that a key is linked to, or "", and Keys those linked to a player.
	Owner(key string) (string, error)
	Keys(player string) ([]string, error)
	// Ratings returns all the ratings that a player has had, by kind and then from the first.
	Ratings(player string) ([]RatingPoint, error)
	// Rating returns a player's latest in a kind, with no Games if there is none.
	Rating(player, kind string) (RatingPoint, error)
	// Rated reports whether a match has moved any rating.
	Rated(match string) (bool, error)
	// Leaders returns the latest ratings of the players who have names, by kind and then from the highest.
	Leaders() ([]Leader, error)
	// Solvers returns the results of the players who have names on a tagged puzzle, the oldest first.
	Solvers(game, tag string) ([]Solver, error)
	Tournaments() ([]club.Tournament, error)
}

// A ClubTx is the part of a [Tx] that only a server uses.
type ClubTx interface {
	// Rename does nothing if the player has no name, or the folded name another holder.
	Rename(player, name, folded, skeleton string) error
	// Link gives a key to a player, and Unlink takes it back.
	Link(key, player string, at time.Time) error
	Unlink(key, player string) error
	AddRating(player, match string, point RatingPoint) error
	PutTournament(club.Tournament) error
	DeleteTournament(id string) error
	// Erase deletes what Forget leaves of a player: name, keys, ratings, and their id in others' results.
	Erase(player string) error
}

// BotSetting is not empty for a player who is a program.
const BotSetting = "club.bot"

// A RatingPoint is a player's rating after a game.
type RatingPoint struct {
	Kind string    `json:"kind"`
	At   time.Time `json:"at"`
	club.Rating
	// Games counts the player's rated games of the kind, this one included.
	Games int `json:"games"`
}

// A Leader is a player's latest rating in a kind.
type Leader struct {
	club.Who
	RatingPoint
}

// A Solver is a player's result on a tagged puzzle.
type Solver struct {
	club.Who
	Mode     string
	Elapsed  time.Duration
	Score    int
	Outcome  Outcome
	Assisted bool
}
