package room

import (
	"slices"
	"strconv"
	"time"

	"github.com/clipperhouse/displaywidth"

	"grille/game"
	"grille/ui/internal/club"
)

// The limits of a tournament.
const (
	MaxTitle  = 30
	MaxRounds = 20
	MaxLength = 3 * time.Hour
	MaxNotice = 7 * 24 * time.Hour

	// maxOwned is how many unfinished tournaments a player may have opened, and maxOpen all players.
	maxOwned, maxOpen = 2, 20
	// keptOver is how many finished ones stay on show.
	keptOver = 20
)

var maxEntrants = map[club.Format]int{club.Arena: 100, club.RoundRobin: 32, club.Series: MaxPlayers}

// A Plan is a tournament to open.
type Plan struct {
	// Setup gives the game, its options, its clock and whether it is rated.
	Setup
	Name     string
	Format   club.Format
	StartsIn time.Duration
	// Length is an arena's, and Rounds a series'.
	Length time.Duration
	Rounds int
}

func (p Plan) check(terms club.Terms, duel bool) error {
	switch {
	case maxEntrants[p.Format] == 0, duel == (p.Format == club.Series):
		return &game.Error{Code: BadFormat}
	case duel && (!terms.Clock.Timed() || terms.Clock.Correspondence()):
		return &game.Error{Code: NeedsClock} // or one player could hold up all the others
	case displaywidth.String(p.Name) > MaxTitle || len(p.Name) > club.MaxMessage:
		return refusal(LongMessage, "limit", strconv.Itoa(MaxTitle))
	case p.StartsIn < 0 || p.StartsIn > MaxNotice,
		p.Format == club.Arena && (p.Length < time.Minute || p.Length > MaxLength),
		p.Format == club.Series && (p.Rounds < 1 || p.Rounds > MaxRounds):
		return &game.Error{Code: BadPlan}
	}
	return nil
}

// Organise opens a tournament, with the visitor in it, and returns its id.
func (v *Visitor) Organise(plan Plan) (id string, err error) {
	h := v.hall
	if plan.Name = club.CleanText(plan.Name); plan.Name != "" && !h.allows(plan.Name) {
		return "", refusal(NameRefused, "name", plan.Name)
	}
	err = v.edit(func() (err error) { id, err = v.organise(plan); return err })
	return id, err
}

func (v *Visitor) organise(plan Plan) (id string, err error) {
	h := v.hall
	terms, duel, err := h.termsOf(plan.Setup)
	if err == nil {
		err = plan.check(terms, duel)
	}
	if err == nil {
		err = v.mayOrganise()
	}
	if err != nil {
		return "", err
	}
	c := h.host(club.Tournament{
		ID: h.freeCode(), Name: plan.Name, Owner: v.who(), Format: plan.Format, Terms: terms,
		Starts: h.now.Add(plan.StartsIn), Length: plan.Length, Rounds: plan.Rounds,
	})
	h.change(c, c.Join(v.who()))
	h.config.Log.Info("tournament opened", "tournament", c.ID, "format", c.Format, "game", c.Game, "owner", v.name)
	return c.ID, nil
}

func (v *Visitor) mayOrganise() error {
	var open, owned int
	for _, c := range v.hall.tournaments {
		if !c.Over {
			if open++; c.Owner.ID == v.ID() {
				owned++
			}
		}
	}
	switch {
	case v.hall.closed():
		return &game.Error{Code: Stopping}
	case v.Guest():
		return &game.Error{Code: NeedsKey}
	case owned >= maxOwned:
		return refusal(TooMany, "limit", strconv.Itoa(maxOwned))
	case open >= maxOpen:
		return refusal(TooMany, "limit", strconv.Itoa(maxOpen))
	}
	return v.pace()
}

// Tournament returns one as it stands. It is shared, and must not be changed.
func (h *Hall) Tournament(id string) (t club.Tournament, found bool) {
	defer h.lock()()
	if c := h.tournament(id); c != nil {
		return c.Tournament, true
	}
	return t, false
}

// inTournament does something to one that is not over.
func (v *Visitor) inTournament(id string, do func(*contest) error) error {
	return v.edit(func() error {
		c := v.hall.tournament(id)
		if c == nil || c.Over {
			return &game.Error{Code: TournamentOver}
		}
		return do(c)
	})
}

// Enrol enters the visitor in a tournament, before or after its start, or brings them back to it.
// A guest may enter one that is not rated, for as long as their connection lasts.
func (v *Visitor) Enrol(id string) error {
	return v.inTournament(id, func(c *contest) error {
		if limit := maxEntrants[c.Format]; c.Index(v.ID()) < 0 && len(c.Entrants) >= limit {
			return refusal(TooMany, "limit", strconv.Itoa(limit))
		}
		err := v.mayPlay(c.Terms)
		if err == nil {
			v.hall.change(c, c.Join(v.who()))
		}
		return err
	})
}

// Withdraw stops the visitor from being paired. A game under way goes on.
func (v *Visitor) Withdraw(id string) error {
	return v.inTournament(id, func(c *contest) error {
		v.hall.change(c, c.Leave(v.ID()))
		return nil
	})
}

// StartNow brings the start of the visitor's own tournament forward.
func (v *Visitor) StartNow(id string) error {
	return v.asOwner(id, func(c *contest) {
		if t := c.Tournament; !t.Started(v.hall.now) {
			t.Starts = v.hall.now
			v.hall.change(c, t)
			v.hall.direct(c)
		}
	})
}

// Cancel ends the visitor's own tournament. Games under way go on, and count.
func (v *Visitor) Cancel(id string) error { return v.asOwner(id, v.hall.finish) }

func (v *Visitor) asOwner(id string, do func(*contest)) error {
	return v.inTournament(id, func(c *contest) error {
		if c.Owner.ID != v.ID() {
			return &game.Error{Code: NotOwner}
		}
		do(c)
		return nil
	})
}

// finish closes a tournament. One in which nothing was played leaves no trace, and the oldest make way.
func (h *Hall) finish(c *contest) {
	t := c.Tournament
	t.Over = true
	h.change(c, t)
	c.alarm.Stop()
	h.config.Log.Info("tournament over", "tournament", t.ID, "games", len(t.Games))
	over := slices.DeleteFunc(slices.Clone(h.tournaments), func(other *contest) bool { return !other.Over || other == c })
	switch {
	case len(t.Games) == 0:
	case len(over) >= keptOver:
		c = over[0]
	default:
		return
	}
	h.tournaments = slices.DeleteFunc(h.tournaments, func(other *contest) bool { return other == c })
	if h.touch(c.pageName()); h.shared == nil {
		h.config.Store.DeleteTournament(c.ID)
	}
}
