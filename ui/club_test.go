package ui_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// printed runs a command over SSH with no terminal, and decodes its lines of JSON.
func printed[T any](f *friends, name string, words ...string) (rows []T) {
	f.t.Helper()
	output, err := f.client(name, "-T", append(words, "--json")...).Output()
	for line := range strings.Lines(string(output)) {
		var row T
		if err == nil {
			err = json.Unmarshal([]byte(line), &row)
		}
		rows = append(rows, row)
	}
	if err != nil {
		f.t.Fatalf("%v: %v\n%s", words, err, output)
	}
	return rows
}

type leader struct {
	Name          string
	Rating, Games int
}

func TestAChallengeIsPlayedRatedAndReplayedAfterARestart(t *testing.T) {
	t.Parallel()
	f, home := newFriends(t), t.TempDir()
	server, _ := f.serve(home)
	ann, bob := f.ssh("ann"), f.ssh("bob")
	for _, player := range []*terminal{ann, bob} {
		player.expect("What should the others call you?")
		player.send(enter)
		player.expect("Quick match")
	}
	ann.send("/salut, on joue ?", enter)
	bob.expect("ann: salut, on joue ?")
	bob.click("● ann")
	bob.click("Challenge")
	bob.click("Rated")
	bob.click("Send the challenge")
	ann.click("bob challenges you")
	ann.click("Accept")
	ann.expect("1500?, ")
	bob.expect("1500?, ")

	// Sides are drawn by lot.
	winner, loser, names := ann, bob, [2]string{"ann", "bob"}
	annsTurn := func() bool { return strings.Contains(ann.screen(), "Your turn") }
	bob.until("the first turn", func(screen string) bool { return annsTurn() || strings.Contains(screen, "Your turn") })
	if !annsTurn() {
		winner, loser, names = bob, ann, [2]string{"bob", "ann"}
	}
	markAgainst(winner, loser, "11")
	winner.send("u")
	winner.expect("No move can be taken")
	markAgainst(loser, winner, "21")
	markAgainst(winner, loser, "12")
	markAgainst(loser, winner, "22")
	winner.send("13", enter)
	winner.expect("(+162)")
	loser.expect("(-162)")

	_ = server.Process.Signal(syscall.SIGTERM)
	_ = server.Wait()
	f.serve(home)
	if top := fmt.Sprint(printed[leader](f, "guest", "top", "morpion")); top != fmt.Sprintf("[{%s 1662 1} {%s 1338 1}]", names[0], names[1]) {
		t.Errorf("the leaders are %s", top)
	}
	type past struct{ Outcome, Moves any }
	if games := fmt.Sprint(printed[past](f, names[1], "history")); games != "[{lost [r1c1 r2c1 r1c2 r2c2 r1c3]}]" {
		t.Errorf("the history is %s", games)
	}
	loser = f.ssh(names[1], "lobby", "--lang", "fr")
	loser.click("Classements")
	loser.click("Morpion")
	loser.click("1. " + names[0])
	loser.expect("Parties passées")
	loser.send("\x1b[F", enter)
	loser.expect("sur 5")
}

// An entrant is a program that plays a tournament in line mode, and comes back whenever it is cut off.
type entrant struct {
	friends *friends
	name    string
	// number is its strength: it resigns to any higher, and plays on against any lower.
	number int
	// drops is how many times it hangs up in mid-game.
	drops int
	heard []string
}

var (
	rivalName = regexp.MustCompile(`\bp(\d\d)\b`)
	placed    = regexp.MustCompile(`^\d+\. p(\d\d) \[bot\]: rank (\d+), (\d+) points?$`)
)

