package server_test

import (
	"context"
	"io"
	"net"
	"os"
	"runtime"
	"runtime/pprof"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/server"
)

func fingerprint(name string) string { return gossh.FingerprintSHA256(keyOf(name).PublicKey()) }

// settles waits until no more goroutines run than a number.
func settles(t *testing.T, goroutines int) {
	t.Helper()
	eventually(t, func() bool { return runtime.NumGoroutine() <= goroutines }, func() string {
		var dump strings.Builder
		_ = pprof.Lookup("goroutine").WriteTo(&dump, 1)
		return "more than " + strconv.Itoa(goroutines) + " goroutines:\n" + dump.String()
	})
}

// blind starts a terminal with no screen, and returns its keyboard and its output.
func blind(client *gossh.Client, command string) (*gossh.Session, io.Writer, io.Reader) {
	session := must(client.NewSession())
	keys, output := must(session.StdinPipe()), must(session.StdoutPipe())
	must(0, session.RequestPty("xterm-256color", 24, 80, nil))
	must(0, session.Start(command))
	return session, keys, output
}

// OpenSSH's ControlMaster closes a channel and keeps the connection.
func TestAChannelThatClosesEndsItsSession(t *testing.T) {
	h := serve(t, nil)
	client := h.dial("guest")
	_, _, _ = client.SendRequest("ping", true, nil) // by its answer, the connection's goroutines have started
	before := runtime.NumGoroutine()
	session, _, output := blind(client, "")
	must(output.Read(make([]byte, 1)))
	_ = session.Close()
	h.expectLog("reason=hung-up")
	settles(t, before)
	h.open(client, "", 80, 24).expect("1 player here")
}

func TestAbruptDisconnectsLeaveNoGoroutine(t *testing.T) {
	count := 48
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		count = 2000
	}
	h := serve(t, func(c *server.Config) { c.Limits.PerAddress, c.Limits.Grace = count, 50*time.Millisecond })
	before := runtime.NumGoroutine()
	for i := range count {
		stage := i % 6
		if stage == 0 {
			_ = must(net.Dial("tcp", h.address)).Close()
			continue
		}
		client := h.dial("guest")
		if stage > 1 {
			_, keys, output := blind(client, []string{"", "morpion t", "morpion --opponent human", "renju t"}[i/6%4])
			if stage > 2 {
				must(output.Read(make([]byte, 1)))
			}
			// Keys that are still on their way, after one that quits or not.
			_, _ = io.WriteString(keys, []string{"", "", "", "", "jjjjjjjj\x1b[200~cut", "\x03jjjjjjjj"}[stage])
		}
		_ = client.Close()
	}
	settles(t, before)
	last := h.connect("guest", "").expect("1 player here")
	eventually(t, func() bool { return !strings.Contains(last.screen(), "Morpion") }, last.screen)
}

func TestWindowSizesAreClamped(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Width, c.Limits.Height = 100, 30 })
	client := h.dial("guest")
	h.open(client, "", 0, 0).expect("Quick match")
	huge := h.open(client, "", 2000, 2000).expect("? help")
	if lines := strings.Split(strings.TrimRight(huge.screen(), "\n "), "\n"); len(lines) != 30 || len(lines[29]) > 100 {
		t.Errorf("a huge window is drawn as:\n%s", huge.screen())
	}
	must(0, huge.session.WindowChange(12, 40))
	huge.expect("The window is 40×12").send("\x1b[8;2000;2000t", "q")
	huge.exits(0)
}

// shown is a client that knows a public key and not its private half.
type shown struct{ gossh.Signer }

func (shown) Sign(io.Reader, []byte) (*gossh.Signature, error) { return nil, io.ErrUnexpectedEOF }

func TestOnlyTheKeyThatLogsInIsAnIdentity(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.connect("ann", "").expect("What should the others call you?")
	ann.send(enter)
	ann.expect("● ann")
	h.connect("ann", "").expect("Quick match").lacks("call you")

	// The server accepts the key that is offered; the client then logs in without it.
	p := h.open(must(h.login("ann", gossh.PublicKeys(shown{keyOf("ann")}), asGuest)), "", 80, 24)
	p.expect("○ ann#2")
	if arrivals := strings.Count(h.log.String(), "player="+fingerprint("ann")); arrivals != 2 {
		t.Errorf("ann's key arrived %d times:\n%s", arrivals, h.log.String())
	}
}

