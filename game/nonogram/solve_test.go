package nonogram_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram"
)

func noise(tb testing.TB, stream *random.Stream, width, height, percent int) *nonogram.Picture {
	tb.Helper()
	picture, err := nonogram.NewPicture(width, height, func(int, int) bool { return stream.IntN(100) < percent })
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

func cluesOf(p *nonogram.Puzzle) (rows, columns [][]int) {
	for row := range p.Height() {
		rows = append(rows, p.Row(row))
	}
	for col := range p.Width() {
		columns = append(columns, p.Column(col))
	}
	return rows, columns
}

func fromClues(tb testing.TB, rows, columns [][]int) *nonogram.Puzzle {
	tb.Helper()
	puzzle, err := nonogram.NewPuzzle(rows, columns)
	if err != nil {
		tb.Fatal(err)
	}
	return puzzle
}

// checkSolutions holds a result to what its verdict promises.
func checkSolutions(tb testing.TB, p *nonogram.Puzzle, r nonogram.Result) {
	tb.Helper()
	solved := r.Verdict == game.Unique || r.Verdict == game.Multiple
	if (r.Solution != nil) != solved || (r.Other != nil) != (r.Verdict == game.Multiple) {
		tb.Fatalf("verdict %s with %v and %v", r.Verdict, r.Solution, r.Other)
	}
	if solved && !p.SolvedBy(r.Solution) {
		tb.Fatalf("%v\ndoes not solve\n%s", r.Solution, p.Non())
	}
	if r.Other != nil && (!p.SolvedBy(r.Other) || r.Other.String() == r.Solution.String()) {
		tb.Fatalf("%v\nis not a second solution of\n%s", r.Other, p.Non())
	}
}

func TestFullAgreesWithNaive(t *testing.T) {
	stream := random.New(4)
	searched := map[game.Verdict]int{}
	for range 4000 {
		rows, columns := cluesOf(noise(t, stream, 1+stream.IntN(8), 1+stream.IntN(8), 20+stream.IntN(40)).Puzzle())
		if stream.IntN(2) == 0 {
			random.Shuffle(stream, rows)
		}
		puzzle := fromClues(t, rows, columns)
		naive, full := nonogram.Solve(t.Context(), puzzle, nonogram.Naive), nonogram.Solve(t.Context(), puzzle, nonogram.Full)
		checkSolutions(t, puzzle, naive)
		checkSolutions(t, puzzle, full)
		if _, settled := nonogram.Effort(t.Context(), puzzle, nonogram.LineLogic, 1000); !settled {
			searched[full.Verdict]++
		}
		if naive.Verdict != full.Verdict {
			t.Fatalf("naive says %s and full %s of\n%s", naive.Verdict, full.Verdict, puzzle.Non())
		}
	}
	if len(searched) != 3 {
		t.Errorf("search was needed for %v, want some of each verdict", searched)
	}
}

// dominoes returns a chain of n dominoes, whose one solution takes a long
// proof, inside a margin of empty lines.
func dominoes(tb testing.TB, n, margin int) *nonogram.Puzzle {
	rows, columns := append(make([][]int, margin), []int{3}), append(make([][]int, margin), []int{1}, []int{1})
	for range n - 1 {
		rows, columns = append(rows, []int{1}, []int{3, 1}), append(columns, []int{1, 3}, []int{1})
	}
	return fromClues(tb, append(rows, []int{1}, []int{1}), append(columns, []int{3}))
}

func TestLongProofsOnLinesOfEveryWordCount(t *testing.T) {
	for n, margins := range map[int][]int{9: {0}, 6: {49, 50, 51, 58, 120}} {
		for _, margin := range margins {
			puzzle := dominoes(t, n, margin)
			result := nonogram.Solve(t.Context(), puzzle, nonogram.Full)
			checkSolutions(t, puzzle, result)
			if result.Verdict != game.Unique || result.LineSolvable {
				t.Errorf("%d dominoes, margin %d: %s, line-solvable %v", n, margin, result.Verdict, result.LineSolvable)
			}
		}
	}
}

func TestLineLogicSaysWhatIsUndecided(t *testing.T) {
	result := nonogram.Solve(t.Context(), readText(t, "#...#\n.#..#\n....#\n").WithTitle(""), nonogram.LineLogic)
	if want := "??..#\n??..#\n....#"; result.Verdict != game.Unknown || result.Partial.String() != want {
		t.Errorf("got %s\n%v\nwant unknown\n%s", result.Verdict, result.Partial, want)
	}
}

func TestAmbiguitiesAreExactlyTheCellsThatVary(t *testing.T) {
	const width, height = 4, 3
	var pictures []*nonogram.Picture
	solutions := map[[width + height][2]int][]*nonogram.Picture{}
	key := func(p *nonogram.Picture) (k [width + height][2]int) {
		rows, columns := cluesOf(p.Puzzle())
		for i, clue := range append(rows, columns...) {
			copy(k[i][:], clue)
		}
		return k
	}
	for bits := range 1 << (width * height) {
		p, _ := nonogram.NewPicture(width, height, func(row, col int) bool { return bits>>(row*width+col)&1 != 0 })
		pictures, solutions[key(p)] = append(pictures, p), append(solutions[key(p)], p)
	}
	for _, p := range pictures {
		var want []game.Cell
		for i := range width * height {
			row, col := i/width, i%width
			if slices.ContainsFunc(solutions[key(p)], func(q *nonogram.Picture) bool { return q.Filled(row, col) != p.Filled(row, col) }) {
				want = append(want, game.Cell{Row: row, Col: col})
			}
		}
		if got, err := nonogram.Ambiguities(t.Context(), p); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%v\ngot %v %v, want %v", p, got, err, want)
		}
	}
}

func TestEveryMethodStopsWithItsContext(t *testing.T) {
	for _, method := range []nonogram.Method{nonogram.Naive, nonogram.Full} {
		for _, puzzle := range []*nonogram.Puzzle{dominoes(t, 40, 0), noise(t, random.New(1), 300, 300, 45).Puzzle()} {
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
			result := nonogram.Solve(ctx, puzzle, method)
			cancel()
			if checkSolutions(t, puzzle, result); result.Verdict != game.Unknown {
				t.Errorf("%s: %s", method, result.Verdict)
			}
		}
	}
}
