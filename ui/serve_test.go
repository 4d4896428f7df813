package ui_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

var (
	listening   = regexp.MustCompile(`listening on 127\.0\.0\.1:(\d+), for this machine only`)
	fingerprint = regexp.MustCompile(`SHA256:\S{43}`)
)

// friends are OpenSSH clients, with keys and known hosts of their own.
type friends struct {
	t            *testing.T
	folder, port string
}

func newFriends(t *testing.T) *friends {
	for _, program := range []string{"ssh", "ssh-keygen"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("OpenSSH's %s is not installed", program)
		}
	}
	return &friends{t: t, folder: t.TempDir()}
}

// serve starts the server on a free port, and returns it with the fingerprint that it printed.
func (f *friends) serve(home string) (server *exec.Cmd, printed string) { return f.serveOn(home, "0") }

func (f *friends) serveOn(home, port string) (server *exec.Cmd, printed string) {
	server = command(home, "serve", "--listen", "127.0.0.1:"+port)
	output, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	for lines := bufio.NewScanner(output); printed == "" && lines.Scan(); printed = fingerprint.FindString(lines.Text()) {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil && port == "0" {
			f.port = found[1]
		}
	}
	return server, printed
}

// keyOf returns the file of a name's own key. A guest's does not exist.
func (f *friends) keyOf(name string) string {
	key := filepath.Join(f.folder, name)
	if _, err := os.Stat(key); err != nil && name != "guest" {
		if output, err := exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).CombinedOutput(); err != nil {
			f.t.Fatalf("%v: %s", err, output)
		}
	}
	return key
}

func (f *friends) ssh(name string, words ...string) *terminal {
	return attach(f.t, f.client(name, "-t", words...))
}

// client returns ssh with a terminal, or with -T without. The server's key is learnt once, so a changed one fails the test.
func (f *friends) client(name, terminal string, words ...string) *exec.Cmd {
	args, key := []string{"-F", "none", terminal, "-p", f.port, "-l", name}, f.keyOf(name)
	for _, option := range []string{
		"IdentityFile=" + key, "IdentitiesOnly=yes", "IdentityAgent=none", "HostKeyAlias=grille", "BatchMode=yes",
		"UserKnownHostsFile=" + filepath.Join(f.folder, "known"), "StrictHostKeyChecking=accept-new",
	} {
		args = append(args, "-o", option)
	}
	cmd := exec.Command("ssh", append(append(args, "127.0.0.1"), words...)...)
	cmd.Env = []string{"TERM=xterm-256color"}
	return cmd
}

// markAgainst plays a cell, given as its row and column, and waits until the opponent sees it.
func markAgainst(by, against *terminal, cell string) {
	by.tb.Helper()
	by.expect("Your turn")
	by.send(cell, enter)
	against.expect("played r" + cell[:1] + "c" + cell[1:])
}

func TestAMorpionMatchBetweenOpenSSHClients(t *testing.T) {
	t.Parallel()
	f, home := newFriends(t), t.TempDir()
	server, printed := f.serve(home)
	ann := f.ssh("ann", "morpion", "den")
	ann.expect("ssh -t -p " + f.port + " 127.0.0.1 morpion den")
	if known, _ := exec.Command("ssh-keygen", "-lf", filepath.Join(f.folder, "known")).Output(); printed == "" || !strings.Contains(string(known), printed) {
		t.Errorf("the server printed %q, and ssh saw %s", printed, known)
	}
	bob := f.ssh("bob", "morpion", "den")
	bob.expect("Waiting for ann")
	spectator := f.ssh("guest", "morpion", "den")
	spectator.expect("You are watching")
	bob.send(enter)
	bob.expect("It is not your turn")
	bells := strings.Count(bob.sent(), "\a")
	markAgainst(ann, bob, "11")
	bob.until("the bell", func(string) bool { return strings.Count(bob.sent(), "\a") > bells })
	markAgainst(bob, ann, "21")

	_ = bob.cmd.Process.Kill()
	ann.expect("bob is away")
	markAgainst(ann, spectator, "12")
	bob = f.ssh("bob")
	markAgainst(bob, ann, "22")
	ann.send("13", enter)
	ann.expect("You win!")
	bob.expect("ann wins")
	spectator.expect("ann wins")

	ann.send(enter)
	bob.expect("ann wants to play again")
	bob.send(enter)
	spectator.expect("X bob")
	markAgainst(bob, ann, "33")

	_ = server.Process.Signal(syscall.SIGTERM)
	ann.expect("Your game is saved")
	spectator.expect("the server is stopping")
	if err := server.Wait(); err != nil {
		t.Errorf("the server ended with %v", err)
	}
	f.serve(home)
	ann, bob = f.ssh("ann", "morpion", "den"), f.ssh("bob")
	bob.expect("X played r3c3")
	ann.expect("Head to head")
	ann.send("R", enter)
	bob.expect("ann resigned")
	if score := regexp.MustCompile(`(?s)O ann +1\b.*X bob \(you\) +1\b`); !score.MatchString(bob.screen()) {
		t.Errorf("the series is not level:\n%s", bob.screen())
	}
}

func TestTheHostPlaysFromTheSameTerminal(t *testing.T) {
	t.Parallel()
	f, home := newFriends(t), t.TempDir()
	host := start(t, home, "serve", "--play", "--listen", "0")
	f.port = listening.FindStringSubmatch(host.expect("The server stops when you quit"))[1]
	host.send(enter)
	host.expect("What should the others call you?")
	host.send(enter)
	host.click("Quick match")
	host.expect("Two players, in turn")
	host.send(enter)
	host.expect("Looking for a player")
	friend := f.ssh("guest")
	friend.click("Morpion · 3×3")
	host.expect("Line up 3")
	friend.expect("Line up 3")
	friend.send("/hello", enter)
	host.expect("guest: hello")
	host.send("q")
	friend.expect("Your game is saved")
	if status := host.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	if log, _ := os.ReadFile(filepath.Join(home, "serve.log")); !strings.Contains(string(log), `msg="game started" game=morpion`) {
		t.Errorf("the log is:\n%s", log)
	}
}
