package nonogram_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/nonogram"
)

func puzzlesIn(path string) (puzzles []*nonogram.Puzzle, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for puzzle, err := range nonogram.ReadAll(file) {
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

// corpusSet returns the puzzles of a folder of the corpus, but for one that
// pbnsolve does not finish.
func corpusSet(tb testing.TB, folder string) (set []*nonogram.Puzzle) {
	tb.Helper()
	paths, _ := filepath.Glob(corpus.Path(tb, "nonogram", folder, "*"))
	for _, path := range paths {
		puzzles, err := puzzlesIn(path)
		if err != nil {
			tb.Fatal(path, err)
		}
		if filepath.Base(path) != "knotty.non" {
			set = append(set, puzzles...)
		}
	}
	if len(set) == 0 {
		tb.Fatal("no puzzles in", folder)
	}
	return set
}

func TestCorpusVerdicts(t *testing.T) {
	table, err := os.ReadFile(corpus.Path(t, "nonogram", "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		name, kind, size, verdict, lineSolvable := fields[0], fields[1], fields[2]+"x"+fields[3], fields[4], fields[5]
		file, place, _ := strings.Cut(name, ":")
		number, _ := strconv.Atoi(place)
		puzzles, err := puzzlesIn(corpus.Path(t, "nonogram", file))
		if kind == "triddler" || err != nil {
			if kind != "triddler" || !errors.Is(err, &game.Error{Code: "triangular"}) {
				t.Errorf("%s, %s: %v", name, kind, err)
			}
			continue
		}
		puzzle := puzzles[max(number-1, 0)]
		result := nonogram.Solve(t.Context(), puzzle, nonogram.Full)
		checkSolutions(t, puzzle, result)
		if verdict == "timeout" { // pbnsolve gave up; the two solutions just checked are the proof
			verdict = "multiple"
		}
		if verdict == "unreadable" { // to pbnsolve
			verdict, lineSolvable = "unique", "yes"
		}
		got := strconv.Itoa(puzzle.Width()) + "x" + strconv.Itoa(puzzle.Height())
		if got != size || string(result.Verdict) != verdict || result.LineSolvable != (lineSolvable == "yes") {
			t.Errorf("got %s %s %v, want %s", got, result.Verdict, result.LineSolvable, row)
		}
	}
}

func TestTournamentPuzzlesAreSettled(t *testing.T) {
	for i, puzzle := range corpusSet(t, "taai") {
		if i%5 != 0 && !corpus.Exhaustive() {
			continue
		}
		result := nonogram.Solve(t.Context(), puzzle, nonogram.Full)
		if checkSolutions(t, puzzle, result); result.Solution == nil {
			t.Errorf("%s: %s", puzzle.Title(), result.Verdict)
		}
	}
}

// BenchmarkSolve reads and settles each set, giving every puzzle at most its
// limit. With GRILLE_PEER_PBNSOLVE it runs pbnsolve on the same puzzles.
func BenchmarkSolve(b *testing.B) {
	for _, set := range []struct {
		name  string
		limit time.Duration
	}{{"survey", time.Minute}, {"random30", 2 * time.Second}, {"taai", time.Second}} {
		b.Run(set.name, func(b *testing.B) {
			var files []string
			for _, puzzle := range corpusSet(b, set.name) {
				files = append(files, puzzle.Non())
			}
			race(b, files, "puzzle.non", set.limit)
		})
	}
}

// BenchmarkColour is BenchmarkSolve on 20 random pictures of each kind, with
// half their cells filled, and on as many with seven in ten.
func BenchmarkColour(b *testing.B) {
	for _, side := range []int{20, 30} {
		for _, colours := range []int{2, 4} {
			b.Run(fmt.Sprintf("%dx%[1]d-%dc", side, colours), func(b *testing.B) {
				stream := random.New(uint64(side * colours))
				var files []string
				for i := range 40 {
					picture, err := nonogram.NewColourPicture(side, side, make([]nonogram.Colour, colours), func(int, int) int {
						if stream.IntN(100) >= 50+i%2*20 {
							return 0
						}
						return 1 + stream.IntN(colours)
					})
					if err != nil {
						b.Fatal(err)
					}
					clues, _, _ := strings.Cut(picture.Puzzle().XML(), "<solution")
					files = append(files, clues+"</puzzle></puzzleset>")
				}
				race(b, files, "puzzle.xml", time.Second)
			})
		}
	}
}

// race times grille on files, then pbnsolve, which tells their format by a name.
func race(b *testing.B, files []string, name string, limit time.Duration) {
	var ours tally
	for b.Loop() {
		ours = timeEach(b, files, limit, func(ctx context.Context, file string) bool {
			return nonogram.Solve(ctx, readText(b, file), nonogram.Full).Verdict != game.Unknown
		})
	}
	b.ReportMetric(float64(ours.settled), "settled")
	b.ReportMetric(ours.slowest.Seconds(), "slowest-s")
	peer := os.Getenv("GRILLE_PEER_PBNSOLVE")
	if peer == "" {
		return
	}
	path := filepath.Join(b.TempDir(), name)
	theirs := timeEach(b, files, limit, func(ctx context.Context, file string) bool {
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			b.Fatal(err)
		}
		out, _ := exec.CommandContext(ctx, peer, "-u", "-b", path).CombinedOutput()
		settled := strings.Contains(string(out), "unique") || strings.Contains(string(out), "multiple")
		if gaveUp := strings.Contains(string(out), "no right solution"); !settled && !gaveUp && ctx.Err() == nil {
			b.Fatalf("pbnsolve said %q", out)
		}
		return settled
	})
	b.ReportMetric(float64(theirs.settled), "pbnsolve-settled")
	b.ReportMetric(theirs.total.Seconds(), "pbnsolve-s")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/theirs.total.Seconds(), "x-pbnsolve")
}

type tally struct {
	settled        int
	total, slowest time.Duration
}

func timeEach(b *testing.B, files []string, limit time.Duration, settle func(context.Context, string) bool) (t tally) {
	for _, file := range files {
		ctx, cancel := context.WithTimeout(b.Context(), limit)
		start := time.Now()
		if settle(ctx, file) {
			t.settled++
		}
		took := time.Since(start)
		t.total, t.slowest = t.total+took, max(t.slowest, took)
		cancel()
	}
	return t
}

// BenchmarkSolveLarge shows how time and memory grow on line-solvable noise.
func BenchmarkSolveLarge(b *testing.B) {
	for _, side := range []int{20, 200, 1000} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			file := noise(b, random.New(3), side, side, 90).Puzzle().Non()
			b.ReportAllocs()
			for b.Loop() {
				if result := nonogram.Solve(b.Context(), readText(b, file), nonogram.Full); !result.LineSolvable {
					b.Fatal("not line-solvable:", result.Verdict)
				}
			}
		})
	}
}
