package server_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/catalog"
	"grille/ui/internal/server"
	"grille/ui/internal/store"
)

const (
	up, down, right = "\x1b[A", "\x1b[B", "\x1b[C"
	enter, esc      = "\r", "\x1b[27u"
	patience        = 30 * time.Second
)

// TestMain runs more tests at once than there are cores, since most of their time is countdowns.
func TestMain(m *testing.M) {
	must(0, flag.Set("test.parallel", "16"))
	m.Run()
	_ = os.RemoveAll(binaryFolder)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(tb testing.TB, holds func() bool, complaint func() string) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal(complaint())
		}
	}
}

// A transcript is text that one goroutine writes while another reads.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// A host is a server in this process, on a loopback port of its own.
type host struct {
	tb      testing.TB
	config  server.Config
	address string
	server  *server.Server
	log     transcript
	stop    func()
	trusted []netip.Prefix
	wires   sync.Map
}

func serve(tb testing.TB, adjust func(*server.Config)) *host {
	h := &host{tb: tb}
	h.config = server.Config{
		Games: catalog.Games(), Folder: tb.TempDir(), Command: "ssh -t host", Limits: server.DefaultLimits(),
		Log: slog.New(slog.NewTextHandler(&h.log, nil)),
	}
	if adjust != nil {
		adjust(&h.config)
	}
	h.start()
	return h
}

func (h *host) start() {
	db := store.Open(h.config.Folder, time.Now)
	h.config.Store = db
	listener, s := must(net.Listen("tcp", "127.0.0.1:0")), must(server.New(h.config))
	h.server = s
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, server.Door(wiring{listener, &h.wires}, h.trusted)) }()
	h.address, h.stop = listener.Addr().String(), sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			h.tb.Error(err)
		}
		db.Close()
	})
	h.tb.Cleanup(h.stop)
}

func (h *host) expectLog(text string) {
	h.tb.Helper()
	eventually(h.tb, func() bool { return strings.Contains(h.log.String(), text) },
		func() string { return fmt.Sprintf("%q is not in the log:\n%s", text, h.log.String()) })
}

func keyOf(name string) gossh.Signer {
	seed := sha256.Sum256([]byte(name))
	return must(gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:])))
}

var asGuest = gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
	if len(questions) > 0 {
		return nil, errors.New("a guest was asked a question")
	}
	return nil, nil
})

func (h *host) login(user string, methods ...gossh.AuthMethod) (*gossh.Client, error) {
	client, err := gossh.Dial("tcp", h.address, &gossh.ClientConfig{User: user, Auth: methods, HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	if err == nil {
		h.tb.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

// dial logs in with the user's own key, or as a guest if the name says so.
func (h *host) dial(user string) *gossh.Client {
	if strings.HasPrefix(user, "guest") {
		return must(h.login(user, asGuest))
	}
	return must(h.login(user, gossh.PublicKeys(keyOf(user))))
}

// A player is a terminal at the far end of a connection.
type player struct {
	tb      testing.TB
	client  *gossh.Client
	session *gossh.Session
	keys    io.WriteCloser
	raw     transcript

	mu       sync.Mutex
	emulator *vt.Emulator
	// drawn yields after the screen has changed.
	drawn chan struct{}
}

func (h *host) connect(user, command string, env ...string) *player {
	return h.open(h.dial(user), command, 80, 24, env...)
}

// open starts a terminal that reports a size, whose screen is 80×24 or more.
func (h *host) open(client *gossh.Client, command string, width, height int, env ...string) *player {
	p, err := h.tryOpen(client, command, width, height, env...)
	if err != nil {
		h.tb.Fatal(err)
	}
	return p
}

func (h *host) tryOpen(client *gossh.Client, command string, width, height int, env ...string) (*player, error) {
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	p := &player{
		tb: h.tb, client: client, session: session, drawn: make(chan struct{}, 1),
		emulator: vt.NewEmulator(min(max(width, 80), 300), min(max(height, 24), 100)),
	}
	p.keys, p.session.Stdout, p.session.Stderr = must(p.session.StdinPipe()), p, p
	// The emulator's answers to queries go nowhere.
	go func() { _, _ = io.Copy(io.Discard, p.emulator) }()
	h.tb.Cleanup(func() { _ = p.emulator.InputPipe().(io.Closer).Close() })
	for _, pair := range env {
		name, value, _ := strings.Cut(pair, "=")
		_ = p.session.Setenv(name, value) // the server may refuse it
	}
	return p, errors.Join(p.session.RequestPty("xterm-256color", height, width, nil), p.session.Start(command))
}

func (p *player) Write(data []byte) (int, error) {
	_, _ = p.raw.Write(data)
	p.mu.Lock()
	defer p.mu.Unlock()
	select {
	case p.drawn <- struct{}{}:
	default:
	}
	return p.emulator.Write(data)
}

func (p *player) screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.ReplaceAll(p.emulator.String(), "\u00a0", " ")
}

func (p *player) send(keys ...string) {
	_, _ = io.WriteString(p.keys, strings.Join(keys, "")) // what follows shows whether they arrived
}

// sees waits until text shows, and reports whether it did.
func (p *player) sees(text string) bool {
	deadline := time.After(patience)
	for !strings.Contains(p.screen(), text) {
		select {
		case <-p.drawn:
		case <-deadline:
			return false
		}
	}
	return true
}

func (p *player) expect(texts ...string) *player {
	p.tb.Helper()
	for _, text := range texts {
		if !p.sees(text) {
			p.tb.Fatalf("%q never shows on:\n%s", text, p.screen())
		}
	}
	return p
}

func (p *player) lacks(text string) {
	p.tb.Helper()
	if strings.Contains(p.screen(), text) {
		p.tb.Errorf("%q shows on:\n%s", text, p.screen())
	}
}

// exits waits for the terminal's last words and its exit status.
func (p *player) exits(status int, words ...string) {
	p.tb.Helper()
	p.expect(words...)
	got, exit := 0, (*gossh.ExitError)(nil)
	if err := p.session.Wait(); errors.As(err, &exit) {
		got = exit.ExitStatus()
	} else if err != nil {
		p.tb.Fatal(err)
	}
	if got != status {
		p.tb.Errorf("exit status %d, want %d", got, status)
	}
}

// duel seats ann, as X, and another player at a morpion table.
func (h *host) duel(o, flags string) (first, second *player) {
	first = h.connect("ann", "morpion t "+flags).expect("Waiting for an opponent")
	second = h.connect(o, "morpion t").expect("Waiting for ann")
	return first.expect("Your turn"), second
}

// mark plays a cell, given as its row and column, and waits until the opponent sees it.
func mark(by, against *player, cell string) {
	by.tb.Helper()
	by.send(cell, enter)
	against.expect("played r" + cell[:1] + "c" + cell[1:])
}
