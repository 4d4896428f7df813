package server

import (
	"slices"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// targetOf is what a sanction on a player is put on. A guest has only an address.
func targetOf(c room.Connection) string {
	if c.Key == "" {
		return c.Source
	}
	return c.ID
}

func covers(target string, c room.Connection) bool {
	return admin.Covers(target, c.Address, c.Key, c.ID)
}

// isAdmin goes by the key itself: one that is linked to an admin's account is not an admin's.
func (s *Server) isAdmin(c room.Connection) bool {
	return slices.Contains(s.rules.Load().admins, c.Key)
}

// objection returns why a player may not be here, if so. An admin always may, even from a banned address.
func (s *Server) objection(c room.Connection) error {
	ban, banned := s.book.Against(admin.Ban, c.Address, c.Key, c.ID)
	switch {
	case s.isAdmin(c):
		return nil
	case banned || slices.ContainsFunc(s.rules.Load().bans, func(target string) bool { return covers(target, c) }):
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

// enforce ends this server's terminals that there is an objection to, and returns how many.
func (s *Server) enforce(objection func(room.Connection) error) (ended int) {
	for _, p := range s.present.list() {
		if err := objection(p.Connection); err != nil {
			p.end(err)
			ended++
		}
	}
	return ended
}

func (s *Server) muted(c room.Connection) bool {
	_, muted := s.book.Against(admin.Mute, c.Address, c.Key, c.ID)
	return muted && !s.isAdmin(c)
}

// openBook has the host's book read afresh only where other servers may write to it.
func openBook(db *store.Store) *admin.Book {
	kept := db.Player(admin.BookID)
	return admin.OpenBook(func() admin.Pages {
		if db.Remote() {
			return db.Player(admin.BookID)
		}
		return kept
	})
}
