package server_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/server"
)

func TestAPlayerReachesOnlyGames(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	client := h.dial("ann")
	if _, err := client.Dial("tcp", h.address); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was opened")
	}
	session := must(client.NewSession())
	if granted, _ := session.SendRequest("auth-agent-req@openssh.com", true, nil); granted || session.RequestSubsystem("sftp") == nil {
		t.Error("an agent or SFTP was granted")
	}
	file := filepath.Join(t.TempDir(), "words")
	must(0, os.WriteFile(file, []byte("word\n"), 0o600))
	for command, refusal := range map[string]string{
		"sh -c id":                  "is not a game",
		"serve":                     "is not a game",
		"sudoku solve " + file:      "has no meaning here",
		"boggle --dict " + file:     "--dict is",
		"boggle t --dice=" + file:   "--dice is",
		"boggle --dict 12":          "--dict is",
		"morpion t --opponent easy": "--opponent is human, not",
	} {
		h.open(client, command, 80, 24).exits(2, refusal, "Usage: ssh -t host")
	}
}

func TestEachLimitHasItsRefusal(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		limit func(*server.Limits)
		try   func(*host, *player)
	}{
		"connections": {func(l *server.Limits) { l.Connections = 1 }, func(h *host, first *player) {
			h.connect("guest", "").exits(1, "this server is full (limit: 1")
			first.send("q")
			first.exits(0)
			h.connect("guest", "").expect("Quick match")
		}},
		"per address": {func(l *server.Limits) { l.PerAddress = 1 }, func(h *host, first *player) {
			h.open(first.client, "", 80, 24).exits(1, "from your address (limit: 1)")
		}},
		"rooms": {func(l *server.Limits) { l.Rooms = 1 }, func(h *host, _ *player) {
			h.connect("guest", "morpion other").expect("its limit of 1 tables")
		}},
		"input rate": {func(l *server.Limits) { l.InputRate = 2 }, func(_ *host, first *player) {
			first.send(strings.Repeat("j", 200))
			first.exits(1, "more than 2 keys a second")
		}},
		"paste": {func(l *server.Limits) { l.Paste = 10 }, func(_ *host, first *player) {
			first.send("\x1b[200~0123456789\x1b[201~c")
			first.expect("Copied").send("\x1b[200~0123456789a\x1b[201~")
			first.exits(1, "pasting more than 10 bytes")
		}},
		"endless paste": {func(l *server.Limits) { l.Paste = 10 }, func(_ *host, first *player) {
			first.send("\x1b[200~", strings.Repeat("a", 100_000))
			first.exits(1, "pasting more than 10 bytes")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			h := serve(t, func(c *server.Config) { test.limit(&c.Limits) })
			test.try(h, h.connect("guest", "morpion t").expect("Waiting"))
		})
	}
}

func TestEngineWorkIsBounded(t *testing.T) {
	t.Parallel()
	started, release := make(chan struct{}, 3), make(chan struct{})
	h := serve(t, func(c *server.Config) {
		c.Limits.EngineJobs, c.Limits.EngineTime = 1, 100*time.Millisecond
		rigged("morpion", func(g *board.Game) {
			g.Deal = func(ctx context.Context, _ board.Request) (board.Deal, error) {
				started <- struct{}{}
				<-ctx.Done()
				<-release
				return board.Deal{}, ctx.Err()
			}
		})(c)
	})
	var first *player
	for range cap(started) { // one job in the quick lane, and two in the long one
		first = h.connect("guest", "morpion")
		<-started
	}
	h.connect("guest", "morpion t").expect("The server is busy")
	close(release)
	first.expect("That took too long")
}

func TestAPrivateServerAdmitsOnlyItsKeys(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "keys")
	line := func(name string) string { return string(gossh.MarshalAuthorizedKey(keyOf(name).PublicKey())) }
	must(0, os.WriteFile(file, []byte("\ufeff# friends\r\n\r\nno-port-forwarding "+line("ann")), 0o600))
	h := serve(t, func(c *server.Config) { c.AuthorizedKeys = file })
	h.connect("ann", "").expect("Welcome")
	var told string
	_, err := h.login("bob", gossh.PublicKeys(keyOf("bob")), gossh.KeyboardInteractive(func(_, words string, _ []string, _ []bool) ([]string, error) {
		told += words
		return nil, nil
	}))
	if err == nil || !strings.Contains(told, "is private") {
		t.Errorf("a stranger was told %q, with the error %v", told, err)
	}
	must(0, os.WriteFile(file, []byte(line("bob")+`from="192.0.2.1" `+line("ann")), 0o600))
	h.connect("bob", "").expect("Welcome")
	if _, err := h.login("ann", gossh.PublicKeys(keyOf("ann"))); err == nil {
		t.Error("a key that is tied to another address came in")
	}
	if _, err := server.New(h.config); !errors.Is(err, &game.Error{Code: "key-option"}) {
		t.Errorf("starting with that file: %v", err)
	}
}
