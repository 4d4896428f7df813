package match

import (
	"slices"
	"sync"
	"time"

	"grille/game"
)

// A Match is the one authority on a game. It is safe for concurrent use.
type Match struct {
	rules Rules
	now   func() time.Time
	save  func(Record)

	mu      sync.Mutex
	record  Record
	states  []game.State // states[i] follows i entries
	version int
	// started is when the clock last started; it is zero while paused.
	started time.Time
	seats   []*seat
}

// New replays a record. The match starts paused. Every change is passed to
// save, which must not block.
func New(rules Rules, record Record, now func() time.Time, save func(Record)) (*Match, error) {
	start, err := rules.Open(record.Puzzle)
	if err != nil {
		return nil, err
	}
	states, err := replay(append(make([]game.State, 0, len(record.Entries)+1), start), record.Entries)
	if err != nil {
		return nil, err
	}
	if record.Cursor < 0 || record.Cursor >= len(states) || turn(start) >= len(record.Players) {
		return nil, &game.Error{Code: game.BadPuzzle}
	}
	record.Entries = slices.Clip(record.Entries)
	m := &Match{rules: rules, now: now, save: save, record: record, states: states}
	m.judge()
	return m, nil
}

// replay adds to some states those that follow the last, one for each entry.
func replay(states []game.State, entries []Entry) ([]game.State, error) {
	for _, entry := range entries {
		next, err := apply(states[len(states)-1], entry.Moves)
		if err != nil {
			return nil, err
		}
		states = append(states, next)
	}
	return states, nil
}

func apply(state game.State, moves []game.Move) (game.State, error) {
	for _, move := range moves {
		next, err := state.Apply(move)
		if err != nil {
			return nil, err
		}
		// A drag may run on past the move that wins.
		if state = next; state.Outcome().Over {
			break
		}
	}
	return state, nil
}

func turn(state game.State) int {
	if alternating, ok := state.(game.Alternating); ok {
		return alternating.Turn()
	}
	return 0
}

func (m *Match) state() game.State { return m.states[m.record.Cursor] }

func (m *Match) limit() time.Duration {
	if m.rules.Limit == nil {
		return 0
	}
	return m.rules.Limit(m.state())
}

// tick brings the time used up to date, and ends the match exactly on its limit.
func (m *Match) tick() {
	if m.started.IsZero() {
		return
	}
	if now := m.now(); now.After(m.started) {
		m.record.Elapsed += now.Sub(m.started)
		m.started = now
	}
	if limit := m.limit(); limit > 0 && m.record.Elapsed >= limit {
		m.record.Elapsed = limit
		m.end(TimeUp, game.NoSeat)
		m.publish(nil)
	}
	m.checkFlag()
}

// judge ends the match if its position is final.
func (m *Match) judge() {
	if outcome := m.state().Outcome(); outcome.Over && m.record.End == nil {
		m.end(Played, outcome.Winner)
	}
}

func (m *Match) end(reason Reason, winner int) {
	m.started = time.Time{}
	m.version++
	m.record.End = &End{Reason: reason, Winner: winner}
	if m.rules.Score != nil {
		m.record.End.Score = m.rules.Score(m.state())
	}
	if winner == game.NoSeat {
		m.record.Draws++
	} else if winner < len(m.record.Players) {
		m.record.Players = slices.Clone(m.record.Players)
		m.record.Players[winner].Wins++
	}
}

// publish saves the match, and tells every seat but the one that changed it.
func (m *Match) publish(by *seat) {
	m.save(m.record)
	for _, s := range m.seats {
		if s != by {
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
	}
}

// Stop ends the match from outside the rules, as a forfeit does.
func (m *Match) Stop(reason Reason, winner int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.tick(); m.record.End == nil {
		m.end(reason, winner)
		m.publish(nil)
	}
}

// TakeBack removes a seat's last entry and all after it, and puts the clocks back to when it was made.
func (m *Match) TakeBack(seat int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tick()
	last := m.record.LastBy(seat)
	if last < 0 || m.record.End != nil {
		return
	}
	m.record.Elapsed = m.record.Entries[last].At
	m.record.Entries, m.states = slices.Clip(m.record.Entries[:last]), slices.Clip(m.states[:last+1])
	m.seek(last)
	m.publish(nil)
}

// Checkpoint saves the time used.
func (m *Match) Checkpoint() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.tick(); !m.started.IsZero() {
		m.save(m.record)
	}
}

// play makes moves as the entry at an index, after the moves that it keeps.
func (m *Match) play(index int, entry Entry, moves []game.Move) error {
	next, err := apply(m.state(), moves)
	if err != nil {
		return err
	}
	entry.Moves = slices.Concat(entry.Moves, moves)
	if index < len(m.record.Entries) {
		// Views and the store still hold the old tail, so it is not overwritten.
		m.record.Entries, m.states = slices.Clone(m.record.Entries[:index]), slices.Clone(m.states[:index+1])
	}
	m.record.Entries, m.states = append(m.record.Entries, entry), append(m.states, next)
	m.seek(index + 1)
	return nil
}

func (m *Match) seek(cursor int) {
	m.record.Cursor = cursor
	m.version++
	m.judge()
}

// noteTakeBack counts taking a move back from the computer as help like any other.
func (m *Match) noteTakeBack() {
	m.record.Assisted = m.record.Assisted || len(m.record.People()) < len(m.record.Players)
}

// assist notes a hint once, at the furthest stage that it reached.
func (m *Match) assist(hint Hint) {
	m.record.Assisted = true
	if hint.Technique == "" {
		return
	}
	hint.Entry = m.record.Cursor
	hints := slices.Clone(m.record.Hints)
	if last := len(hints) - 1; last >= 0 && hints[last].Entry == hint.Entry && hints[last].Technique == hint.Technique {
		hints[last].Stage = max(hints[last].Stage, hint.Stage)
	} else {
		hints = append(hints, hint)
	}
	m.record.Hints = hints
}
