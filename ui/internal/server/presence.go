package server

import (
	"cmp"
	"maps"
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

// A presence is a terminal that has logged in to this server.
type presence struct {
	// Connection has no name and no game, which only the hall keeps up with.
	room.Connection
	player    *store.Player
	end       func(cause error)
	bulletins chan app.Bulletin
	visitor   *room.Visitor
}

// A register is who is present, by serial. Its lock is never held while the hall's is taken.
type register struct {
	mu  sync.Mutex
	all map[int]*presence
}

func (r *register) list() []*presence {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.all))
}

// among returns those that have one of some serials.
func (r *register) among(serials []int) (found []*presence) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, serial := range serials {
		if p := r.all[serial]; p != nil {
			found = append(found, p)
		}
	}
	return found
}

// identify returns who is at a terminal, or why they are not allowed.
func (s *Server) identify(t *terminal, login ssh.Context) (*presence, error) {
	player, key := s.playerOf(login)
	player.SetZone(zone.Named(t.env["TZ"]))
	p := &presence{player: player, end: t.end, bulletins: make(chan app.Bulletin, waitingBulletins)}
	p.ID, p.Pass = player.ID(), room.Pass{Key: key, Address: t.link.address, Source: admin.Source(t.link.address).String()}
	if !s.authorizes(key) { // its connection may be older than the host's last edit
		return nil, errRevoked
	}
	return p, s.objection(p.Connection)
}

// arrive lets a terminal into the hall.
func (s *Server) arrive(t *terminal, p *presence) (err error) {
	if p.visitor, err = s.hall.Enter(p.player, t.conn.User(), p.Pass); err != nil {
		return err
	}
	p.Serial = p.visitor.Serial()
	s.present.mu.Lock()
	s.present.all[p.Serial] = p
	s.present.mu.Unlock()
	// A ban may have come meanwhile.
	if err := s.objection(p.Connection); err != nil {
		p.end(err)
	}
	if warning := s.draining.Load(); warning != nil {
		p.tell(*warning)
	} else if motd := s.motd(); motd != "" && t.pty {
		p.tell(app.Bulletin{Key: "host.bulletin.motd", Pairs: []string{"text", motd}})
	}
	s.arrivals.Add(1)
	return nil
}

func (s *Server) depart(p *presence) {
	s.present.mu.Lock()
	defer s.present.mu.Unlock()
	delete(s.present.all, p.Serial)
}

func (p *presence) tell(bulletin app.Bulletin) {
	select {
	case p.bulletins <- bulletin:
	default:
	}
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
	return s.desk(env, p.visitor, p.Key, func() bool { return s.isAdmin(p.Connection) })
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
	all := s.hall.Connections()
	if i := slices.IndexFunc(all, func(c room.Connection) bool { return c.ID == m.From }); i >= 0 {
		r.Target = targetOf(all[i])
	} else if !store.IsGuest(m.From) {
		r.Target = m.From
	}
	err := s.book.File(r)
	if err == nil {
		s.config.Log.Info("reported", "by", r.By, "name", r.Name, "target", cmp.Or(r.Target, m.From), "message", r.Message)
	}
	return err
}
