//go:build unix

package server_test

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// A database is a PostgreSQL server of the test's own, which it may kill.
type database struct {
	t                      *testing.T
	programs, folder, port string
	owner                  *syscall.Credential
	cmd                    *exec.Cmd
}

const password = "sesame"

func newDatabase(t *testing.T) *database {
	d := &database{t: t, programs: os.Getenv("GRILLE_TEST_POSTGRES")}
	if d.programs == "" {
		t.Skip("no PostgreSQL: set GRILLE_TEST_POSTGRES to the folder of its programs")
	}
	d.folder = must(os.MkdirTemp("", "postgres"))
	t.Cleanup(func() { _ = os.RemoveAll(d.folder) })
	if os.Getuid() == 0 { // which PostgreSQL refuses to run as
		account := must(user.Lookup("nobody"))
		uid, gid := must(strconv.Atoi(account.Uid)), must(strconv.Atoi(account.Gid))
		d.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		must(0, os.Chown(d.folder, uid, gid))
	}
	must(0, os.WriteFile(filepath.Join(d.folder, "password"), []byte(password), 0o644))
	if output, err := d.command("initdb", "-U", "grille", "-A", "scram-sha-256", "--pwfile", "password", "-E", "UTF8", "--no-locale", "--no-sync").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	_, d.port, _ = net.SplitHostPort(free.Addr().String())
	_ = free.Close()
	d.start()
	t.Cleanup(func() { _ = d.cmd.Process.Signal(syscall.SIGQUIT); _, _ = d.cmd.Process.Wait() })
	return d
}

func (d *database) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(d.programs, program), append(args, "-D", "data")...)
	cmd.Dir, cmd.SysProcAttr = d.folder, &syscall.SysProcAttr{Credential: d.owner}
	return cmd
}

func (d *database) url() string {
	return "postgres://grille:" + password + "@127.0.0.1:" + d.port + "/postgres"
}

// start tries again while the processes of a killed server linger. Only they are killed, so the disk need not be waited for.
func (d *database) start() {
	var running atomic.Bool
	eventually(d.t, func() bool {
		if !running.Swap(true) {
			cmd := d.command("postgres", "-h", "127.0.0.1", "-p", d.port, "-k", "", "-F")
			must(0, cmd.Start())
			d.cmd = cmd
			go func() { _ = cmd.Wait(); running.Store(false) }()
		}
		time.Sleep(100 * time.Millisecond)
		return d.count("SELECT 1") == 1
	}, func() string { return "PostgreSQL does not start" })
}

func (d *database) count(query string) (n int) {
	db := must(sql.Open("pgx", d.url()))
	defer db.Close()
	_ = db.QueryRow(query).Scan(&n) // 0 is never the answer that is wanted
	return n
}

// script has both sides fill half a row at a time, and then X make five.
var script = strings.Fields("11 21 12 22 13 23 14 24 31 41 32 42 33 43 34 44 51 61 52 62 53 63 54 64 15")

var lastMove = regexp.MustCompile(`played ([a-g])(\d)`)

// A contender plays one side, and comes back through any server when cut off.
type contender struct {
	name, command string
	doors         *[2]atomic.Pointer[process]
	door          int
	*player
	cut *atomic.Bool
}

// shown returns how many moves the screen has, or -1 if it shows no game.
func (c *contender) shown() int {
	if c.player == nil || c.cut.Load() {
		c.reconnect()
		return -1
	}
	screen := c.screen()
	if found := lastMove.FindStringSubmatch(screen); found != nil {
		return slices.Index(script, found[2]+string(found[1][0]-'a'+'1')) + 1
	}
	if strings.Contains(screen, "Your turn") || strings.Contains(screen, "Waiting for p") {
		return 0
	}
	return -1
}

func (c *contender) reconnect() {
	h := c.doors[c.door].Load()
	client, err := h.login(c.name, gossh.PublicKeys(keyOf(c.name)))
	if err != nil {
		c.door = 1 - c.door
		return
	}
	p, cut := h.open(client, c.command, 80, 24), &atomic.Bool{}
	c.player, c.cut = p, cut
	go func() { _ = p.session.Wait(); cut.Store(true) }()
}

// A bout is one game. seen is the most moves that either screen has had.
type bout struct {
	sides [2]*contender
	seen  int
}

// playTo goes on until both screens have some number of moves. No screen may ever go back on what was seen before it connected.
func (b *bout) playTo(t *testing.T, goal int, moves *atomic.Int64) {
	var sent time.Time
	for deadline := time.Now().Add(2 * patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		shown := [2]int{b.sides[0].shown(), b.sides[1].shown()}
		if most := max(shown[0], shown[1]); most > b.seen {
			moves.Add(int64(most - b.seen))
			b.seen, sent = most, time.Time{}
		}
		if shown[0] == goal && shown[1] == goal {
			return
		}
		// Only the next move is ever sent, so a game that has lost one goes no further.
		if mover := b.sides[b.seen%2]; b.seen < goal && shown[b.seen%2] == b.seen && time.Since(sent) > 2*time.Second {
			mover.send(down, script[b.seen], enter)
			sent = time.Now()
		}
	}
	t.Errorf("%d moves were seen, and the screens are\n%s\n%s", b.seen, b.sides[0].screen(), b.sides[1].screen())
}

