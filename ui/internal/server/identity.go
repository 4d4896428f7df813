package server

import (
	"slices"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

const guestUser = "guest"

// admitKey is asked of every key that a client offers, before the client has
// proved that it holds it. So it must note nothing.
func (s *Server) admitKey(_ ssh.Context, key ssh.PublicKey) bool {
	return s.authorizes(fingerprintOf(key))
}

func (s *Server) authorizes(fingerprint string) bool {
	if s.config.AuthorizedKeys == "" || slices.Contains(s.rules.Load().admins, fingerprint) {
		return true
	}
	// Read each time, so that the host adds a friend without a restart.
	keys, err := readFile(s.config.AuthorizedKeys, parseKeys)
	if err != nil {
		s.config.Log.Warn("authorized keys", "file", s.config.AuthorizedKeys, "error", err)
	}
	return slices.Contains(keys, fingerprint)
}

// admitGuest lets a client with no key in without a question, or says once that the server is private.
func (s *Server) admitGuest(ctx ssh.Context, say gossh.KeyboardInteractiveChallenge) bool {
	if s.config.AuthorizedKeys == "" {
		return true
	}
	if l := linkOf(ctx); !l.turnedAway {
		l.turnedAway = true
		s.config.Log.Info("refused", "address", l.RemoteAddr().String(), "reason", "private")
		// The client's language is not known yet, and OpenSSH shows only ASCII here.
		_, _ = say("", i18n.English.T("serve.private")+"\n"+i18n.French.T("serve.private"), nil, nil)
	}
	return false
}

// loginConfig lets the user "guest" into an open server with no method at all, which is all that
// a client with no key and BatchMode=yes tries. Every client tries that first, so under any
// other name it is refused, or nobody would be known by their key.
func (s *Server) loginConfig(ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{NoClientAuth: true, NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
		if s.config.AuthorizedKeys != "" || conn.User() != guestUser {
			return nil, gossh.ErrNoAuth
		}
		return &gossh.Permissions{}, nil
	}}
}

// playerOf returns the player whose key completed the login and its fingerprint, or a guest.
func (s *Server) playerOf(ctx ssh.Context) (player *store.Player, fingerprint string) {
	key, proved := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	if !proved {
		return s.config.Store.Guest(), ""
	}
	return s.config.Store.PlayerOf(fingerprintOf(key)), fingerprintOf(key)
}
