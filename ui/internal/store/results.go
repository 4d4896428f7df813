package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"grille/game"
	"grille/ui/internal/match"
)

// An Outcome is how a game went for the player.
type Outcome string

// The outcomes. Finished is for a game with no opponent, or with both sides at one keyboard.
const (
	Finished Outcome = "finished"
	Won      Outcome = "won"
	Lost     Outcome = "lost"
	Drawn    Outcome = "drawn"
)

// A Result is a finished game.
type Result struct {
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
}

// ResultOf returns the result of an ended match for the holder of some seats.
func ResultOf(r match.Record, seats []int, now time.Time) Result {
	result := Result{
		Game: r.Game, Options: r.Options, Mode: r.Mode, Tag: r.Tag, Finished: now, Day: now.Format(time.DateOnly),
		Elapsed: r.Elapsed, Score: r.End.Score, Hints: r.Hints, Assisted: r.Assisted,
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

// AddResult stores the result of a game that had no slot.
func (p *Player) AddResult(r Result) {
	p.store.enqueue(write{run: func(tx *sql.Tx) error { return insertResult(tx, p.id, r) }})
}

func insertResult(tx *sql.Tx, player string, r Result) error {
	_, err := tx.Exec("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		player, r.Game, asJSON(r.Options), r.Mode, r.Tag, r.Finished.UnixMilli(), r.Day,
		r.Elapsed.Milliseconds(), r.Score, r.Outcome, r.Opponent, asJSON(r.Hints), r.Assisted)
	return err
}

// Results returns all the player's results, the oldest first. Equal options and
// hints are decoded once and shared, so they must not be changed.
func (p *Player) Results() ([]Result, error) {
	var results []Result
	options, hints := decoded[match.Options]{}, decoded[[]match.Hint]{}
	err := p.store.query(func(rows *sql.Rows) error {
		var r Result
		var rawOptions, rawHints string
		var finished, elapsed int64
		err := rows.Scan(&r.Game, &rawOptions, &r.Mode, &r.Tag, &finished, &r.Day, &elapsed, &r.Score,
			(*string)(&r.Outcome), &r.Opponent, &rawHints, &r.Assisted)
		r.Finished, r.Elapsed = time.UnixMilli(finished), milliseconds(elapsed)
		r.Options, r.Hints = options.of(rawOptions), hints.of(rawHints)
		results = append(results, r)
		return err
	}, `SELECT game, options, mode, tag, finished, day, elapsed, score, outcome, opponent, hints, assisted
		FROM results WHERE player = ? ORDER BY id`, p.id)
	return results, err
}

type decoded[T match.Options | []match.Hint] map[string]T

func (d decoded[T]) of(text string) T {
	value, known := d[text]
	if !known {
		_ = json.Unmarshal([]byte(text), &value) // a result is worth showing without them
		d[text] = value
	}
	return value
}

// A Best is a player's records in one mode of a game, assisted games apart.
type Best struct {
	Games int
	Time  time.Duration
	Score int
}

// Best returns the player's records in a mode.
func (p *Player) Best(gameID, mode string) Best {
	var best Best
	var elapsed int64
	// With none read, the next result counts as the first.
	_ = p.store.query(func(rows *sql.Rows) error { return rows.Scan(&best.Games, &elapsed, &best.Score) },
		`SELECT count(*), ifnull(min(elapsed), 0), ifnull(max(score), 0) FROM results
		WHERE player = ? AND game = ? AND mode = ? AND outcome = ? AND NOT assisted`, p.id, gameID, mode, Finished)
	best.Time = milliseconds(elapsed)
	return best
}

// A Solved is the player's record on a tagged puzzle.
type Solved struct {
	// Assisted is set if every finish was. Time is the best of the others, if any.
	Assisted bool
	Time     time.Duration
}

// Solved returns the tagged puzzles of a game that the player has finished.
func (p *Player) Solved(gameID string) map[string]Solved {
	solved := map[string]Solved{}
	// What cannot be read shows as unsolved.
	_ = p.store.query(func(rows *sql.Rows) error {
		var tag string
		var assisted bool
		var elapsed int64
		err := rows.Scan(&tag, &assisted, &elapsed)
		solved[tag] = Solved{assisted, milliseconds(elapsed)}
		return err
	}, `SELECT tag, min(assisted), ifnull(min(elapsed) FILTER (WHERE NOT assisted), min(elapsed)) FROM results
		WHERE player = ? AND game = ? AND tag > '' GROUP BY tag`, p.id, gameID)
	return solved
}
