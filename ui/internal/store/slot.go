package store

import (
	"slices"

	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// noRevision is one that no stored save has.
const noRevision = -1

// A Slot is where one open game saves itself.
//
// A write succeeds only on the revision that the slot last saw. If another
// process has played on in the same game, the slot moves to a copy, and both
// lines of play are kept.
type Slot struct {
	player *Player
	key    string

	// The rest is under the player's lock. latest is the game as it stands, and stored as it was last committed.
	latest, stored engine.Save
	// doubtful is set while the database may hold something other than stored.
	doubtful bool
	// lost is set when the database was replaced: the game is written even if it has not changed.
	lost bool
}

// NewSlot returns a slot for a new game.
func (p *Player) NewSlot() *Slot { return &Slot{player: p, key: match.NewID()} }

// slotFor returns a slot that takes a saved game over from any other of the player's.
func (p *Player) slotFor(save engine.Save, doubtful bool) *Slot {
	s := p.NewSlot()
	s.latest, s.stored, s.doubtful = save, save, doubtful
	p.mu.Lock()
	defer p.mu.Unlock()
	p.open = append(slices.DeleteFunc(p.open, func(old *Slot) bool { return old.stored.ID == save.ID }), s)
	return s
}

func (s *Slot) standing() (stored engine.Save, doubtful, lost bool) {
	s.player.mu.Lock()
	defer s.player.mu.Unlock()
	return s.stored, s.doubtful, s.lost
}

// Save queues the game as it now stands. One that has ended becomes a result.
func (s *Slot) Save(record match.Record) {
	p := s.player
	save := engine.Save{Record: record, Updated: p.Now(), Begun: len(record.Entries) > 0}
	var also []change
	if record.End != nil {
		also = append(also, finishingOf(p.id, ResultOf(record, record.People(), save.Updated)))
	}
	s.enqueue(save, also...)
}

// Discard deletes the game that has an id.
func (s *Slot) Discard(id string) {
	s.enqueue(engine.Save{Record: match.Record{ID: id, End: &match.End{}}})
}

func (s *Slot) enqueue(save engine.Save, also ...change) {
	p := s.player
	p.mu.Lock()
	defer p.mu.Unlock()
	if s.latest.End != nil {
		return
	}
	if save.Assisted && !s.latest.Assisted {
		also = append(also, lessonOf(p.id, save.Record))
	}
	s.latest = save
	if p.open = slices.DeleteFunc(p.open, func(other *Slot) bool { return other == s }); save.End == nil {
		p.open = append(p.open, s)
	}
	p.store.enqueue(append(also, saving{s, save})...)
}

// saving writes a slot's game, or deletes it if it has an end.
type saving struct {
	slot *Slot
	save engine.Save
}

func (w saving) key() key { return key{w.slot.player.id, "save", w.slot.key} }

func (w saving) apply(c *commit) error {
	s := w.slot
	old, doubtful, lost := s.standing()
	if doubtful && old.ID != "" {
		found, err := c.Save(s.player.id, old.ID)
		if err != nil {
			return err
		}
		if old.Revision = noRevision; found != nil && sameLine(*found, old) {
			old.Revision = found.Revision
		}
	}
	stored, err := w.write(c, old, lost)
	c.afterwards = append(c.afterwards, func() {
		s.player.mu.Lock()
		defer s.player.mu.Unlock()
		s.stored, s.doubtful, s.lost = stored, false, false
	})
	return err
}

// write returns what the database then holds.
func (w saving) write(tx engine.Tx, old engine.Save, lost bool) (engine.Save, error) {
	save := w.save
	if old.ID == "" && save.End == nil {
		return w.insert(tx, save)
	}
	if save.End != nil {
		return old, tx.DeleteSave(old.ID, old.Revision)
	}
	save.ID, save.Revision = old.ID, old.Revision
	changed := !sameLine(old, save)
	if changed {
		save.Revision++
	}
	done, err := tx.UpdateSave(save, old.Revision, commonEntries(old.Entries, save.Entries))
	if err != nil || done || !changed && !lost {
		return save, err
	}
	if !lost {
		save.ID = match.NewID()
	}
	return w.insert(tx, save)
}

// insert adds a save, as a copy if its id is taken.
func (w saving) insert(tx engine.Tx, save engine.Save) (engine.Save, error) {
	player := w.slot.player.id
	others, err := tx.Saves(player)
	if err != nil {
		return save, err
	}
	for _, other := range others {
		if other.ID == save.ID {
			save.ID = match.NewID()
		}
		if givesWay(other, save.Game) {
			if err := tx.DeleteSave(other.ID, other.Revision); err != nil {
				return save, err
			}
		}
	}
	save.Revision = max(save.Revision, 0)
	return save, tx.InsertSave(player, save)
}

// sameLine reports whether two saves differ by their clock at most.
func sameLine(a, b engine.Save) bool {
	return len(a.Entries) == len(b.Entries) && commonEntries(a.Entries, b.Entries) == len(a.Entries) &&
		a.Cursor == b.Cursor && a.Assisted == b.Assisted && slices.Equal(a.Hints, b.Hints)
}

func commonEntries(a, b []match.Entry) int {
	n := 0
	for n < len(a) && n < len(b) && a[n].Seat == b[n].Seat &&
		a[n].At.Milliseconds() == b[n].At.Milliseconds() && slices.Equal(a[n].Moves, b[n].Moves) {
		n++
	}
	return n
}
