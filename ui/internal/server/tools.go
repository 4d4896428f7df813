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
)

// Owner stands in the log for whoever owns the data folder.
const Owner = "owner"

// drainLook is how often a drain looks whether the tables are done.
const drainLook = time.Second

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
		reply.Count = s.tellAll(app.Bulletin{Key: "host.bulletin", Pairs: []string{"text", r.Text}})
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
	games := map[string]string{}
	for _, person := range s.hall.Listing().People {
		games[person.ID] = person.Game
	}
	for _, p := range s.present.list() {
		people = append(people, admin.Person{
			Name: p.name(), Key: p.key, Address: p.address.String(), Since: p.since, Game: games[p.player.ID()], Admin: s.isAdmin(p), Muted: s.muted(p),
		})
	}
	return people
}

func (s *Server) tellAll(bulletin app.Bulletin) int {
	all := s.present.list()
	for _, p := range all {
		p.tell(bulletin)
	}
	return len(all)
}

// A subject is whom a request is about.
type subject struct {
	// target is what a sanction is put on. The id and the name are a player's, and a network has neither.
	target, id, name string
	terminals        []*presence
}

func (s *Server) subjectOf(text string) (sub subject, err error) {
	present, db := s.present.list(), s.config.Store
	target, literal := admin.Target(text)
	_, network := admin.Network(text)
	named := slices.IndexFunc(present, func(p *presence) bool { return strings.EqualFold(p.name(), text) })
	switch {
	case network: // even if someone has taken it for a name
		sub.target = target
	case literal:
		player := db.PlayerOf(target)
		sub = subject{target: player.ID(), id: player.ID(), name: player.Name()}
	case named >= 0:
		p := present[named]
		sub = subject{target: p.target(), id: p.player.ID(), name: p.name()}
	default:
		id, err := db.Holder(text)
		if id == "" {
			return sub, cmp.Or(err, refusal(admin.NoSuchPlayer, text))
		}
		sub = subject{target: id, id: id, name: db.Player(id).Name()}
	}
	sub.terminals = slices.DeleteFunc(present, func(p *presence) bool { return !p.under(cmp.Or(sub.id, sub.target)) })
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
		return reply, nil
	case err != nil:
	case r.Verb == admin.Kick && len(sub.terminals) == 0:
		err = refusal(admin.NotHere, r.Target)
	case r.Verb == admin.Kick:
		for _, p := range sub.terminals {
			p.end(because("kicked", r.Text))
		}
	case r.Verb == admin.Ban || r.Verb == admin.Mute:
		sanction := admin.Sanction{Kind: r.Verb, Target: sub.target, Name: sub.name, Reason: r.Text, By: by, At: time.Now()}
		if r.For > 0 {
			sanction.Until = sanction.At.Add(r.For)
		}
		if s.book.Impose(sanction); r.Verb == admin.Ban {
			reply.Count = s.enforce(s.objection)
		}
	case r.Verb == admin.Rename:
		err = s.rename(sub, r)
	default:
		err = refusal(admin.BadVerb, string(r.Verb))
	}
	return reply, err
}

func (s *Server) rename(sub subject, r admin.Request) error {
	if sub.id == "" && len(sub.terminals) == 1 { // a reported guest
		sub.id = sub.terminals[0].player.ID()
	}
	if sub.id == "" {
		return refusal(admin.NoSuchPlayer, r.Target)
	}
	if err := s.hall.Rename(sub.id, r.Text); err != nil {
		return err
	}
	for _, p := range sub.terminals {
		p.tell(app.Bulletin{Key: "host.bulletin.renamed", Pairs: []string{"name", p.name()}})
	}
	return nil
}

// drain warns the players, and stops the server once no game is being played or the time is up. It returns how many are.
func (s *Server) drain(within time.Duration) int {
	minutes := strconv.Itoa(int((within + time.Minute - 1) / time.Minute))
	warning := &app.Bulletin{Key: "host.bulletin.drain", Pairs: []string{"minutes", minutes}}
	s.draining.Store(warning)
	s.hall.Drain()
	s.tellAll(*warning)
	go func() {
		for deadline := time.Now().Add(within); s.serving.Err() == nil; {
			if time.Sleep(drainLook); s.hall.Busy() == 0 || time.Now().After(deadline) {
				s.finish(stopping)
			}
		}
	}()
	return s.hall.Busy()
}
