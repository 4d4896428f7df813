package ui_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkMasterAgainstPela has c-gomoku-cli referee 200 games on 15×15 at
// 0.2 s a move: 100 random openings, each played from both sides.
func BenchmarkMasterAgainstPela(b *testing.B) {
	referee, pela := os.Getenv("GRILLE_PEER_C_GOMOKU_CLI"), os.Getenv("GRILLE_PEER_PELA")
	if referee == "" || pela == "" {
		b.Skip("GRILLE_PEER_C_GOMOKU_CLI and GRILLE_PEER_PELA are not both set")
	}
	const games = 200
	openings := filepath.Join(b.TempDir(), "openings.txt")
	if err := os.WriteFile(openings, []byte(randomOpenings(games/2)), 0o600); err != nil {
		b.Fatal(err)
	}
	out, err := exec.CommandContext(b.Context(), referee,
		"-each", "tc=1000/0.2", "tolerance=0.4", // a move 0.2 s late loses
		"-engine", "cmd="+binary+" morpion engine", "name=grille", "-engine", "cmd="+pela, "name=pela",
		"-rule", "0", "-boardsize", "15", "-games", strconv.Itoa(games), "-repeat", "-openings", "file="+openings,
	).CombinedOutput()
	final := regexp.MustCompile(`grille vs pela: (\d+) - (\d+) - (\d+) .* ` + strconv.Itoa(games) + `\n`).FindStringSubmatch(string(out))
	if err != nil || final == nil {
		b.Fatalf("%v:\n%s", err, out)
	}
	points := 0.0
	for i, result := range []struct {
		unit  string
		worth float64
	}{{"wins", 1}, {"losses", 0}, {"draws", 0.5}} {
		count, _ := strconv.ParseFloat(final[i+1], 64)
		b.ReportMetric(count, result.unit)
		points += count * result.worth
	}
	b.ReportMetric(100*points/games, "%score")
	onTheBoard := strings.Count(string(out), "five connection") + strings.Count(string(out), "{Draw")
	b.ReportMetric(float64(games-onTheBoard), "forfeits")
}

// randomOpenings returns lines of three to five stones close together, as offsets from the centre.
func randomOpenings(count int) string {
	var lines strings.Builder
	stream := rand.New(rand.NewPCG(1, 1))
	for range count {
		left, top := stream.IntN(9)-7, stream.IntN(9)-7
		var stones []string
		for _, i := range stream.Perm(7 * 7)[:3+stream.IntN(3)] {
			stones = append(stones, fmt.Sprintf("%d,%d", left+i%7, top+i/7))
		}
		fmt.Fprintln(&lines, strings.Join(stones, ", "))
	}
	return lines.String()
}
