package match

import (
	"slices"
	"time"

	"grille/game"
)

// A Snapshot is a match as it passes from one server to another.
type Snapshot struct {
	Record
	// Since is when Elapsed was true. It is zero while the clock is stopped.
	Since time.Time `json:",omitzero"`
}

// Snapshot returns the match as it stands.
func (m *Match) Snapshot() Snapshot {
	m.mu.Lock()
	defer m.mu.Unlock()
	return Snapshot{m.record, m.started}
}

// Adopt makes the match what another copy of it has become, and saves nothing. It replays only the entries that differ.
func (m *Match) Adopt(s Snapshot) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	old, kept := m.record, 0
	for kept < min(len(old.Entries), len(s.Entries)) && slices.Equal(old.Entries[kept].Moves, s.Entries[kept].Moves) {
		kept++
	}
	states, err := replay(slices.Clone(m.states[:kept+1]), s.Entries[kept:])
	if err != nil {
		return err
	}
	if s.Cursor < 0 || s.Cursor >= len(states) {
		return &game.Error{Code: game.BadPuzzle}
	}
	if s.Cursor != old.Cursor || kept < s.Cursor || (s.End == nil) != (old.End == nil) {
		m.version++
	}
	m.record, m.states, m.started = s.Record, states, s.Since
	return nil
}

// PauseAt stops the clock as it was at a past instant, or at the last entry if that came later.
func (m *Match) PauseAt(at time.Time) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.started.IsZero() {
		return
	}
	least := min(m.record.Elapsed, 0)
	if m.record.Cursor > 0 {
		least = m.record.Entries[m.record.Cursor-1].At
	}
	m.record.Elapsed, m.started = max(m.record.Elapsed+at.Sub(m.started), least), time.Time{}
	m.publish(nil)
}
