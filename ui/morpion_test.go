package ui_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestAMorpionGameByKeyAndMouse(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := start(t, home, "morpion", "--opponent", "human")
	term.expect("X to play")
	x, y := term.find("╭─")
	term.send(enter, enter)
	term.expect("That cell is taken")
	term.mouse(0, x+2, y+1, 'M')
	term.mouse(0, x+2, y+1, 'm')
	term.expect("O played r1c1")
	term.send("1 2", enter)
	term.expect("X played r1c2")
	term.click("Quit")
	if status := term.wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}

	term = start(t, home, "resume")
	term.expect("O to play")
	term.send("13", enter, "32", enter)
	term.expect("Player 1 wins!")
	term.send("r")
	term.expect("A losing move")
	term.send(enter)
	term.expect("X played r1c2")
}

func TestTheComputerBeatsACarelessMorpionPlayer(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "morpion", "--opponent", "medium", "--board", "15x15", "--first", "computer", "--seed", "1")
	term.expect("X played ")
	for _, corner := range []string{"r1c1", "go15", "15 1", "go1"} {
		before := lastOfX(term.screen())
		term.send(corner, enter)
		term.until("a reply", func(screen string) bool {
			return strings.Contains(screen, "You lose") || lastOfX(screen) != "" && lastOfX(screen) != before
		})
	}
	term.expect("X wins in 5 moves")
}

func TestFiveInARowOnAPhone(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "gomoku", "--opponent", "human")
	term.expect("? help")
	term.resize(40, 20)
	term.expect("? help")
	x, y := term.find("┌─")
	for col := range 4 {
		term.mouse(0, x+2*col, y, 'M')
		term.mouse(0, x+2*col, y, 'm')
		term.send("9 ", strconv.Itoa(col+2), enter)
	}
	term.send(":", "undo", enter)
	term.expect("O to play")
	term.send("j", enter, "ge1", enter)
	term.expect("Player 1 wins!")
	term.click("enter rematch")
	term.expect("X to play")
}

func TestMorpionThroughAPipe(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	dialogue := func(lines string, args ...string) string {
		cmd := command(home, args...)
		cmd.Env, cmd.Stdin = append(cmd.Env, "TERM=dumb"), strings.NewReader(lines)
		said, err := cmd.Output()
		if err != nil || strings.Contains(string(said), "\x1b") {
			t.Fatalf("%v, after:\n%q", err, said)
		}
		return string(said)
	}
	dialogue("1 1\n2 1\n1 2", "morpion", "--opponent", "human")
	if said := dialogue("2 2\r\nr1c3\r\n", "resume"); !strings.Contains(said, "Row 1: X, X, empty.") || !strings.Contains(said, "X wins in 3 moves") {
		t.Errorf("the game did not go on to its end:\n%s", said)
	}
	if said := dialogue("move 1\nboard\n", "history", "1"); !strings.Contains(said, "Move 1 of 5") || !strings.Contains(said, "Row 1: X, empty, empty.") {
		t.Errorf("it is not replayed:\n%s", said)
	}
	if said := dialogue("a1\na15\no1\no15\na8\no8\nh1\nh15\n", "renju", "--opponent", "medium"); !strings.Contains(said, "You lose") {
		t.Errorf("the computer did not get its turns:\n%s", said)
	}
}

func lastOfX(screen string) string {
	_, after, _ := strings.Cut(screen, "X played ")
	cell, _, _ := strings.Cut(after, "\n")
	return strings.TrimSpace(cell)
}

func TestAFileNamedPbrainIsAGomocupEngine(t *testing.T) {
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), binary)
	cmd.Args[0], cmd.Stdin = "pbrain-grille.exe", strings.NewReader("START 15\nBEGIN\n")
	if out, err := cmd.Output(); err != nil || string(out) != "OK\n7,7\n" {
		t.Errorf("got %q, %v", out, err)
	}
}

// Two clients play to the end, and the winner's SGF, copied from the screen, opens in a local review.
func TestSwap2AndRenjuOverSSHAreExportedAndReopened(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.serve(t.TempDir())
	for _, c := range []struct {
		table []string
		// Each turn is a seat's digit and its keys. In Swap2 the second seat takes X, and wins with it.
		turns  []string
		winner int
	}{
		{[]string{"gomoku", "swap", "--opening", "swap2"}, strings.Fields("0gh8 0ga1 0gi8 1x 0ga3 1gj8 0ga5 1gk8 0ga7 1gl8"), 1},
		{[]string{"renju", "club"}, strings.Fields("0gh8 1ga1 0gi8 1ga3 0gj8 1ga5 0gk8 1ga7 0gl8"), 0},
	} {
		ann := f.ssh("ann", c.table...)
		ann.expect("Waiting for an opponent")
		seats := []*terminal{ann, f.ssh("bob", c.table[:2]...)}
		for _, turn := range c.turns {
			mover, other := seats[turn[0]-'0'], seats['1'-turn[0]]
			mover.until("the turn", func(screen string) bool {
				return strings.Contains(screen, "┼─") && !strings.Contains(screen, "Waiting")
			})
			if mover.send(turn[1:]); turn[1] == 'g' {
				mover.send(enter)
				other.expect("played " + turn[2:])
			} else {
				other.expect("Your turn")
			}
		}
		winner := seats[c.winner]
		winner.expect("You win!")
		winner.send("w")
		_, sgf, _ := strings.Cut(winner.expect(";B[lh]"), "(;")
		file := filepath.Join(t.TempDir(), "game.sgf")
		if err := os.WriteFile(file, []byte("(;"+sgf[:strings.LastIndexByte(sgf, ')')+1]), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, seat := range seats {
			seat.send(ctrlC)
			seat.wait()
		}
		review := start(t, t.TempDir(), "morpion", file)
		review.expect("Review")
		review.send("\x1b[F")
		review.expect(fmt.Sprintf("Move %d of %[1]d", len(c.turns)))
		review.expect("X " + []string{"ann", "bob"}[c.winner])
	}
}