// Each of the three is killed while moves are on their way. GRILLE_EXHAUSTIVE=1 makes it 100 games.
func TestTwoServersAndTheirDatabaseAreKilledInTurnAndLoseNoMove(t *testing.T) {
	t.Parallel()
	db, games := newDatabase(t), 6
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		games = 100
	}
	var doors [2]atomic.Pointer[process]
	var all []*process
	start := func(door int, role string) {
		p := launch(t, "--database", db.url(), "--max-per-address", "1000", "--metrics", "0")
		p.expectLog(role)
		doors[door].Store(p)
		all = append(all, p)
	}
	start(0, "msg=listening")
	start(1, "standing by")
	bouts := make([]bout, games)
	for i := range bouts {
		for side := range 2 {
			name, command := fmt.Sprintf("p%d-%d", i, side), fmt.Sprintf("morpion t%d --board 7x7 --align 5 --clock 30m --rated", i)
			bouts[i].sides[side] = &contender{name: name, command: command, doors: &doors, door: (i + side) % 2}
			bouts[i].sides[side].reconnect()
			bouts[i].sides[side].expect([]string{"Waiting for an", "Waiting for p"}[side])
		}
	}
	doors[1].Load().tool("this server stands by", "who")
	doors[1].Load().page("/metrics", fmt.Sprintf("\ngrille_relayed_connections %d\n", games))
	var moves atomic.Int64
	during := func(goal int, mishap func()) {
		var playing sync.WaitGroup
		defer playing.Wait()
		for i := range bouts {
			playing.Go(func() { bouts[i].playTo(t, goal, &moves) })
		}
		for !t.Failed() && moves.Load() < int64(games*(goal-5)) {
			time.Sleep(time.Millisecond)
		}
		if t.Failed() {
			t.FailNow()
		}
		mishap()
	}
	during(8, func() { doors[1].Load().kill(); start(1, "standing by") })
	during(16, func() { doors[0].Load().kill(); doors[1].Load().expectLog("msg=leading"); start(0, "standing by") })
	during(24, func() {
		must(0, db.cmd.Process.Kill())
		doors[1].Load().expectLog("nothing is saved")
		doors[1].Load().page("/healthz", "not saving")
		db.start()
	})
	for _, b := range bouts {
		b.sides[0].send(down, script[24], enter)
	}
	for _, b := range bouts {
		b.sides[1].expect(b.sides[0].name + " wins")
	}
	if n := db.count("SELECT count(*) FROM replays WHERE cursor = 25 AND winner = 0"); n != 2*games || db.count("SELECT count(*) FROM results") != n {
		t.Errorf("%d whole games are kept", n)
	}
	if n := db.count("SELECT count(*) FROM ratings"); n != 2*games {
		t.Errorf("ratings moved %d times", n)
	}
	for _, p := range all {
		if log := p.log.String(); strings.Contains(log, password) || strings.Contains(log, "panic") {
			t.Error(log)
		}
	}
}

func TestPlayPausesWithoutItsDatabaseAndAServerThatStopsHandsOver(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	leader := launch(t, "--database", db.url())
	leader.expectLog("msg=listening")
	standby := launch(t, "--database", db.url())
	ann := leader.connect("ann", "morpion t --board 7x7 --clock 30m").expect("Waiting for an")
	bob := standby.connect("bob", "morpion t").expect("Waiting for ann")
	ann.expect("Your turn").send("11", enter)
	bob.expect("X played a1")

	stopped := time.Now()
	must(0, db.cmd.Process.Kill())
	ann.expect("Play is paused")
	bob.expect("Play is paused")
	paused := time.Now()
	time.Sleep(4 * time.Second)
	pause := time.Since(paused)
	db.start()
	bob.expect("Your turn").send("22", enter)
	ann.expect("O played b2")
	// Both clocks together have run for no more than the time outside the pause.
	used := time.Duration(db.count("SELECT elapsed - (entries::json -> 0 ->> 'at')::int FROM room_matches")) * time.Millisecond
	if most := time.Since(stopped) - pause/2; used == 0 || used > most {
		t.Errorf("bob's move took %v of his clock, and %v at most is due", used, most)
	}

	must(0, leader.cmd.Process.Signal(syscall.SIGTERM))
	ann.exits(1, "Your game is saved")
	bob.exits(1, "Your game is saved")
	ann, bob = standby.connect("ann", "morpion t"), standby.connect("bob", "morpion t")
	bob.expect("Waiting for ann")
	ann.expect("O played b2", "Your turn").send("33", enter)
	bob.expect("X played c3")

	// A leader that only froze finds its lease gone, and leaves.
	next := launch(t, "--database", db.url())
	must(0, standby.cmd.Process.Signal(syscall.SIGSTOP))
	next.expectLog("msg=leading")
	must(0, standby.cmd.Process.Signal(syscall.SIGCONT))
	bob.exits(1, "another server has taken over")
	next.connect("bob", "morpion t").expect("X played c3")
}
