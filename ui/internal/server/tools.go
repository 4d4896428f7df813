package server

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/app"
	"grille/ui/internal/i18n"
	"grille/ui/internal/room"
)

// Owner stands in the log for whoever owns the data folder.
const Owner = "owner"

const (
	// drainLook is how often a drain looks whether the tables are done.
	drainLook = time.Second
	// lastLook is how long the last game's players then have to read its result.
	lastLook = 5 * time.Second
)

// Do carries out the request of the owner or of an admin's key, and logs it unless it only lists.
func (s *Server) Do(by string, r admin.Request) (reply admin.Reply, err error) {
	r.Text = strings.TrimSpace(i18n.Plain(r.Text))
	switch {
	case utf8.RuneCountInString(r.Text) > admin.MaxText, r.Verb == admin.Announce && r.Text == "":
		return reply, overLimit(admin.BadText, admin.MaxText)
	case r.Verb == admin.Who:
		return admin.Reply{People: s.who()}, nil
	case r.Verb == admin.Bans:
		return admin.Reply{Sanctions: s.book.Sanctions()}, nil
	case r.Verb == admin.Reports && !r.Clear:
		return admin.Reply{Reports: s.book.Reports(false)}, nil
	case r.Verb == admin.Reports:
		reply.Reports = s.book.Reports(true)
		reply.Count = len(reply.Reports)
	case r.Verb == admin.Announce:
		reply.Count, err = len(s.hall.Connections()), s.order(r, nil)
	case r.Verb == admin.Drain:
		reply.Count = s.drain(cmp.Or(r.For, admin.DrainTime))
	default:
		reply, err = s.actOn(by, r)
	}
	if err == nil {
		s.config.Log.Info("host", "action", r.Verb, "by", by, "target", reply.Target, "text", r.Text, "for", r.For.String(), "count", reply.Count)
	}
	return reply, err
}

func (s *Server) who() (people []admin.Person) {
	for _, c := range s.hall.Connections() {
		people = append(people, admin.Person{
			Name: c.Name, Key: c.Key, Address: c.Address.String(), Since: c.Since, Game: c.Game, Admin: s.isAdmin(c), Muted: s.muted(c),
		})
	}
	return people
}

// A subject is whom a request is about.
type subject struct {
	// target is what a sanction is put on. The id and the name are a player's, and a network has neither.
	target, id, name string
	terminals        []room.Connection
}

func (s *Server) subjectOf(text string) (sub subject, err error) {
	present, db := s.hall.Connections(), s.config.Store
	target, literal := admin.Target(text)
	_, network := admin.Network(text)
	named := slices.IndexFunc(present, func(c room.Connection) bool { return strings.EqualFold(c.Name, text) })
	switch {
	case network: // even if someone has taken it for a name
		sub.target = target
	case literal:
		player := db.PlayerOf(target)
		sub = subject{target: player.ID(), id: player.ID(), name: player.Name()}
	case named >= 0:
		c := present[named]
		sub = subject{target: targetOf(c), id: c.ID, name: c.Name}
	default:
		id, err := db.Holder(text)
		if id == "" {
			return sub, cmp.Or(err, refusal(admin.NoSuchPlayer, text))
		}
		sub = subject{target: id, id: id, name: db.Player(id).Name()}
	}
	sub.terminals = slices.DeleteFunc(present, func(c room.Connection) bool { return !covers(cmp.Or(sub.id, sub.target), c) })
	return sub, nil
}

func refusal(code, name string) error {
	return &game.Error{Code: code, Details: map[string]string{"name": name}}
}

func (s *Server) actOn(by string, r admin.Request) (admin.Reply, error) {
	sub, err := s.subjectOf(r.Target)
	reply := admin.Reply{Target: cmp.Or(sub.target, r.Target), Count: len(sub.terminals)}
	if sub.name != "" {
		reply.Target = sub.name + " (" + sub.target + ")"
	}
	switch {
	case r.Verb == admin.Unban || r.Verb == admin.Unmute: // a guest who has left is known only to the book
		if !s.book.Lift(r.Verb[len("un"):], sub.target, r.Target) {
			return reply, refusal(admin.NotListed, r.Target)
		}
		return reply, s.order(r, nil)
	case err != nil:
	case r.Verb == admin.Kick && len(sub.terminals) == 0:
		err = refusal(admin.NotHere, r.Target)
	case r.Verb == admin.Kick:
		err = s.order(r, sub.terminals)
	case r.Verb == admin.Ban || r.Verb == admin.Mute:
		sanction := admin.Sanction{Kind: r.Verb, Target: sub.target, Name: sub.name, Reason: r.Text, By: by, At: time.Now()}
		if r.For > 0 {
			sanction.Until = sanction.At.Add(r.For)
		}
		if s.book.Impose(sanction); r.Verb == admin.Ban {
			reply.Count = len(slices.DeleteFunc(s.hall.Connections(), func(c room.Connection) bool { return s.objection(c) == nil }))
		}
		err = s.order(r, nil)
	case r.Verb == admin.Rename:
		err = s.rename(sub, r)
	default:
		err = refusal(admin.BadVerb, string(r.Verb))
	}
	return reply, err
}

func (s *Server) rename(sub subject, r admin.Request) error {
	if sub.id == "" && len(sub.terminals) == 1 { // a reported guest
		sub.id = sub.terminals[0].ID
	}
	if sub.id == "" {
		return refusal(admin.NoSuchPlayer, r.Target)
	}
	if err := s.hall.Rename(sub.id, r.Text); err != nil {
		return err
	}
	return s.order(r, sub.terminals)
}

// drain warns this server's players, and stops it once none is at a game or the time is up. It returns how many are.
func (s *Server) drain(within time.Duration) int {
	minutes := strconv.Itoa(int((within + time.Minute - 1) / time.Minute))
	warning := &app.Bulletin{Key: "host.bulletin.drain", Pairs: []string{"minutes", minutes}}
	if !s.hall.Alone() {
		warning.Key = "host.bulletin.drain-shared"
		s.shut()
	}
	s.draining.Store(warning)
	s.hall.Drain()
	s.tellAll(*warning)
	games := s.hall.Busy()
	go func() {
		deadline := time.Now().Add(within)
		for time.Sleep(drainLook); s.serving.Err() == nil && s.hall.Busy() > 0 && time.Now().Before(deadline); {
			time.Sleep(drainLook)
		}
		if games > 0 {
			time.Sleep(min(lastLook, time.Until(deadline)))
		}
		s.finish(stopping)
	}()
	return games
}
