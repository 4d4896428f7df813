package match

import (
	"slices"
	"time"

	"grille/game"
)

// seat is a [Seat] at a match in this process.
type seat struct {
	m       *Match
	mine    []int
	changed chan struct{}
}

// Seat returns a seat that plays for the given seat numbers. With none, it watches.
func (m *Match) Seat(numbers ...int) Seat {
	m.mu.Lock()
	defer m.mu.Unlock()
	s := &seat{m, numbers, make(chan struct{}, 1)}
	m.seats = append(m.seats, s)
	return s
}

func (s *seat) Changed() <-chan struct{} { return s.changed }

func (s *seat) Leave() {
	s.m.mu.Lock()
	defer s.m.mu.Unlock()
	s.m.seats = slices.DeleteFunc(s.m.seats, func(other *seat) bool { return other == s })
}

func (s *seat) View() View {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tick()
	return View{
		Record: m.record, State: m.state(), History: m.states, Version: m.version,
		Mine: s.mine, Open: s.open(), Limit: m.limit(), Paused: m.started.IsZero() && m.record.End == nil,
	}
}

func (s *seat) holds(number int) bool { return slices.Contains(s.mine, number) }

func (s *seat) open() Verb {
	m := s.m
	switch {
	case m.record.End != nil, len(s.mine) == 0:
		return 0
	case m.started.IsZero():
		return Resume
	case m.record.Elapsed < 0:
		return Pause
	}
	open := Pause | Assist
	if s.holds(turn(m.state())) {
		open |= Play | Extend
	}
	if len(s.mine) == 1 && len(m.record.Players) == 2 {
		open |= Resign
	}
	if m.rules.Undo && !m.record.Clock.Timed() {
		open |= Seek
		if s.lastEntry() >= 0 {
			open |= Undo
		}
		if m.record.Cursor < len(m.record.Entries) {
			open |= Redo
		}
	}
	return open
}

// lastEntry returns the index of the seat's latest standing entry, or -1.
func (s *seat) lastEntry() int {
	i := s.m.record.Cursor - 1
	for i >= 0 && !s.holds(s.m.record.Entries[i].Seat) {
		i--
	}
	return i
}

func (s *seat) Do(action Action) error {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tick()
	if open := s.open(); open&action.Verb == 0 {
		return &game.Error{Code: s.refusal(action.Verb, open)}
	}
	if err := s.do(action); err != nil {
		return err
	}
	m.publish(s)
	return nil
}

func (s *seat) refusal(verb, open Verb) string {
	switch {
	case s.m.record.End != nil:
		return game.GameOver
	case open&Assist == 0:
		return NotNow
	case verb == Play, verb == Extend:
		return NotYourTurn
	case verb == Undo:
		return NothingToUndo
	case verb == Redo:
		return NothingToRedo
	}
	return NotNow
}

func (s *seat) do(action Action) error {
	m := s.m
	record := &m.record
	switch action.Verb {
	case Play, Extend:
		if len(action.Moves) == 0 {
			return &game.Error{Code: game.BadMove}
		}
		number := turn(m.state())
		if last := record.Cursor - 1; action.Verb == Extend && last >= 0 && record.Entries[last].Seat == number {
			return m.play(last, record.Entries[last], action.Moves)
		}
		return m.play(record.Cursor, Entry{Seat: number, At: record.Elapsed}, action.Moves)
	case Undo:
		m.seek(s.lastEntry())
		m.noteTakeBack()
	case Redo:
		cursor := record.Cursor + 1
		for cursor < len(record.Entries) && !s.holds(record.Entries[cursor].Seat) {
			cursor++
		}
		m.seek(cursor)
		m.noteTakeBack() // a restart, then a few redos, is an undo
	case Seek:
		m.seek(max(min(action.To, len(record.Entries)), 0))
	case Pause:
		m.started = time.Time{}
	case Resume:
		m.started = m.now()
	case Assist:
		m.assist(action.Hint)
	case Resign:
		m.end(Resigned, 1-s.mine[0])
	default:
		return &game.Error{Code: NotNow}
	}
	return nil
}
