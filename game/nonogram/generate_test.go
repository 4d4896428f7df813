package nonogram

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"
	"time"

	"grille/game"
	"grille/game/internal/corpus"
)

func TestGeneratedPuzzlesHaveTheirLevel(t *testing.T) {
	sizes, seeds := [][2]int{{5, 5}, {10, 10}, {20, 15}, {6, 30}}, uint64(2)
	if corpus.Exhaustive() {
		sizes, seeds = append(sizes, [2]int{25, 25}, [2]int{50, 50}, [2]int{100, 5}), 10
	}
	for _, size := range sizes {
		for _, level := range Levels() {
			for seed := range seeds {
				p, err := Generate(t.Context(), Recipe{Width: size[0], Height: size[1], Level: level, Seed: seed})
				if err != nil {
					t.Fatal(err)
				}
				grade, _ := Rate(t.Context(), p)
				verdict := Solve(t.Context(), p, Full).Verdict
				if p.Width() != size[0] || p.Height() != size[1] || grade.Level != level || !grade.Reasoned || verdict != game.Unique {
					t.Errorf("%v %s seed %d: %+v, %s", size, level, seed, grade, verdict)
				}
			}
		}
	}
}

// In noise, a cell differs from its neighbour half the time.
func TestGeneratedPicturesAreNotNoise(t *testing.T) {
	for _, level := range Levels() {
		p, _ := Generate(t.Context(), Recipe{Width: 20, Height: 20, Level: level, Seed: 7})
		blocks := 0
		for _, clue := range p.clues {
			blocks += len(clue)
		}
		if changes := 2 * blocks; changes > 2*20*20*4/10 {
			t.Errorf("%s: %d changes of colour", level, changes)
		}
	}
}

func TestASeedAlwaysGivesTheSamePuzzle(t *testing.T) {
	for colours, want := range map[int]uint32{0: 0xf43d2cce, 4: 0xc345b883} {
		var packed []byte
		for _, level := range Levels() {
			p, _ := Generate(t.Context(), Recipe{Width: 15, Height: 15, Level: level, Seed: 2026, Colours: colours})
			packed = append(packed, NewState(p).Puzzle()...)
		}
		if got := crc32.ChecksumIEEE(packed); got != want {
			t.Errorf("%d colours: got %#x", colours, got)
		}
	}
}

func BenchmarkGenerate25x25(b *testing.B) {
	for _, level := range Levels() {
		b.Run(fmt.Sprint(level), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				if _, err := Generate(b.Context(), Recipe{Width: 25, Height: 25, Level: level, Seed: uint64(len(times))}); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}

func TestARecipeHasAKnownLevel(t *testing.T) {
	usual, _ := Generate(t.Context(), Recipe{Width: 10, Height: 10})
	if rating, _ := Rate(t.Context(), usual); rating.Level != Medium {
		t.Errorf("the default is %s", rating.Level)
	}
	if _, err := Generate(t.Context(), Recipe{Width: 10, Height: 10, Level: "gentle"}); !errors.Is(err, &game.Error{Code: game.UnknownLevel}) {
		t.Errorf("got %v", err)
	}
}
