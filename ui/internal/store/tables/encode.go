package tables

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

type storedEntry struct {
	Seat  int    `json:"seat"`
	At    int64  `json:"at"`
	Moves string `json:"moves"`
}

func entryToStore(entry match.Entry) storedEntry {
	moves := make([]string, len(entry.Moves))
	for i, move := range entry.Moves {
		moves[i] = string(move)
	}
	return storedEntry{entry.Seat, entry.At.Milliseconds(), strings.Join(moves, " ")}
}

func encodeEntries(entries []match.Entry) string {
	stored := make([]storedEntry, len(entries))
	for i, entry := range entries {
		stored[i] = entryToStore(entry)
	}
	return asJSON(stored)
}

func decodeEntries(text []byte) (entries []match.Entry, err error) {
	var stored []storedEntry
	err = json.Unmarshal(text, &stored)
	for _, e := range stored {
		entry := match.Entry{Seat: e.Seat, At: milliseconds(e.At)}
		for move := range strings.FieldsSeq(e.Moves) {
			entry.Moves = append(entry.Moves, game.Move(move))
		}
		entries = append(entries, entry)
	}
	return entries, err
}

// parseEntries reads a line for each entry: its seat, its time and its moves.
func parseEntries(lines string) (entries []match.Entry, err error) {
	for line := range strings.Lines(lines) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			return nil, engine.ErrDamaged
		}
		seat, badSeat := strconv.Atoi(fields[0])
		at, badTime := strconv.ParseInt(fields[1], 10, 64)
		entry := match.Entry{Seat: seat, At: milliseconds(at)}
		for _, move := range fields[2:] {
			entry.Moves = append(entry.Moves, game.Move(move))
		}
		entries, err = append(entries, entry), cmp.Or(err, badSeat, badTime)
	}
	return entries, err
}

func milliseconds(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

func timeControl(base, increment int64) match.TimeControl {
	return match.TimeControl{Base: milliseconds(base), Increment: milliseconds(increment)}
}

func asJSON[T match.Options | []match.Player | []match.Hint | []storedEntry | engine.Room](value T) string {
	text, _ := json.Marshal(value) // these types always encode
	return string(text)
}
