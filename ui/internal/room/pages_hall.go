package room

import (
	"maps"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

type storedHall struct {
	Serial  int             `json:"serial"`
	Changes int             `json:"changes"`
	Links   map[string]link `json:"links,omitempty"`
	Orders  []postedOrder   `json:"orders,omitempty"`
}

func (s *sharing) writeHall(pageName) []byte {
	h := s.hall
	return encode(storedHall{h.serial, h.lobby.changes, h.links, s.orders})
}

func (s *sharing) readHall(_ pageName, body []byte) error {
	page, err := decode[storedHall](body)
	if err != nil {
		return err
	}
	h := s.hall
	if page.Changes != h.lobby.changes {
		h.announce()
	}
	h.serial, h.lobby.changes, h.links, s.orders = page.Serial, page.Changes, filled(page.Links), page.Orders
	return nil
}

// filled returns a map that can be added to.
func filled[K comparable, V any](from map[K]V) map[K]V {
	to := map[K]V{}
	maps.Copy(to, from)
	return to
}

func (s *sharing) writeChat(pageName) []byte { return encode(s.hall.lobby.chat) }

func (s *sharing) readChat(_ pageName, body []byte) (err error) {
	s.hall.lobby.chat, err = decode[[]match.Message](body)
	s.hall.nudge()
	return err
}

type storedChallenge struct {
	club.Challenge
	Wish match.Options `json:"wish"`
}

func (s *sharing) writeChallenges(pageName) []byte {
	var page []storedChallenge
	for _, c := range s.hall.challenges {
		page = append(page, storedChallenge{c, c.Wish})
	}
	return encode(page)
}

func (s *sharing) readChallenges(_ pageName, body []byte) error {
	page, err := decode[[]storedChallenge](body)
	s.hall.challenges = nil
	for _, c := range page {
		c.Challenge.Wish = c.Wish
		s.hall.challenges = append(s.hall.challenges, c.Challenge)
	}
	return err
}

type storedVisitor struct {
	Server string `json:"server"`
	club.Who
	Pass
	Since    time.Time              `json:"since"`
	Zone     zoneOffset             `json:"zone,omitempty"`
	User     string                 `json:"user"`
	Named    bool                   `json:"named,omitempty"`
	Draining bool                   `json:"draining,omitempty"`
	Rings    int                    `json:"rings,omitempty"`
	Regards  map[string]Regard      `json:"regards,omitempty"`
	Ratings  map[string]club.Rating `json:"ratings,omitempty"`
}

// A zoneOffset is in seconds east. It is enough to date a player's result.
type zoneOffset int

func (h *Hall) offsetOf(zone *time.Location) zoneOffset {
	_, seconds := h.now.In(zone).Zone()
	return zoneOffset(seconds)
}

func (o zoneOffset) zone() *time.Location { return time.FixedZone("", int(o)) }

func (s *sharing) writeVisitor(name pageName) []byte {
	v := withSerial(s.hall.visitors, name.serial)
	if v == nil {
		return nil
	}
	return encode(storedVisitor{v.server, v.who(), v.pass, v.since, s.hall.offsetOf(v.zone), v.user, v.named, v.draining, v.rings, v.regards, v.ratings})
}

func (s *sharing) readVisitor(name pageName, body []byte) error {
	h, v := s.hall, withSerial(s.hall.visitors, name.serial)
	page, err := decode[storedVisitor](body)
	switch {
	case err != nil, v == nil && body == nil:
		return err
	case body == nil:
		if v.left, h.visitors = true, without(h.visitors, v); v.player != nil {
			s.due = append(s.due, Order{Verb: Dropped, To: []int{v.serial}})
		}
		return nil
	case v == nil:
		v = h.newVisitor()
		v.serial, v.id, v.server, v.user, v.since = name.serial, page.ID, page.Server, page.User, page.Since
		v.pass, v.origin, v.zone = page.Pass, page.origin(), page.Zone.zone()
		if h.visitors = with(h.visitors, v); v.server == h.server {
			s.insistOn(v.leave) // it came or went in a turn that seemed to fail, and no terminal has it
		}
	}
	v.name, v.skeleton, v.named, v.bot = page.Name, club.Skeleton(page.Name), page.Named, page.Bot
	v.draining, v.rings, v.regards, v.ratings = page.Draining, page.Rings, filled(page.Regards), filled(page.Ratings)
	signal(v.called)
	signal(v.changed)
	for _, own := range v.seats {
		signal(own.changed)
	}
	return nil
}

type storedTournament struct {
	club.Tournament
	Deadlines map[string]time.Time `json:"deadlines,omitempty"`
}

func (s *sharing) writeTournament(name pageName) []byte {
	if c := withSerial(s.hall.tournaments, name.serial); c != nil {
		return encode(storedTournament{c.Tournament, c.deadlines})
	}
	return nil
}

func (s *sharing) readTournament(name pageName, body []byte) error {
	h, c := s.hall, withSerial(s.hall.tournaments, name.serial)
	page, err := decode[storedTournament](body)
	switch {
	case err != nil, c == nil && body == nil:
		return err
	case body == nil:
		c.Over, h.tournaments = true, without(h.tournaments, c)
		c.alarm.Stop()
		return nil
	case !page.Sound():
		return errUnsound
	case c == nil:
		c = h.newContest(page.Tournament, name.serial)
		h.tournaments = with(h.tournaments, c)
	case c.Over != page.Over, !c.Starts.Equal(page.Starts):
		c.alarm.Reset(beat)
	}
	c.Tournament, c.deadlines = page.Tournament, filled(page.Deadlines)
	return nil
}
