package room

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// LinkLife is how long a code for linking a key can be used.
const LinkLife = 10 * time.Minute

type link struct {
	Code    string    `json:"code"`
	Expires time.Time `json:"expires"`
}

// Claim takes a name for good, in place of any that the visitor had. It reads the database.
func (v *Visitor) Claim(name string) error { return v.hall.rename(v.player, name) }

// keepName claims the name of one who came straight to a rated game, since a leaderboard lists only names.
func (v *Visitor) keepName(shown string) {
	defer v.hall.contain()
	_ = v.Claim(strings.ReplaceAll(shown, "#", "")) // failing that, the lobby asks for one
}

// Rename gives any player a name, as a host may. It reads the database.
func (h *Hall) Rename(id, name string) error { return h.rename(h.config.Store.Player(id), name) }

func (h *Hall) rename(player *store.Player, typed string) error {
	name, valid := club.Name(typed)
	switch {
	case !valid:
		return refusal(BadName, "limit", strconv.Itoa(MaxName))
	case !h.allows(name):
		return refusal(NameRefused, "name", name)
	}
	id := player.ID()
	if !store.IsGuest(id) {
		if err := player.Claim(name); err != nil {
			return err
		}
	} else if !player.NameIsFree(name) {
		return refusal(store.NameTaken, "name", name)
	}
	return h.edit(func() error {
		for _, v := range h.connections(id) {
			v.name, v.skeleton, v.named = name, club.Skeleton(name), true
			v.touch()
		}
		h.recast(id, club.Who{ID: id, Name: name})
		return nil
	})
}

func (h *Hall) allows(name string) bool {
	return h.config.NameAllowed == nil || h.config.NameAllowed(name)
}

// recast shows a player under another name and id, wherever the hall mentions them.
func (h *Hall) recast(id string, who club.Who) {
	inChat := func(chat []match.Message, page pageName) {
		for i := range chat {
			if chat[i].From == id {
				chat[i].From, chat[i].Name = who.ID, who.Name
				h.touch(page)
			}
		}
	}
	inChat(h.lobby.chat, pageName{kind: chatPage})
	h.dropChallenges(func(c club.Challenge) bool { return c.From.ID == id })
	for _, c := range h.tournaments {
		entrant := club.Entrant{Who: who}
		if i := c.Index(id); i >= 0 {
			entrant.Bot, entrant.Left = c.Entrants[i].Bot, c.Entrants[i].Left
		} else if c.Owner.ID != id {
			continue
		}
		h.change(c, c.Replace(id, entrant))
	}
	for _, t := range slices.Clone(h.tables) {
		inChat(t.chat, t.pageName())
		members := t.members
		if t.round != nil {
			members = slices.Concat(members, t.round.players)
		}
		for _, m := range members {
			if m.id == id {
				if m.id, m.name = who.ID, who.Name; t.round.running() {
					t.save()
				}
				t.update(nil)
			}
		}
	}
	h.announce()
}

// MarkBot shows the visitor to all as a program. A key stays marked for good.
func (v *Visitor) MarkBot() {
	v.player.MarkBot()
	v.hall.insist(func() {
		for _, own := range v.hall.connections(v.ID()) {
			own.bot = true
			own.touch()
		}
		v.hall.announce()
	})
}

// LinkCode returns a code that makes another key the visitor's, once and within [LinkLife]. It replaces their last.
func (v *Visitor) LinkCode() (string, error) {
	h := v.hall
	if v.Guest() {
		return "", &game.Error{Code: NeedsKey}
	}
	code := strings.Join([]string{randomCode(4), randomCode(4), randomCode(4)}, "-")
	return code, v.edit(func() error {
		maps.DeleteFunc(h.links, func(_ string, l link) bool { return !h.now.Before(l.Expires) })
		h.links[v.ID()] = link{code, h.now.Add(LinkLife)}
		return nil
	})
}

// Link gives the visitor's key to the player who made a code, and returns that
// player's name. It holds from the next login. It reads the database.
func (v *Visitor) Link(code string) (name string, err error) {
	var owner string
	err = v.edit(func() (err error) { owner, err = v.redeem(code); return err })
	if err == nil {
		err = v.player.LinkTo(owner)
	}
	if err != nil {
		return "", err
	}
	v.hall.insist(v.retire)
	return v.hall.config.Store.Player(owner).Name(), nil
}

func (v *Visitor) redeem(code string) (owner string, err error) {
	h := v.hall
	switch {
	case v.Guest():
		return "", &game.Error{Code: NeedsKey}
	case slices.ContainsFunc(h.tables, func(t *table) bool { return t.awaited(v.ID()) != nil }):
		return "", &game.Error{Code: store.KeyInUse}
	}
	if err := v.pace(); err != nil {
		return "", err
	}
	for owner, l := range h.links {
		if sameTicket(l.Code, code) && h.now.Before(l.Expires) && owner != v.ID() {
			delete(h.links, owner)
			return owner, nil
		}
	}
	return "", &game.Error{Code: BadLink}
}

// DeleteAccount resigns the visitor's games, then erases all that is theirs. Their sessions should end.
func (v *Visitor) DeleteAccount() error {
	err := v.edit(func() error { v.retire(); return nil })
	if err == nil {
		v.player.Erase()
	}
	return err
}

// retire takes a player out of every game and tournament, where a stranger with no name stands for them.
func (v *Visitor) retire() {
	h, id := v.hall, v.ID()
	for _, c := range h.tournaments {
		if c.Has(id) && !c.Over {
			h.change(c, c.Leave(id))
		}
	}
	for _, t := range slices.Clone(h.tables) {
		for m := t.awaited(id); m != nil; m = t.awaited(id) {
			t.round.stop(slices.Index(t.round.players, m), match.Resigned)
			t.update(nil)
		}
	}
	for _, own := range h.connections(id) {
		for len(own.seats) > 0 {
			own.seats[0].leave()
		}
		own.named, own.ratings = false, map[string]club.Rating{}
		own.touch()
	}
	delete(h.links, id)
	h.recast(id, club.Who{ID: store.NewGuestID(), Name: "?"})
}
