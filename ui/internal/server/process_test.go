package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

// A process is the real program serving on loopback.
type process struct {
	*host
	cmd  *exec.Cmd
	home string
	// exited is closed once it has.
	exited chan struct{}
}

// binary is built for the first test that needs it, in a folder that TestMain removes.
var (
	binaryFolder string
	binary       = sync.OnceValues(func() (string, error) {
		binaryFolder = must(os.MkdirTemp("", "grille"))
		path := filepath.Join(binaryFolder, "grille")
		if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "grille").CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w\n%s", err, output)
		}
		return path, nil
	})
)

var loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)

func launch(tb testing.TB, flags ...string) *process {
	// The folder's name is short, since a socket's path has a limit.
	p := &process{host: &host{tb: tb}, home: must(os.MkdirTemp("", "grille")), exited: make(chan struct{})}
	p.cmd = p.command(append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	output := must(p.cmd.StdoutPipe())
	p.cmd.Stderr = &p.log
	must(0, p.cmd.Start())
	tb.Cleanup(func() {
		p.kill()
		_ = os.RemoveAll(p.home)
	})
	first, err := bufio.NewReader(output).ReadString('\n')
	go func() {
		_ = p.cmd.Wait() // its ProcessState says how
		close(p.exited)
	}()
	if err != nil {
		p.kill()
		tb.Fatal("the server did not start: ", p.log.String())
	}
	p.address = loopback.FindString(first)
	return p
}

func (p *process) command(args ...string) *exec.Cmd {
	cmd := exec.Command(must(binary()), args...)
	cmd.Env = []string{"GRILLE_HOME=" + p.home, "LANG=en_GB.UTF-8"}
	return cmd
}

func (p *process) pid() string { return strconv.Itoa(p.cmd.Process.Pid) }

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have exited
	<-p.exited
}

func (p *process) alive() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// tool runs grille host, which must print some words.
func (p *process) tool(want string, args ...string) {
	p.tb.Helper()
	if output, _ := p.command(append([]string{"host"}, args...)...).CombinedOutput(); !strings.Contains(string(output), want) {
		p.tb.Errorf("host %v printed %q, without %q", args, output, want)
	}
}

// page fetches one from the metrics' address, which must hold some words.
func (p *process) page(path, want string) {
	p.tb.Helper()
	p.expectLog("msg=metrics")
	_, rest, _ := strings.Cut(p.log.String(), "msg=metrics")
	response := must(http.Get("http://" + loopback.FindString(rest) + path))
	defer response.Body.Close()
	if body := string(must(io.ReadAll(response.Body))); !strings.Contains(body, want) {
		p.tb.Errorf("%s lacks %q:\n%s", path, want, body)
	}
}

func write(path string, lines ...string) string {
	must(0, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	return path
}

func keyLine(name string) string { return string(gossh.MarshalAuthorizedKey(keyOf(name).PublicKey())) }

func TestAHostRunsTheRealServerFromItsStartToItsDrain(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	keys := write(filepath.Join(folder, "keys"), keyLine("ann"), keyLine("bob"), keyLine("eve"), keyLine("mal"), keyLine("shit"))
	bans := write(filepath.Join(folder, "bans"))
	p := launch(t, "--authorized-keys", keys, "--bans", bans, "--metrics", "0")
	ann, bob := p.duel("bob", "")
	eve, mal := p.connect("eve", "morpion t").expect("watching"), p.connect("mal", "morpion t").expect("watching")
	p.tool(`{"name":"ann","key":"`+fingerprint("ann")+`","address":"127.0.0.1"`, "who", "--json")
	p.page("/metrics", "\ngrille_terminals 4\n")
	p.page("/healthz", "ok")
	if info := must(os.Stat(filepath.Join(p.home, "control"))); info.Mode().Perm() != 0o700 {
		t.Errorf("the channel's folder is %v", info.Mode())
	}
	p.connect("shit", "morpion u").expect("player (you)")

	write(keys, keyLine("ann"), keyLine("bob"), keyLine("mal"))
	write(bans, fingerprint("mal")+" # spam")
	must(0, p.cmd.Process.Signal(syscall.SIGHUP))
	eve.exits(1, "your key is no longer allowed")
	mal.exits(1, "you are banned")

	p.tool(`no player is called "zed"`, "kick", "zed")
	p.tool("is now Robert", "rename", "bob", "Robert")
	ann.expect("Robert")
	p.tool(`{"action":"announce"`, "announce", "--json", "tea", "at\x1b[2J", "five")
	ann.expect("From the host: tea at", "five", "Robert")
	p.tool("that it waits for: 1.", "drain")
	bob.expect("The server stops within 10 min")
	p.page("/healthz", "draining")
	p.connect("ann", "sudoku").expect("no new game starts")
	p.connect("ann", "morpion other").expect("no new game starts")
	for _, keys := range []string{"11", "21", "12", "22", "13"} {
		eventually(t, func() bool { return strings.Contains(ann.screen(), "Your turn") }, ann.screen)
		ann.send(keys, enter)
		eventually(t, func() bool { return !strings.Contains(ann.screen(), "Your turn") }, ann.screen)
		ann, bob = bob, ann
	}
	ann.exits(1, "the server is stopping")
	if <-p.exited; !p.cmd.ProcessState.Success() {
		t.Error(p.cmd.ProcessState)
	}
	p.expectLog("action=rename by=owner")
	p.tool("no server is running", "who")
}
