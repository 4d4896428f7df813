package ui_test

import (
	"os/exec"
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
	term.expect("X played r")
	for _, corner := range []string{"r1c1", "r15c15", "r15c1", "r1c15"} {
		before := lastOfX(term.screen())
		term.send(corner, enter)
		term.until("a reply", func(screen string) bool {
			return strings.Contains(screen, "You lose") || lastOfX(screen) != "" && lastOfX(screen) != before
		})
	}
	term.expect("X won in 5 moves")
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
