package server_test

import (
	"database/sql"
	"io"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// A talker is a client in line mode.
type talker struct {
	tb      testing.TB
	client  *gossh.Client
	session *gossh.Session
	lines   io.WriteCloser
	said    transcript
	// heard is how much of that the test has gone past.
	heard int
}

// talk connects with no terminal.
func (h *host) talk(user, command string) *talker {
	client := h.dial(user)
	p := &talker{tb: h.tb, client: client, session: must(client.NewSession())}
	p.lines, p.session.Stdout, p.session.Stderr = must(p.session.StdinPipe()), &p.said, &p.said
	must(0, p.session.Start(command))
	return p
}

func (p *talker) say(lines ...string) *talker {
	_, _ = io.WriteString(p.lines, strings.Join(lines, "\n")+"\n") // what follows shows whether they arrived
	return p
}

// hears waits for some texts, in order.
func (p *talker) hears(texts ...string) *talker {
	p.tb.Helper()
	for _, text := range texts {
		eventually(p.tb, func() bool { return strings.Contains(p.said.String()[p.heard:], text) },
			func() string {
				return "\"" + text + "\" is never said after:\n" + p.said.String()[:p.heard] + "\nin:\n" + p.said.String()[p.heard:]
			})
		p.heard += strings.Index(p.said.String()[p.heard:], text) + len(text)
	}
	return p
}

func TestLineModeNeedsNoTerminal(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.talk("ann", "").hears("What should the others call you?").say("Ann").hears("1. Quick match").say("2", "1").hears("Waiting for an opponent")
	guest := h.talk("guest", "--lang fr").hears("Morpion, 3×3").say("morpion")
	for _, moves := range [][2]string{{"1 1", "2 1"}, {"1 2", "2 2"}} {
		ann.hears("Your turn").say(moves[0])
		guest.hears("À vous").say(moves[1])
	}
	ann.hears("Your turn").say("1 3").hears("You win")
	guest.hears("Ann gagne")
	must(0, ann.lines.Close())
	if err := ann.session.Wait(); err != nil || strings.ContainsAny(ann.said.String(), "\x1b\r") {
		t.Errorf("the end of input gives %v, after %q", err, ann.said.String())
	}
}

func TestLineModeOnATerminalEchoesAndEdits(t *testing.T) {
	t.Parallel()
	p := serve(t, nil).connect("guest", "morpion --opponent human --plain").expect("X to play")
	p.send("2 3\x7f2", enter)
	p.expect("\n2 2", "O to play").send("\x04")
	if p.exits(0); strings.Contains(p.raw.String(), "\x1b[?") {
		t.Errorf("the terminal's modes were changed: %q", p.raw.String())
	}
}

func TestNobodyIsSeatedUnseen(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.connect("ann", "morpion t").expect("Waiting for an opponent")
	bob := h.open(h.dial("bob"), "morpion t", 39, 12).expect("39×12")
	h.connect("guest", "morpion t")
	ann.expect("Your turn", "guest")
	must(0, bob.session.WindowChange(20, 40))
	bob.expect("watching")
}

func TestALockedDatabaseStopsNoLoginAndIsNotCalledSaved(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	h.connect("ann", "").expect("call you").send(enter)
	eventually(t, func() bool {
		return h.config.Store.Player(fingerprint("ann")).Name() == "ann" && h.config.Store.Flush()
	}, h.log.String)
	db := must(sql.Open("sqlite", h.config.Store.Path()+"?_pragma=busy_timeout(10000)"))
	defer db.Close()
	lock := must(db.Conn(t.Context()))
	defer lock.Close()
	must(lock.ExecContext(t.Context(), "BEGIN IMMEDIATE"))
	ann, bob := h.duel("bob", "")
	mark(ann, bob, "11")
	h.stop()
	ann.exits(1, "could not be saved")
	ann.lacks("is saved")
}
