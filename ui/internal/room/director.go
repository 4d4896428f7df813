package room

import (
	"slices"
	"strings"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

// beat is how often a tournament under way looks for players to pair.
const beat = time.Second

// A contest is a tournament in a hall.
type contest struct {
	club.Tournament
	serial int
	alarm  *time.Timer
	// deadlines are when the entrants who are not connected will be taken to have left.
	deadlines map[string]time.Time
}

func (h *Hall) host(t club.Tournament) *contest {
	c := h.newContest(t, h.nextSerial())
	h.tournaments = append(h.tournaments, c)
	h.touch(c.pageName())
	return c
}

func (h *Hall) newContest(t club.Tournament, serial int) *contest {
	c := &contest{Tournament: t, serial: serial, deadlines: map[string]time.Time{}}
	c.alarm = h.after(max(t.Starts.Sub(h.now), beat), func() { h.direct(c) })
	return c
}

// restoreTournaments gives the entrants longer to return, as it was not they who left.
func (h *Hall) restoreTournaments(saved []club.Tournament) {
	for _, t := range saved {
		c := h.host(t)
		for _, e := range t.Entrants {
			c.deadlines[e.ID] = h.now.Add(RestartGraces * h.config.Grace)
		}
	}
}

func (h *Hall) tournament(id string) *contest {
	if i := slices.IndexFunc(h.tournaments, func(c *contest) bool { return strings.EqualFold(c.ID, id) }); i >= 0 {
		return h.tournaments[i]
	}
	return nil
}

func (h *Hall) change(c *contest, t club.Tournament) {
	c.Tournament = t
	if h.touch(c.pageName()); h.shared == nil {
		h.config.Store.SaveTournament(t)
	}
	h.announce()
}

// direct takes a tournament one step on.
func (h *Hall) direct(c *contest) {
	if h.closed() || c.Over {
		return
	}
	if c.alarm.Reset(max(c.Starts.Sub(h.now), beat)); !c.Started(h.now) || h.draining {
		return
	}
	h.touch(c.pageName())
	// A crash may keep a pairing and lose its table, and a deal may fail.
	if t := c.Annul(h.lostTable); len(t.Games) < len(c.Games) {
		h.change(c, t)
	}
	free := h.freePlayers()
	h.dropAbsent(c, free)
	for _, players := range c.Pairings(h.now, func(id string) bool { return free[id] }) {
		h.seatPairing(c, players)
	}
	if c.Complete(h.now) {
		h.finish(c)
	}
}

func (h *Hall) lostTable(code string) bool {
	return !slices.ContainsFunc(h.tables, func(t *table) bool {
		return t.code == code && t.tournament != "" && (t.round != nil || t.dealing)
	})
}

// freePlayers has those who are connected or playing, as true if they can begin a game.
func (h *Hall) freePlayers() map[string]bool {
	free := make(map[string]bool, len(h.visitors))
	for _, v := range h.visitors {
		free[v.ID()] = !v.draining
	}
	for _, t := range h.tables {
		for _, m := range t.members {
			if !t.clock.Correspondence() && (m.called || t.round.awaits(m)) {
				free[m.id] = false
			}
		}
	}
	return free
}

func (h *Hall) dropAbsent(c *contest, free map[string]bool) {
	for _, e := range c.Entrants {
		deadline, missed := c.deadlines[e.ID]
		switch _, here := free[e.ID]; {
		case here || e.Left:
			delete(c.deadlines, e.ID)
		case !missed:
			c.deadlines[e.ID] = h.now.Add(h.config.Grace)
		case !h.now.Before(deadline):
			h.change(c, c.Leave(e.ID))
		}
	}
}

func (h *Hall) seatPairing(c *contest, players []int) {
	var who []club.Who
	for _, i := range players {
		who = append(who, c.Entrants[i].Who)
	}
	t, err := h.arrange(c.Terms, who)
	if err != nil {
		h.config.Log.Error("tournament table not made", "tournament", c.ID, "error", err)
		return
	}
	t.tournament = c.ID
	t.offerFirst(firstOf(c.Terms))
	h.change(c, c.Begin(t.code, players))
	t.update(nil)
}

// score gives the table's result to its tournament, if it has one, and returns that to be saved with the game's end.
func (t *table) score(points []int) *club.Tournament {
	c := t.hall.tournament(t.tournament)
	if c == nil {
		return nil
	}
	next := c.Finish(t.code, points, t.round.scores, t.hall.now)
	for i, v := range t.round.views() {
		if m := t.round.players[i]; v.End.Reason == match.Forfeited && v.End.Winner != i && len(t.hall.connections(m.id)) == 0 || m.called {
			next = next.Leave(m.id) // so that the next opponent is not kept waiting too
		}
	}
	c.Tournament = next
	t.hall.touch(c.pageName())
	return &next
}

// transfer moves a guest's entry to the id that they have come back under.
func (t *table) transfer(from string, to club.Who) {
	if c := t.hall.tournament(t.tournament); c != nil && c.Index(to.ID) < 0 {
		t.hall.change(c, c.Replace(from, club.Entrant{Who: to}))
	}
}
