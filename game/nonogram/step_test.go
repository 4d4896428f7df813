package nonogram

import (
	"context"
	"errors"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/line"
)

func noisyPuzzle(stream *random.Stream) *Puzzle {
	density := 35 + stream.IntN(30)
	picture, _ := NewPicture(3+stream.IntN(10), 3+stream.IntN(10), func(int, int) bool { return stream.IntN(100) < density })
	return picture.Puzzle()
}

// checkDeduction holds a deduction to exact line logic.
func checkDeduction(t *testing.T, s *State, d Deduction) {
	t.Helper()
	cells := s.values(d.Line)
	new(line.Solver).Solve(s.puzzle.Clue(d.Line), cells)
	for value, places := range map[line.Value][]int{line.Filled: d.Fill, line.Empty: d.Cross} {
		for _, place := range places {
			if cells[place] != value || s.Mark(d.Line.Cell(place)) != Blank {
				t.Fatalf("%+v does not follow from %v and %v", d, s.puzzle.Clue(d.Line), s.values(d.Line))
			}
		}
	}
}

func TestEveryStepIsProvedAndTheLastOneWins(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(300) {
		p := noisyPuzzle(random.New(seed))
		s := NewState(p)
		for step := range Explain(t.Context(), s, ExplainOptions{}) {
			used[step.Technique] = true
			if step.Refutation != nil {
				checkRefutation(t, s, step.Refutation)
			} else if step.Technique != "trial" {
				checkDeduction(t, s, step.Deduction)
			}
			s = after(t, s, step.Moves...)
		}
		grade, _ := Rate(t.Context(), p)
		result := Solve(t.Context(), p, Full)
		if !s.Outcome().Over || grade.Reasoned && result.Verdict != game.Unique || result.LineSolvable != (grade.Level != Expert) {
			t.Fatalf("seed %d: over %v, %+v, verdict %s", seed, s.Outcome().Over, grade, result.Verdict)
		}
	}
	for _, technique := range Techniques() {
		// Splitting is seldom the simplest step of a whole grid; its drill tests it.
		if !used[technique.Code] && technique.Code != "splitting" {
			t.Errorf("%s was never used", technique.Code)
		}
	}
}

func TestMistakes(t *testing.T) {
	one, two := blankOf(t, "###", "#..", "##."), blankOf(t, "#..#", ".#.#")
	for name, c := range map[string]struct {
		state *State
		want  []game.Cell
	}{
		"none":            {marked(t, one, "#..", ".x."), nil},
		"fill and cross":  {marked(t, one, "x..", "..#"), []game.Cell{{}, {Row: 1, Col: 2}}},
		"tentative":       {after(t, one, "X0,0"), nil},
		"one solution":    {marked(t, two, "#..."), nil},
		"the other":       {marked(t, two, ".#.."), nil},
		"right in either": {marked(t, two, ".##."), []game.Cell{{Col: 2}}},
		"and its mirror":  {marked(t, two, "#.#."), []game.Cell{{Col: 2}}},
	} {
		if got, err := Mistakes(t.Context(), c.state); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v, want %v", name, got, err, c.want)
		}
	}
	impossible, _ := NewPuzzle([][]int{{2}, nil}, [][]int{{2}, nil})
	if _, err := Mistakes(t.Context(), NewState(impossible)); !errors.Is(err, &game.Error{Code: game.NoSolution}) {
		t.Errorf("got %v", err)
	}
}

func TestCancelledCoachYieldsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for step := range Explain(ctx, blankOf(t, "##", "#."), ExplainOptions{}) {
		t.Errorf("got %+v", step)
	}
	if _, err := Rate(ctx, blankOf(t, "##", "#.").Clues()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := Generate(ctx, Recipe{Width: 100, Height: 100, Level: Expert, Seed: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestDrillsNeedTheirTechnique(t *testing.T) {
	for _, technique := range Techniques() {
		for seed := range uint64(3) {
			e, err := NewDrill(technique.Code, seed)
			if (err == nil) != technique.OneLine {
				t.Fatalf("%s: %v", technique.Code, err)
			}
			if err != nil {
				continue
			}
			if e.Step.Technique != technique.Code || len(e.Step.Moves) == 0 {
				t.Errorf("%s: got %+v", technique.Code, e.Step)
			}
			row := NewState(&Puzzle{width: len(e.Marks), height: 1})
			for _, move := range e.Step.Moves {
				if i, entry, _ := row.locate(move); e.Marks[i] != Blank || e.Forced[i] != entry.mark() {
					t.Errorf("%s: %s is not forced in %+v", technique.Code, move, e)
				}
			}
		}
	}
}
