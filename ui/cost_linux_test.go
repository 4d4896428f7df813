package ui_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grille/ui/internal/store"
)

// cpuToFirstFrame runs a program until it has drawn, and returns the CPU time that it took.
func cpuToFirstFrame(b *testing.B, cmd *exec.Cmd) time.Duration {
	term := attach(b, cmd)
	term.expect("q quit")
	// The scheduler's count is exact, where the one that wait returns is in ticks.
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	var total time.Duration
	for _, path := range threads {
		var running time.Duration
		stat, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(stat), &running) // a thread that has ended counts for nothing
		total += running
	}
	_ = cmd.Process.Kill()
	term.wait()
	return total
}

func homeWithResults(b *testing.B, n int) string {
	home := b.TempDir()
	db := store.Open(home, time.Now)
	defer db.Close()
	player := db.Player(store.Local)
	for range n {
		player.AddResult(store.Result{Game: "sudoku", Mode: "9/easy", Day: "2026-03-02", Outcome: store.Finished})
	}
	return home
}

// BenchmarkFirstFrame sets the menu beside that of an earlier build, which GRILLE_PEER_RELEASE names.
func BenchmarkFirstFrame(b *testing.B) {
	release := os.Getenv("GRILLE_PEER_RELEASE")
	if release == "" {
		b.Skip("GRILLE_PEER_RELEASE is not set")
	}
	older, newcomer, veteran := b.TempDir(), homeWithResults(b, 0), homeWithResults(b, 10_000)
	var peer, menu, fullMenu time.Duration
	earlier := func() *exec.Cmd {
		cmd := command(older)
		cmd.Path = release
		return cmd
	}
	cpuToFirstFrame(b, earlier()) // it makes its database
	for b.Loop() {
		peer += cpuToFirstFrame(b, earlier())
		menu += cpuToFirstFrame(b, command(newcomer))
		fullMenu += cpuToFirstFrame(b, command(veteran))
	}
	b.ReportMetric(menu.Seconds()*1000/float64(b.N), "cpu-ms")
	b.ReportMetric(float64(menu)/float64(peer), "x-release")
	b.ReportMetric(float64(fullMenu)/float64(menu), "x-with-10000-games")
}

func BenchmarkSudokuCursor(b *testing.B) {
	cmd := command(b.TempDir(), "sudoku", "--seed", "1", "--level", "hard")
	cmd.Env = append(cmd.Env, "COLORFGBG=15;0")
	term := attach(b, cmd)
	term.expect("undo")
	term.send("Ni", esc)
	first, worst, moves := term.settled(), 0, 0
	for before := first; b.Loop(); moves++ {
		term.send([]string{right, right, down}[moves%3])
		after := term.settled()
		worst, before = max(worst, after-before), after
	}
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	if _, err := fmt.Sscan(peak, &kilobytes); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(term.settled()-first)/float64(moves), "bytes/move")
	b.ReportMetric(float64(worst), "worst-bytes")
	b.ReportMetric(kilobytes/1000, "peak-MB")
}

// BenchmarkKeyToDisk is how long a move is at risk from kill -9, with the
// reader's own time to open the database counted in.
func BenchmarkKeyToDisk(b *testing.B) {
	home := b.TempDir()
	term := start(b, home, "sudoku", "--seed", "1")
	term.expect("undo")
	for moves := 1; b.Loop(); moves++ {
		term.send("N")
		for counts := savedMoves(b, home); len(counts) == 0 || counts[0] < moves; {
			counts = savedMoves(b, home)
		}
	}
}
