//go:build unix

package server_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// A cluster is two servers on one database.
type cluster struct {
	t     *testing.T
	db    *database
	doors [2]atomic.Pointer[process]
	// all are the servers that have ever run.
	all []*process
	// progress counts what the players have seen happen, and moves the moves among it.
	progress, moves atomic.Int64
}

// revive starts each server that is not running, as a service manager would.
func (c *cluster) revive() {
	for i := range c.doors {
		if p := c.doors[i].Load(); p == nil || !p.alive() {
			p = launch(c.t, "--database", c.db.url(), "--max-per-address", "1000", "--grace", "1h", "--metrics", "0")
			c.doors[i].Store(p)
			c.all = append(c.all, p)
		}
	}
}

// await has the servers kept running until something holds. However slow the
// machine is, it gives up only when no player has got any further for a long time.
func (c *cluster) await(what string, holds func() bool) {
	c.t.Helper()
	for last, since := c.progress.Load(), time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if now := c.progress.Load(); now != last {
			last, since = now, time.Now()
		} else if time.Since(since) > 4*patience {
			c.t.Fatal("gave up waiting for ", what)
		}
		c.revive()
	}
}

// script has both sides fill half a row at a time, and then X make five.
var script = strings.Fields("11 21 12 22 13 23 14 24 31 41 32 42 33 43 34 44 51 61 52 62 53 63 54 64 15")

var lastMove, victory = regexp.MustCompile(`played ([a-g])(\d)`), regexp.MustCompile(`You win|\d wins`)

// What a screen has when it has no number of moves.
const noTable, noOpponent = -2, -1

// A contender plays one side, and comes back through any server when cut off.
type contender struct {
	*cluster
	*player
	name, command string
	door          int
	cut           *atomic.Bool
	// shown is how many moves the screen has, and sent when a move was last typed on it.
	shown int
	sent  time.Time
}

// look brings shown up to date.
func (c *contender) look() {
	if c.player == nil || c.cut.Load() {
		c.reconnect()
		return
	}
	select {
	case <-c.drawn:
	default:
		return
	}
	screen, before := c.screen(), c.shown
	switch found := lastMove.FindStringSubmatch(screen); {
	case victory.MatchString(screen):
		c.shown = len(script)
	case found != nil:
		c.shown = slices.Index(script, found[2]+string(found[1][0]-'a'+'1')) + 1
	case strings.Contains(screen, "Your turn") || strings.Contains(screen, "Waiting for p"):
		c.shown = 0
	case strings.Contains(screen, "Waiting for an"):
		c.shown = noOpponent
	}
	if c.shown != before {
		c.progress.Add(1)
	}
}

func (c *contender) reconnect() {
	if c.player != nil {
		_ = c.client.Close()
		c.door = 1 - c.door
	}
	c.player, c.shown, c.sent = nil, noTable, time.Time{}
	time.Sleep(time.Second / 2)
	h := c.doors[c.door].Load()
	client, err := h.login(c.name, gossh.PublicKeys(keyOf(c.name)))
	if err != nil {
		c.door = 1 - c.door
		return
	}
	if p, err := h.tryOpen(client, c.command, 80, 24); err == nil {
		cut := &atomic.Bool{}
		c.player, c.cut = p, cut
		go func() { _ = p.session.Wait(); cut.Store(true) }()
	}
}

// A bout is one game. seen is the most moves that either screen has had.
type bout struct {
	sides [2]*contender
	seen  int
}

// play takes the game as far as a goal, which may rise. It types only the move
// after those that were seen, so a game that has lost one of them goes no further.
func (b *bout) play(c *cluster, goal *atomic.Int64, over *atomic.Bool) {
	for x, o := b.sides[0], b.sides[1]; !over.Load(); time.Sleep(50 * time.Millisecond) {
		if x.look(); o.player != nil || x.shown != noTable { // whoever opens the table has X
			o.look()
		}
		if most := max(x.shown, o.shown); most > b.seen {
			c.moves.Add(int64(most - b.seen))
			b.seen, x.sent, o.sent = most, time.Time{}, time.Time{}
		}
		// A move is typed again if it was refused, as it is until both players are back.
		mover := b.sides[b.seen%2]
		if b.seen < int(goal.Load()) && x.shown == b.seen && o.shown == b.seen && time.Since(mover.sent) > 5*time.Second {
			mover.send(down, script[b.seen], enter)
			mover.sent = time.Now()
		}
	}
}

// Each of the three is killed while moves are on their way, and a server again
// while the games end. GRILLE_EXHAUSTIVE=1 makes it 100 games.
func TestTwoServersAndTheirDatabaseAreKilledInTurnAndLoseNoMove(t *testing.T) {
	t.Parallel()
	c, games := &cluster{t: t, db: newDatabase(t)}, 6
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		games = 100
	}
	c.revive()
	var goal atomic.Int64
	defer c.start(games, &goal)()
	// half lets every game go on to a move, and returns when half of those moves have been seen.
	half := func(next int) {
		last := int(goal.Load())
		c.await(fmt.Sprint("move ", last), func() bool { return c.moves.Load() == int64(games*last) })
		goal.Store(int64(next))
		c.await("the next moves", func() bool { return c.moves.Load() >= int64(games*(last+next)/2) })
	}
	half(2)
	half(8)
	c.doors[0].Load().kill()
	half(16)
	c.doors[1].Load().kill()
	half(24)
	must(0, c.db.cmd.Process.Kill())
	c.doors[0].Load().expectLog("nothing is saved")
	c.db.start()
	half(25)
	c.doors[0].Load().kill()

	c.await("every game to be kept whole", func() bool {
		time.Sleep(time.Second / 2)
		return c.db.count("SELECT count(*) FROM replays WHERE cursor = 25 AND winner = 0") >= 2*games
	})
	for _, table := range []string{"results", "ratings"} {
		if n := c.db.count("SELECT count(*) FROM " + table); n != 2*games {
			t.Errorf("%d games left %d %s", games, n, table)
		}
	}
	for _, p := range c.all {
		if log := p.log.String(); strings.Contains(log, password) || strings.Contains(log, "panic") {
			t.Error("a log has the password or a panic")
		}
	}
}

// start has some games played, each between players on different servers. Its result ends them, and explains a failure.
func (c *cluster) start(games int, goal *atomic.Int64) (stop func()) {
	var over atomic.Bool
	var playing sync.WaitGroup
	bouts := make([]bout, games)
	for i := range bouts {
		for side := range 2 {
			bouts[i].sides[side] = &contender{
				cluster: c, name: fmt.Sprintf("p%d-%d", i, side), door: (i + side) % 2, shown: noTable,
				command: fmt.Sprintf("morpion t%d --board 7x7 --align 5 --clock 1h --rated", i),
			}
		}
		playing.Go(func() { bouts[i].play(c, goal, &over) })
	}
	return func() {
		over.Store(true)
		if playing.Wait(); !c.t.Failed() {
			return
		}
		behind := slices.MinFunc(bouts, func(a, b bout) int { return a.seen - b.seen })
		for _, side := range behind.sides {
			if side.player != nil {
				c.t.Logf("after %d moves, %s has\n%s", behind.seen, side.name, side.screen())
			}
		}
		for _, p := range c.all {
			c.t.Log(p.log.String())
		}
	}
}
