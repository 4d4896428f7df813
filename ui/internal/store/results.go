package store

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

type (
	// A Result is a finished game.
	Result = engine.Result
	// An Outcome is how a game went for the player.
	Outcome = engine.Outcome
)

// The outcomes. Finished is for a game with no opponent, or with both sides at one keyboard.
const (
	Finished Outcome = "finished"
	Won      Outcome = "won"
	Lost     Outcome = "lost"
	Drawn    Outcome = "drawn"
)

// The codes of the errors of [Player.Replay].
const (
	NoReplay   = "no-replay"
	NoSuchGame = "no-such-game"
)

// ResultOf returns the result of an ended match for the holder of some seats.
func ResultOf(r match.Record, seats []int, now time.Time) Result {
	result := Result{
		Game: r.Game, Options: r.Options, Mode: r.Mode, Tag: r.Tag, Finished: now, Day: now.Format(time.DateOnly),
		Elapsed: r.Elapsed, Score: r.End.Score, Hints: r.Hints, Assisted: r.Assisted,
		Puzzle: r.Puzzle, Moves: r.Cursor, Seat: game.NoSeat, Record: &r,
	}
	if len(seats) == 1 {
		result.Seat = seats[0]
	}
	switch {
	case len(r.Players) == 1 || len(seats) != 1:
		result.Outcome = Finished
	case r.End.Winner == game.NoSeat:
		result.Outcome = Drawn
	case r.End.Winner == seats[0]:
		result.Outcome = Won
	default:
		result.Outcome = Lost
	}
	return result
}

// AddResult stores the result of a game that had no slot. One from [ResultOf] can be replayed.
func (p *Player) AddResult(r Result) { p.store.enqueue(finishingOf(p.id, r)) }

type finishing struct {
	player string
	result Result
}

func finishingOf(player string, r Result) finishing {
	r.ID = -1 - rand.Int64N(math.MaxInt64)
	return finishing{player, r}
}

func (f finishing) key() key { return key{player: f.player} }

func (f finishing) lesson() lesson {
	if f.result.Record != nil {
		return lessonOf(f.player, *f.result.Record)
	}
	return lessonOf(f.player, match.Record{Game: f.result.Game, Tag: f.result.Tag})
}

func (f finishing) apply(c *commit) error {
	result := f.result
	// Checked here as well as when a game is dealt, for a puzzle that was open twice at once.
	if r := result.Record; r != nil && len(r.Players) == 1 && !result.Assisted {
		var err error
		if result.Assisted, err = c.Knows(f.player, r.Game, digest(r.Puzzle)); err != nil {
			return err
		}
	}
	if err := c.AddResult(f.player, result); err != nil {
		return err
	}
	return f.lesson().apply(c)
}

// Delete removes a finished game from the history and the statistics.
func (p *Player) Delete(id int64) { p.store.enqueue(deleting{p.id, id}) }

type deleting struct {
	player string
	id     int64
}

func (d deleting) key() key              { return key{player: d.player} }
func (d deleting) apply(c *commit) error { return c.DeleteResult(d.player, d.id) }

// results returns the results that a filter chooses, the oldest first.
func (p *Player) results(filter engine.Filter) ([]Result, error) {
	queued, forgotten := p.overlay()
	filter.Player = p.id
	for _, d := range changesIn[deleting](queued) {
		filter.Except = append(filter.Except, d.id)
	}
	var latest []Result
	for _, f := range changesIn[finishing](queued) {
		if f.result.Record = nil; filter.Keeps(f.result) {
			latest = append(latest, f.result)
		}
	}
	if forgotten {
		return latest, nil
	}
	for _, r := range latest {
		filter.Except = append(filter.Except, r.ID) // it may have been committed since
	}
	stored, err := p.store.db.Results(filter)
	return append(stored, latest...), p.store.noticed(err)
}

// Results returns all the player's results for statistics, the oldest first. Equal
// options and hints are decoded once and shared, so they must not be changed.
func (p *Player) Results() ([]Result, error) { return p.results(engine.Filter{}) }

// History is Results with each game's Puzzle, Moves and Seat, the latest first.
func (p *Player) History() ([]Result, error) {
	results, err := p.results(engine.Filter{History: true})
	slices.Reverse(results)
	return results, err
}

// Replay returns a finished game whole. That of a race or a party has the
// player's own entries, and all the players.
func (p *Player) Replay(id int64) (match.Record, error) {
	queued, forgotten := p.overlay()
	found, err := p.store.db.Result(p.id, id)
	if forgotten {
		found = nil
	}
	for _, f := range changesIn[finishing](queued) {
		if f.result.ID == id {
			found, err = &f.result, nil
		}
	}
	switch {
	case p.store.noticed(err) != nil:
		return match.Record{}, err
	case found == nil || slices.Contains(changesIn[deleting](queued), deleting{p.id, id}):
		return match.Record{}, &game.Error{Code: NoSuchGame}
	case found.Record == nil:
		return match.Record{}, &game.Error{Code: NoReplay}
	}
	return *found.Record, nil
}
