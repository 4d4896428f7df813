package server

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"charm.land/ssh"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/app"
	"grille/ui/internal/app/desk"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/zone"
)

// waitingBulletins is how many a terminal that is slow to take them keeps.
const waitingBulletins = 4

var errRevoked = &game.Error{Code: "revoked"}

// A presence is a terminal that has logged in, as the host's tools see it.
type presence struct {
	player *store.Player
	// key is the fingerprint of the one that it logged in with, or "".
	key       string
	address   netip.Addr
	since     time.Time
	end       func(cause error)
	bulletins chan app.Bulletin
	visitor   *room.Visitor
}

// A register is who is present. Its lock is never held while the hall's is taken.
type register struct {
	mu  sync.Mutex
	all map[*presence]bool
}

// list returns them in the order of their arrival.
func (r *register) list() []*presence {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.SortedFunc(maps.Keys(r.all), func(a, b *presence) int { return a.since.Compare(b.since) })
}

func (r *register) find(playerID string) *presence {
	r.mu.Lock()
	defer r.mu.Unlock()
	for p := range r.all {
		if p.player.ID() == playerID {
			return p
		}
	}
	return nil
}

// identify returns who is at a terminal, or why they are not allowed.
func (s *Server) identify(t *terminal, login ssh.Context) (*presence, error) {
	player, key := s.playerOf(login)
	player.SetZone(zone.Named(t.env["TZ"]))
	p := &presence{player: player, key: key, address: t.link.address, since: time.Now(), end: t.end, bulletins: make(chan app.Bulletin, waitingBulletins)}
	if !s.authorizes(key) { // its connection may be older than the host's last edit
		return nil, errRevoked
	}
	return p, s.objection(p)
}

// arrive lets a terminal into the hall.
func (s *Server) arrive(t *terminal, p *presence) *room.Visitor {
	p.visitor = s.hall.Enter(p.player, t.conn.User())
	p.visitor.SetOrigin(admin.Source(p.address).String())
	s.present.mu.Lock()
	s.present.all[p] = true
	s.present.mu.Unlock()
	// A ban may have come meanwhile.
	if err := s.objection(p); err != nil {
		p.end(err)
	}
	if warning := s.draining.Load(); warning != nil {
		p.tell(*warning)
	} else if motd := s.motd(); motd != "" && t.pty {
		p.tell(app.Bulletin{Key: "host.bulletin.motd", Pairs: []string{"text", motd}})
	}
	s.arrivals.Add(1)
	return p.visitor
}

func (s *Server) depart(p *presence) {
	s.present.mu.Lock()
	defer s.present.mu.Unlock()
	delete(s.present.all, p)
}

func (p *presence) tell(bulletin app.Bulletin) {
	select {
	case p.bulletins <- bulletin:
	default:
	}
}

func (p *presence) name() string {
	name, _ := p.visitor.Name()
	return name
}

// target is what a sanction on the player is put on. A guest has only an address.
func (p *presence) target() string {
	if p.key == "" {
		return admin.Source(p.address).String()
	}
	return p.player.ID()
}

func (p *presence) under(target string) bool {
	return admin.Covers(target, p.address, p.key, p.player.ID())
}

// isAdmin goes by the key itself: one that is linked to an admin's account is not an admin's.
func (s *Server) isAdmin(p *presence) bool { return slices.Contains(s.rules.Load().admins, p.key) }

// objection returns why a player may not be here, if so. An admin always may, even from a banned address.
func (s *Server) objection(p *presence) error {
	r := s.rules.Load()
	ban, banned := s.book.Against(admin.Ban, p.address, p.key, p.player.ID())
	switch {
	case s.isAdmin(p):
		return nil
	case banned || slices.ContainsFunc(r.bans, p.under):
		return because("banned", ban.Reason)
	}
	return nil
}

func because(code, reason string) error {
	if reason == "" {
		return &game.Error{Code: code}
	}
	return &game.Error{Code: code + "-because", Details: map[string]string{"reason": reason}}
}

// enforce ends the terminals that there is an objection to, and returns how many.
func (s *Server) enforce(objection func(*presence) error) (ended int) {
	for _, p := range s.present.list() {
		if err := objection(p); err != nil {
			p.end(err)
			ended++
		}
	}
	return ended
}

func (s *Server) muted(p *presence) bool {
	_, muted := s.book.Against(admin.Mute, p.address, p.key, p.player.ID())
	return muted && !s.isAdmin(p)
}

func (s *Server) silenced(playerID string) bool {
	p := s.present.find(playerID)
	return p != nil && s.muted(p)
}

// mayStart refuses a game played alone on a server that drains, or to a player who stores too much.
func (s *Server) mayStart(player *store.Player) error {
	if s.draining.Load() != nil {
		return &game.Error{Code: room.Draining}
	}
	// What cannot be measured is not held against the player.
	if used, _ := player.Usage(); used >= int64(s.config.Limits.Quota)<<20 {
		return &game.Error{Code: "over-quota", Details: map[string]string{"limit": strconv.Itoa(s.config.Limits.Quota)}}
	}
	return nil
}

// deskOf returns the host's side of a player's lobby.
func (s *Server) deskOf(p *presence, env *screen.Env) desk.Desk {
	return s.desk(env, p.visitor, p.key, func() bool { return s.isAdmin(p) })
}

// OwnDesk is that of a host who plays too.
func (s *Server) OwnDesk(env *screen.Env, visitor *room.Visitor) desk.Desk {
	return s.desk(env, visitor, Owner, func() bool { return true })
}

func (s *Server) desk(env *screen.Env, visitor *room.Visitor, key string, isAdmin func() bool) desk.Desk {
	return desk.Desk{
		Env: env, Visitor: visitor, Motd: s.motd, Admin: isAdmin,
		Report: func(m match.Message) error { return s.report(visitor, m) },
		Tool: func(request admin.Request) (admin.Reply, error) {
			if !isAdmin() {
				return admin.Reply{}, &game.Error{Code: admin.NotAdmin}
			}
			return s.Do(key, request)
		},
	}
}

func (s *Server) report(by *room.Visitor, m match.Message) error {
	r := admin.Report{At: time.Now(), Name: m.Name, Message: m.Text}
	r.By, _ = by.Name()
	if p := s.present.find(m.From); p != nil {
		r.Target = p.target()
	} else if !store.IsGuest(m.From) {
		r.Target = m.From
	}
	err := s.book.File(r)
	if err == nil {
		s.config.Log.Info("reported", "by", r.By, "name", r.Name, "target", cmp.Or(r.Target, m.From), "message", r.Message)
	}
	return err
}
