//go:build unix

package server_test

import (
	"database/sql"
	"net"
	"syscall"
	"testing"
	"time"

	"grille/ui/internal/store/postgres/postgrestest"
)

func twoServers(t *testing.T, url string) (one, two *process) {
	return launch(t, "--database", url, "--metrics", "0"), launch(t, "--database", url, "--metrics", "0")
}

// across seats ann on one server and bob on the other, and plays her first move.
func across(one, two *process) (ann, bob *player) {
	ann = one.connect("ann", "morpion t --board 7x7 --clock 30m").expect("Waiting for an")
	bob = two.connect("bob", "morpion t").expect("Waiting for ann")
	ann.expect("Your turn").send("11", enter)
	return ann, bob.expect("X played a1")
}

func TestNoScreenHasAMoveBeforeItsCommit(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	ann, bob := launch(t, "--database", url).duel("bob", "")
	db := must(sql.Open("pgx", url))
	defer db.Close()
	must(db.Exec(`CREATE TABLE obstacle ();
		CREATE FUNCTION stumble() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM FROM obstacle; RETURN NEW; END';
		CREATE TRIGGER stumble BEFORE UPDATE ON pages FOR EACH ROW EXECUTE FUNCTION stumble()`))
	obstacle := must(db.Begin())
	must(obstacle.Exec("LOCK TABLE obstacle"))
	ann.send("11", enter)
	bob.send(right)
	time.Sleep(time.Second)
	ann.lacks("X played")
	bob.lacks("X played")
	must(0, obstacle.Rollback())
	bob.expect("X played")
}

func TestPlayersOnTwoServersAreOneClubWithOneHost(t *testing.T) {
	t.Parallel()
	one, two := twoServers(t, postgrestest.URL(t))
	first, second := one.connect("guest1", ""), two.connect("guest2", "").expect("2 players here")
	first.expect("guest2").send("/anyone there", enter)
	second.expect("guest1: anyone there")
	ann, bob := across(one, two)
	bob.send("/good luck", enter)
	ann.expect("good luck")
	second.expect("4 players here")
	two.page("/metrics", "\ngrille_terminals 2\n")

	one.tool(`{"name":"bob","key":"`+fingerprint("bob"), "who", "--json")
	one.tool(`"count":4`, "announce", "--json", "tea")
	second.expect("From the host: tea")
	one.tool("guest2", "kick", "guest2", "calm down")
	second.exits(1, "calm down")
	one.tool("is now Robert", "rename", "bob", "Robert")
	bob.expect("Robert")
	one.tool("Robert", "ban", "Robert", "spam")
	bob.exits(1, "you are banned from this server: spam")
	two.tool("spam", "bans")
	two.connect("bob", "").exits(1, "banned")
	two.tool("Robert", "unban", "Robert")
	two.connect("bob", "morpion t").expect("Your turn").send("22", enter)
	ann.expect("O played b2")
}

func TestPlayPausesWithoutItsDatabase(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	one, two := twoServers(t, db.url())
	moved := time.Now()
	ann, bob := across(one, two)
	eve := two.talker("guest").expect("players here")
	must(0, db.cmd.Process.Kill())
	ann.expect("Play is paused")
	bob.expect("Play is paused")
	eve.expect("Play is paused")
	one.page("/healthz", "not saving")
	paused := time.Now()
	time.Sleep(4 * time.Second)
	pause := time.Since(paused)
	db.start()
	bob.expect("Your turn").send("22", enter)
	ann.expect("O played b2")
	// Both clocks together have run for no more than the time outside the pause.
	used := time.Duration(db.count("SELECT (body::json -> 'Entries' -> 1 ->> 'At')::bigint FROM pages WHERE name LIKE 'match %'"))
	if most := time.Since(moved) - pause; used == 0 || used > most {
		t.Errorf("two moves took %v of the clocks, and %v at most is due", used, most)
	}
}

func TestServersAreReplacedOneAtATime(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	one, two := twoServers(t, url)
	ann, bob := across(one, two)
	one.tool("waits for: 1", "drain")
	ann.expect("This server stops within 10 min")
	eventually(t, func() bool {
		conn, err := net.Dial("tcp", one.address)
		return err != nil || conn.Close() != nil
	}, func() string { return "a server that drains takes newcomers" })
	bob.lacks("stops within")
	bob.send("22", enter)
	ann.expect("O played b2")

	must(0, one.cmd.Process.Signal(syscall.SIGTERM))
	ann.exits(1, "Your game is saved")
	three := launch(t, "--database", url)
	ann = three.connect("ann", "morpion t").expect("O played b2", "Your turn")
	ann.send("33", enter)
	bob.expect("X played c3")

	// A server that only froze finds its players sent away, and serves on.
	must(0, two.cmd.Process.Signal(syscall.SIGSTOP))
	three.expectLog("server lost")
	must(0, two.cmd.Process.Signal(syscall.SIGCONT))
	bob.exits(1, "lost touch with the club", "Your game is saved")
	two.connect("bob", "morpion t").expect("X played c3", "Your turn").send("44", enter)
	ann.expect("O played d4")

	postgrestest.Exec(t, url, "UPDATE club SET format = format + 1")
	ann.exits(1, "a newer grille has taken over")
	<-three.exited
}

func TestAGameUnderWayMovesIntoPostgreSQL(t *testing.T) {
	t.Parallel()
	url, lone := postgrestest.URL(t), launch(t)
	across(lone, lone)
	backup := lone.home + "/backup"
	must(0, lone.cmd.Process.Signal(syscall.SIGTERM))
	<-lone.exited
	must(lone.command("backup", backup).Output())
	must(lone.command("restore", backup, "--database", url).Output())
	one, two := twoServers(t, url)
	ann := one.connect("ann", "morpion t")
	two.connect("bob", "morpion t").expect("X played a1", "Your turn").send("22", enter)
	ann.expect("O played b2")
}
