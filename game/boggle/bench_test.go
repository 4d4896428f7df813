package boggle_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"grille/game/boggle"
	"grille/game/internal/corpus"
)

func shaken(tb testing.TB, set string, count int) []boggle.Board {
	tb.Helper()
	var boards []boggle.Board
	for _, row := range table(tb, "dice.tsv") {
		if row[0] != set {
			continue
		}
		dice, err := boggle.ReadDice(strings.NewReader(strings.ReplaceAll(row[1], " ", "\n")), boggle.English)
		if err != nil {
			tb.Fatal(err)
		}
		for seed := range count {
			boards = append(boards, dice.Shake(uint64(seed)))
		}
	}
	return boards
}

// BenchmarkCount scores boards of the real dice on one thread. If
// GRILLE_PEER_BOGGLE names a program, that scores the same boards in turn, and
// the ratio of the two speeds is reported.
//
// The peer is danvk/hybrid-boggle's Boggler behind a main that takes a word
// list as its argument and boards on its input, and prints their total score
// and the seconds that scoring them took.
func BenchmarkCount(b *testing.B) {
	for _, set := range []string{"en-new", "en-classic", "en-big"} {
		b.Run(set, func(b *testing.B) {
			d, boards := wordList(b, "enable2k"), shaken(b, set, 20_000)
			var ours, theirs time.Duration
			for b.Loop() {
				start, total := time.Now(), 0
				for _, board := range boards {
					_, score, _ := d.Count(b.Context(), board, 3)
					total += score
				}
				ours += time.Since(start)
				theirs += runPeer(b, boards, total)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.N*len(boards))/ours.Seconds(), "boards/s")
			if theirs > 0 {
				b.ReportMetric(float64(b.N*len(boards))/theirs.Seconds(), "peer-boards/s")
				b.ReportMetric(theirs.Seconds()/ours.Seconds(), "x-peer")
			}
		})
	}
}

func runPeer(b *testing.B, boards []boggle.Board, want int) time.Duration {
	b.Helper()
	program := os.Getenv("GRILLE_PEER_BOGGLE")
	if program == "" {
		return 0
	}
	list := b.TempDir() + "/enable2k.txt"
	words, err := exec.Command("gzip", "-dc", corpus.Path(b, "boggle", "enable2k.txt.gz")).Output()
	if err == nil {
		err = os.WriteFile(list, words, 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	var input strings.Builder
	for _, board := range boards {
		input.WriteString(board.Notation(boggle.English) + "\n")
	}
	peer := exec.Command(program, list)
	peer.Stdin = strings.NewReader(input.String())
	out, err := peer.Output()
	var total int
	var seconds float64
	if _, scanErr := fmt.Sscan(string(out), &total, &seconds); err != nil || scanErr != nil || total != want {
		b.Fatalf("the peer printed %q (%v); the total is %d", out, err, want)
	}
	return time.Duration(seconds * float64(time.Second))
}

// BenchmarkSolve lists the words too, with their spellings and paths.
func BenchmarkSolve(b *testing.B) {
	d, boards := wordList(b, "enable2k"), shaken(b, "en-new", 2000)
	for b.Loop() {
		for _, board := range boards {
			solve(b, d, board, 3)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.N*len(boards))/b.Elapsed().Seconds(), "boards/s")
}