func TestATickingClockDoesNotPutOffTheIdleTime(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Idle = 3 * time.Second })
	h.connect("guest", "morpion --opponent human").exits(1, "disconnected after 00:03 without a key")
}

func TestAHandshakeMustEnd(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Handshake = 100 * time.Millisecond })
	silent := must(net.Dial("tcp", h.address))
	defer silent.Close()
	must(0, silent.SetDeadline(time.Now().Add(patience)))
	if _, err := io.ReadAll(silent); err != nil {
		t.Errorf("a silent client is kept: %v", err)
	}
}

func TestAClientThatStopsReadingDelaysNobody(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Stall = time.Hour })
	ann, bob := h.duel("bob", "")
	deaf := h.wireOf(h.connect("guest", "morpion t").expect("You are watching"))
	deaf.full.Store(true)
	mark(ann, bob, "11")
	<-deaf.blocked
	mark(bob, ann, "22")
	mark(ann, bob, "12")
	h.connect("guest", "").expect("4 players here")
	h.stop() // nor the server's end
}

func TestAClientThatIsGoneIsNoticed(t *testing.T) {
	t.Parallel()
	for name, fail := range map[string]func(*wire){
		"not reading": func(w *wire) { w.full.Store(true) },
		"vanished":    func(w *wire) { w.lossy.Store(true) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := serve(t, func(c *server.Config) { c.Limits.Stall = 2 * time.Second })
			ann, bob := h.duel("bob", "--clock 1h")
			fail(h.wireOf(bob))
			ann.expect("bob is away")
			h.expectLog("reason=stalled")
		})
	}
}

// fragile is a board that panics on a key, when drawn, or in a job.
type fragile struct {
	board.Board
	broken bool
}

func (f fragile) Update(msg tea.Msg) (_ board.Board, cmd tea.Cmd) {
	switch press, _ := msg.(tea.KeyPressMsg); press.Text {
	case "$":
		panic("in update")
	case "%":
		f.broken = true
	case "~":
		return f, screen.Think("job", func(context.Context) (int, error) { panic("in a job") })
	}
	f.Board, cmd = f.Board.Update(msg)
	return f, cmd
}

func (f fragile) View() string {
	if f.broken {
		panic("in draw")
	}
	return f.Board.View()
}

func TestAPanicEndsOnlyItsConnection(t *testing.T) {
	t.Parallel()
	h := serve(t, rigged("morpion", func(g *board.Game) {
		sound := g.NewBoard
		g.NewBoard = func(env *screen.Env, v match.View) board.Board { return fragile{Board: sound(env, v)} }
	}))
	ann, bob := h.duel("bob", "")
	for key, cause := range map[string]string{"$": "in update", "%": "in draw", "~": "in a job"} {
		bob.send(key)
		bob.exits(1, "a fault in grille ended this connection")
		h.expectLog(`cause="` + cause)
		ann.expect("bob is away")
		bob = h.connect("bob", "").expect("Waiting for ann")
	}
	mark(ann, bob, "11")
}

func TestOutsideTextStaysText(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	const hostile = "\x1b]0;title\a\x1b[41m"
	ann := h.connect("guest", "").expect("Quick match")
	h.connect("guest"+hostile, "").expect("Quick match")
	ann.expect("guest0title41m")
	refused := h.connect("guest", hostile).expect("is not a game")
	room := h.connect("guest", "morpion a"+hostile).expect("letters, digits and dashes")
	for _, seen := range []string{ann.raw.String(), refused.raw.String(), room.raw.String(), h.log.String()} {
		if strings.Contains(seen, "\x1b]0;") || strings.Contains(seen, "\x1b[41m") {
			t.Errorf("an escape got through: %q", seen)
		}
	}
}