// attend plays through one connection, and reports whether the tournament is over.
func (e *entrant) attend(id string, played func()) (over bool) {
	cmd := e.friends.client(e.name, "-T", "tournament", id, "--bot")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if cmd.Start() != nil {
		return false
	}
	defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	say := func(line string) { _, _ = io.WriteString(in, line+"\n") } // a broken pipe ends the output too
	weaker := false
	for lines := bufio.NewScanner(out); lines.Scan(); {
		line := lines.Text()
		e.heard = append(e.heard, line)
		switch {
		case strings.HasPrefix(line, "It is over"):
			return true
		case strings.Contains(line, "(you)"):
			weaker = false
			for _, found := range rivalName.FindAllStringSubmatch(line, -1) {
				rival, _ := strconv.Atoi(found[1])
				weaker = weaker || rival > e.number
			}
		case strings.HasPrefix(line, "Your turn") && e.drops > 0:
			e.drops--
			return false
		case strings.HasPrefix(line, "Your turn") && weaker:
			say("resign\nyes")
		case strings.HasPrefix(line, "Your turn"):
			say("2 2")
		case strings.HasPrefix(line, "You win"), strings.HasPrefix(line, "p") && strings.Contains(line, " wins"):
			played()
			say("leave")
		}
	}
	return false
}

// A round takes six seconds, since players rest between games.
func TestProgramsFinishATournamentThroughDropsAndAKill(t *testing.T) {
	t.Parallel()
	players := 4
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		players = 16
	}
	f, home := newFriends(t), t.TempDir()
	server, _ := f.serve(home)
	// It is to start in an hour, so not before the host says.
	open := f.client("host", "-T")
	open.Stdin = strings.NewReader("host\ntournaments\nopen a tournament\nformat\nstarts in\nstarts in\nopen it\n")
	said, _ := open.Output()
	id := regexp.MustCompile(`Tournament, (\w+)`).FindSubmatch(said)
	if id == nil {
		t.Fatalf("no tournament was opened:\n%s", said)
	}
	// The host plays in none of it.
	tell := func(lines string) string {
		cmd := f.client("host", "-T")
		cmd.Stdin = strings.NewReader("tournaments\nround robin\n" + lines)
		said, _ := cmd.Output()
		return string(said)
	}
	tell("withdraw\n")

	var playing sync.WaitGroup
	results := make(chan struct{}, 4*players*players)
	// Only a tournament that is stuck fails, however slow the machine. There is then time to say why.
	deadline, limited := t.Deadline()
	if deadline = deadline.Add(-30 * time.Second); !limited {
		deadline = time.Now().Add(time.Hour)
	}
	for number := range players {
		e := &entrant{friends: f, name: fmt.Sprintf("p%02d", number), number: number, drops: number % 3}
		f.keyOf(e.name)
		playing.Go(func() {
			for !e.attend(string(id[1]), func() { results <- struct{}{} }) && t.Context().Err() == nil {
				if time.Sleep(100 * time.Millisecond); time.Now().After(deadline) {
					t.Errorf("%s never hears the end:\n%s", e.name, strings.Join(e.heard[max(len(e.heard)-30, 0):], "\n"))
					return
				}
			}
		})
	}
	for strings.Count(tell(""), "rank") < players && time.Now().Before(deadline) {
		time.Sleep(100 * time.Millisecond)
	}
	tell("start now\n")
	for range players * (players - 1) / 2 { // half of all the results
		select {
		case <-results:
		case <-time.After(time.Until(deadline)):
		}
	}
	_, _ = server.Process.Kill(), server.Wait()
	// Another test's connection may have been given the port for a moment.
	for _, printed := f.serveOn(home, f.port); printed == "" && time.Now().Before(deadline); _, printed = f.serveOn(home, f.port) {
		time.Sleep(time.Second)
	}
	playing.Wait()

	standings, count := tell(""), 0
	for line := range strings.SplitSeq(standings, "\n") {
		if found := placed.FindStringSubmatch(line); found != nil {
			number, _ := strconv.Atoi(found[1])
			if count++; found[2] != strconv.Itoa(players-number) || found[3] != strconv.Itoa(2*number) {
				t.Errorf("a wrong standing: %s", line)
			}
		}
	}
	if count != players {
		t.Errorf("the standings are:\n%s", standings)
	}
}
