package tables

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// The columns of a result, those that the history adds, and the rest of a whole game.
const (
	resultColumns  = "id, game, options, mode, tag, finished, day, elapsed, score, outcome, opponent, hints, assisted"
	historyColumns = resultColumns + ", puzzle, coalesce(cursor, 0), coalesce(seat, -1)"
	replayColumns  = historyColumns + `, coalesce(match, ''), players, coalesce(draws, 0), coalesce(clock, 0), coalesce(increment, 0),
		coalesce(ended, ''), coalesce(winner, -1), entries`
	withReplays = " FROM results LEFT JOIN replays ON result = id"
)

// A resultScanner reads rows into one result. Equal options and hints are decoded once and shared.
type resultScanner struct {
	result               engine.Result
	rawOptions, rawHints string
	finished, elapsed    int64
	targets              []any
	options              decoded[match.Options]
	hints                decoded[[]match.Hint]
}

func newResultScanner(history bool) *resultScanner {
	s := &resultScanner{options: decoded[match.Options]{}, hints: decoded[[]match.Hint]{}}
	r := &s.result
	s.targets = []any{&r.ID, &r.Game, &s.rawOptions, &r.Mode, &r.Tag, &s.finished, &r.Day, &s.elapsed, &r.Score,
		(*string)(&r.Outcome), &r.Opponent, &s.rawHints, &r.Assisted}
	if history {
		s.targets = append(s.targets, &r.Puzzle, &r.Moves, &r.Seat)
	}
	return s
}

func (s *resultScanner) scan(rows *sql.Rows) (engine.Result, error) {
	err := rows.Scan(s.targets...)
	r := s.result
	r.Finished, r.Elapsed = time.UnixMilli(s.finished), milliseconds(s.elapsed)
	r.Options, r.Hints = s.options.of(s.rawOptions), s.hints.of(s.rawHints)
	return r, err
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

func (r reader) Results(f engine.Filter) (results []engine.Result, err error) {
	statement := "SELECT " + resultColumns + " FROM results"
	if f.History {
		statement = "SELECT " + historyColumns + withReplays
	}
	statement += " WHERE player = ?"
	args := []any{f.Player}
	and := func(condition, value string) { statement, args = statement+" AND "+condition, append(args, value) }
	if f.Game != "" {
		and("game = ?", f.Game)
	}
	if f.Mode != nil {
		and("mode = ?", *f.Mode)
	}
	if f.Opponent != nil {
		and("opponent = ?", *f.Opponent)
	}
	if f.Tagged {
		and("tag > ?", "")
	}
	if len(f.Except) > 0 {
		ids := strings.ReplaceAll(strings.Trim(fmt.Sprint(f.Except), "[]"), " ", ", ")
		statement += " AND id NOT IN (" + ids + ") AND coalesce(provisional, 0) NOT IN (" + ids + ")"
	}
	scanner := newResultScanner(f.History)
	err = r.each(func(rows *sql.Rows) error {
		result, err := scanner.scan(rows)
		if len(results) == cap(results) {
			results = slices.Grow(results, 2*len(results)) // append alone would copy a long list five times over
		}
		results = append(results, result)
		return err
	}, statement+" ORDER BY id", args...)
	return results, err
}

func (r reader) Result(player string, id int64) (found *engine.Result, err error) {
	var record match.Record
	var end match.End
	var players, entries []byte
	var clock, increment int64
	scanner := newResultScanner(true)
	scanner.targets = append(scanner.targets, &record.ID, &players, &record.Draws, &clock, &increment, (*string)(&end.Reason), &end.Winner, &entries)
	err = r.each(func(rows *sql.Rows) error {
		result, err := scanner.scan(rows)
		if found = &result; err != nil || result.Puzzle == nil {
			return err
		}
		if record.Entries, err = decodeEntries(entries); err != nil || json.Unmarshal(players, &record.Players) != nil ||
			result.Moves < 0 || result.Moves > len(record.Entries) {
			return engine.ErrDamaged
		}
		record.Game, record.Puzzle, record.Options, record.Mode, record.Tag = result.Game, result.Puzzle, result.Options, result.Mode, result.Tag
		record.Cursor, record.Elapsed, record.Hints, record.Assisted = result.Moves, result.Elapsed, result.Hints, result.Assisted
		record.Clock, record.End, end.Score = timeControl(clock, increment), &end, result.Score
		result.Record = &record
		return nil
	}, "SELECT "+replayColumns+withReplays+" WHERE player || '' = ?1 AND (id = ?2 OR provisional = ?2)", player, id)
	return found, err
}

func (w writer) AddResult(player string, r engine.Result) error {
	err := w.exec(`INSERT INTO results (player, game, options, mode, tag, finished, day, elapsed, score, outcome, opponent, hints, assisted, provisional)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		player, r.Game, asJSON(r.Options), r.Mode, r.Tag, r.Finished.UnixMilli(), r.Day,
		r.Elapsed.Milliseconds(), r.Score, r.Outcome, r.Opponent, asJSON(r.Hints), r.Assisted, r.ID)
	if err != nil || r.Record == nil {
		return err
	}
	record := r.Record
	return w.exec("INSERT INTO replays VALUES ((SELECT id FROM results WHERE provisional = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		r.ID, record.ID, r.Seat, record.Cursor, append([]byte{}, record.Puzzle...), asJSON(record.Players), record.Draws, record.Clock.Base.Milliseconds(),
		record.Clock.Increment.Milliseconds(), record.End.Reason, record.End.Winner, encodeEntries(record.Entries))
}

func (w writer) DeleteResult(player string, id int64) error {
	// The || keeps the planner off the player's index, which would visit all their results.
	return w.exec("DELETE FROM results WHERE player || '' = ?1 AND (id = ?2 OR provisional = ?2)", player, id)
}
