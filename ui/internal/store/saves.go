package store

import (
	"cmp"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// A Save is an unfinished game. One from [Player.Unfinished] may lack its
// entries until it is resumed.
type Save struct {
	match.Record
	Updated time.Time
}

// A queuedSave is a slot's change as the database will hold it.
type queuedSave struct {
	engine.Save
	slot *Slot
	// first is set if the game is not in the database yet.
	first bool
}

func (p *Player) queuedSaves() (saves []queuedSave, forgotten bool) {
	queued, forgotten := p.overlay()
	for _, c := range changesIn[saving](queued) {
		stored, _, _ := c.slot.standing()
		c.save.ID = cmp.Or(stored.ID, c.save.ID)
		saves = append(saves, queuedSave{c.save, c.slot, stored.ID == ""})
	}
	return saves, forgotten
}

// Unfinished lists the player's saves, the latest first.
func (p *Player) Unfinished() []Save {
	queued, forgotten := p.queuedSaves()
	stored, err := p.store.db.Saves(p.id)
	_ = p.store.noticed(err) // what could be read is listed, and Trouble tells of damage
	if forgotten {
		stored = nil
	}
	for _, q := range queued {
		stored = slices.DeleteFunc(stored, func(s engine.Save) bool {
			return s.ID == q.ID || q.first && q.End == nil && givesWay(s, q.Game)
		})
		if q.End == nil {
			stored = slices.Insert(stored, 0, q.Save)
		}
	}
	var saves []Save
	for _, s := range stored {
		saves = append(saves, Save{s.Record, p.local(s.Updated)})
	}
	slices.SortStableFunc(saves, func(a, b Save) int { return cmp.Compare(b.Updated.UnixMilli(), a.Updated.UnixMilli()) })
	return saves
}

// givesWay reports whether a save is a dealt puzzle that was only looked at,
// which the next one of its game replaces.
func givesWay(s engine.Save, gameID string) bool {
	return s.Game == gameID && s.Mode != "" && s.Tag == "" && !s.Assisted && !s.Begun
}

// Resume returns a save whole, and the slot to go on saving it in.
func (p *Player) Resume(save Save) (match.Record, *Slot, error) {
	gone := &game.Error{Code: "save-gone"}
	queued, forgotten := p.queuedSaves()
	for _, q := range slices.Backward(queued) {
		switch {
		case q.ID != save.ID:
		case q.End != nil:
			return match.Record{}, nil, gone
		case q.slot.player == p:
			return q.Record, q.slot, nil
		default:
			// The same key on another connection: its slot may be in use, and its revision is not known yet.
			return q.Record, p.slotFor(q.Save, true), nil
		}
	}
	stored, err := p.store.db.Save(p.id, save.ID)
	if p.store.noticed(err) != nil || stored == nil || forgotten {
		return match.Record{}, nil, cmp.Or[error](err, gone)
	}
	return stored.Record, p.slotFor(*stored, false), nil
}

// Discard deletes a save.
func (p *Player) Discard(save Save) {
	if _, slot, err := p.Resume(save); err == nil {
		slot.Discard(save.ID)
	}
}
