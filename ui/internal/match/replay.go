package match

import (
	"time"

	"grille/game"
)

// Replay returns a spectator's view of a record, which changes nothing.
func Replay(rules Rules, record Record) (View, error) {
	m, err := New(rules, record, time.Now, func(Record) {})
	if err != nil {
		return View{}, err
	}
	return m.Seat().View(), nil
}

// At returns the view as it was after some entries. It is over only at its own cursor.
func (v View) At(cursor int) View {
	if cursor != v.Cursor {
		v.End, v.Elapsed = nil, 0
		if cursor > 0 {
			v.Elapsed = v.Entries[cursor-1].At
		}
	}
	v.Cursor, v.State, v.Version = cursor, v.History[cursor], cursor
	return v
}

// Moves returns those that stand.
func (r Record) Moves() []game.Move {
	var moves []game.Move
	for _, entry := range r.Entries[:r.Cursor] {
		moves = append(moves, entry.Moves...)
	}
	return moves
}

// LastBy returns the index of a seat's latest standing entry, or -1.
func (r Record) LastBy(seat int) int {
	i := r.Cursor - 1
	for i >= 0 && r.Entries[i].Seat != seat {
		i--
	}
	return i
}
