package server

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

const maxKeysFile, maxFaults = 16 << 20, 10

// admitKey is asked of every key that a client offers, before the client has
// proved that it holds it. So it must note nothing.
func (s *Server) admitKey(_ ssh.Context, key ssh.PublicKey) bool {
	if s.config.AuthorizedKeys == "" {
		return true
	}
	// Read each time, so that the host adds a friend without a restart.
	keys, err := readAuthorizedKeys(s.config.AuthorizedKeys)
	if err != nil {
		s.config.Log.Warn("authorized keys", "file", s.config.AuthorizedKeys, "error", err)
	}
	return slices.ContainsFunc(keys, func(known ssh.PublicKey) bool { return ssh.KeysEqual(key, known) })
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

// guestUser is the user name that needs no login on an open server. Any other
// is asked for its keys first, and ssh in BatchMode gives up when it has none.
const guestUser = "guest"

func (s *Server) loginConfig(ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{NoClientAuth: true, NoClientAuthCallback: func(conn gossh.ConnMetadata) (*gossh.Permissions, error) {
		if conn.User() != guestUser || s.config.AuthorizedKeys != "" {
			return nil, ssh.ErrPermissionDenied
		}
		return &gossh.Permissions{}, nil
	}}
}

// playerOf returns the player whose key completed the login, or a guest.
func (s *Server) playerOf(ctx ssh.Context) *store.Player {
	key, proved := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	if !proved {
		return s.config.Store.Guest()
	}
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key // which outlives it
	}
	return s.config.Store.PlayerOf(gossh.FingerprintSHA256(key))
}

// readAuthorizedKeys returns the keys of a file in OpenSSH's format, and an error for each line that is not one.
func readAuthorizedKeys(path string) ([]ssh.PublicKey, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return parseAuthorizedKeys(file)
}

func parseAuthorizedKeys(file io.Reader) ([]ssh.PublicKey, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxKeysFile+1))
	if err != nil {
		return nil, err
	}
	if len(text) > maxKeysFile {
		return nil, overLimit("file-too-large", maxKeysFile)
	}
	var keys []ssh.PublicKey
	var faults []error
	lines := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))
	number := 0
	note := func(code string) {
		if len(faults) < maxFaults {
			faults = append(faults, &game.Error{Code: code, Line: number})
		}
	}
	for line := range strings.Lines(lines) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		switch key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line)); {
		case err != nil:
			note("not-a-key")
		case slices.ContainsFunc(options, narrowsLogin):
			note("key-option")
		default:
			keys = append(keys, key)
		}
	}
	return keys, errors.Join(faults...)
}

// narrowsLogin reports whether ignoring an option would let in more than its author meant.
func narrowsLogin(option string) bool {
	name, _, _ := strings.Cut(strings.ToLower(option), "=")
	return name == "from" || name == "expiry-time" || name == "cert-authority"
}
