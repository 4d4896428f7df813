package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/corpus"
	"grille/game/sudoku"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func after(s *sudoku.State, moves ...game.Move) *sudoku.State {
	for _, move := range moves {
		s = must(s.Apply(move)).(*sudoku.State)
	}
	return s
}

func wantCode(t *testing.T, err error, code string, cells ...game.Cell) {
	t.Helper()
	var coded *game.Error
	if !errors.As(err, &coded) || coded.Code != code || !slices.Equal(coded.Cells, cells) {
		t.Fatalf("got %v, want %s at %v", err, code, cells)
	}
}

func TestAGeneratedPuzzleNeedsItsLevelAndHintsFinishIt(t *testing.T) {
	seeds := uint64(1)
	if corpus.Exhaustive() {
		seeds = 8
	}
	for _, size := range sudoku.Sizes() {
		for _, level := range sudoku.LevelsOf(size) {
			if size > 9 && level == sudoku.Diabolical && !corpus.Exhaustive() {
				continue
			}
			t.Run(fmt.Sprint(size, level), func(t *testing.T) {
				t.Parallel()
				for seed := range seeds {
					p := must(sudoku.Generate(t.Context(), sudoku.Recipe{Size: size, Level: level, Seed: seed}))
					if rating := must(sudoku.Rate(t.Context(), p)); rating.Level != level || p.Size() != size {
						t.Errorf("%s is %v", p, rating)
					}
					followHints(t, p, level)
				}
			})
		}
	}
}

func followHints(t *testing.T, p sudoku.Puzzle, level sudoku.Level) {
	allowed := slices.DeleteFunc(sudoku.Techniques(), func(technique sudoku.Technique) bool {
		return slices.Index(sudoku.Levels(), technique.Level) > slices.Index(sudoku.Levels(), level)
	})
	state := must(sudoku.NewState(p))
	for !state.Outcome().Over {
		step := must(sudoku.Hint(t.Context(), state))
		if len(step.Cells) == 0 || !slices.ContainsFunc(allowed, func(technique sudoku.Technique) bool { return technique.Code == step.Technique }) {
			t.Fatalf("%s: %+v", p, step)
		}
		state = after(state, step.Moves...)
	}
	_, err := sudoku.Hint(t.Context(), state)
	wantCode(t, err, game.GameOver)
}

func TestRecipesThatCannotBeMet(t *testing.T) {
	for code, recipe := range map[string]sudoku.Recipe{
		sudoku.UnknownSize:         {Size: 5},
		game.UnknownLevel:          {Level: "gentle"},
		game.UnknownTechnique:      {Technique: "guess"},
		sudoku.LevelOutOfReach:     {Size: 4, Level: sudoku.Medium},
		sudoku.TechniqueOutOfReach: {Size: 9, Technique: "naked-subset"},
		sudoku.TechniqueOffLevel:   {Level: sudoku.Easy, Technique: "x-wing"},
	} {
		_, err := sudoku.Generate(t.Context(), recipe)
		wantCode(t, err, code)
	}
}

func TestARareTechniqueIsBred(t *testing.T) {
	p := must(sudoku.Generate(t.Context(), sudoku.Recipe{Technique: "swordfish", Seed: 1}))
	if rating := must(sudoku.Rate(t.Context(), p)); rating.Hardest != "swordfish" {
		t.Errorf("%s is %v", p, rating)
	}
}

func TestHintsStartFromThePlayersPosition(t *testing.T) {
	p := must(sudoku.Generate(t.Context(), sudoku.Recipe{Technique: "pointing"}))
	_, solution := sudoku.Solve(t.Context(), p)
	drill := must(sudoku.NewDrill(t.Context(), p, "pointing"))
	state, victim := drill.State(), drill.Step().Remove[0]
	right := sudoku.Candidate{Cell: victim.Cell, Digit: solution.Digit(victim.Cell)}

	// A note is no elimination, however wrong it is.
	if step := must(sudoku.Hint(t.Context(), after(state, victim.Note()))); !slices.Equal(step.Moves, drill.Step().Moves) {
		t.Errorf("a note changed the hint to %v", step.Moves)
	}
	if step := must(sudoku.Hint(t.Context(), after(state, victim.Eliminate()))); slices.Contains(step.Remove, victim) {
		t.Errorf("the hint removes %v again", victim)
	}
	for _, mistake := range []game.Move{victim.Place(), right.Eliminate()} {
		_, err := sudoku.Hint(t.Context(), after(state, mistake))
		wantCode(t, err, sudoku.Mistaken, victim.Cell)
	}
}

func TestPuzzlesWithoutOneSolution(t *testing.T) {
	// Two solutions, which differ by a rectangle that uniqueness would "solve".
	twice := must(sudoku.Parse("..34341...434321"))
	e := must(sudoku.Explain(t.Context(), twice, sudoku.ExplainOptions{}))
	if e.Verdict != game.Multiple || len(e.Steps) != 1 || !slices.Equal(e.End.Marks(game.Cell{}), []int{1, 2}) {
		t.Errorf("%s after %d steps:\n%s", e.Verdict, len(e.Steps), e.End.PencilGrid())
	}
	state := after(must(sudoku.NewState(twice)), e.Steps[0].Moves...)
	_, err := sudoku.Hint(t.Context(), state)
	wantCode(t, err, sudoku.SeveralSolutions)
	if step := must(sudoku.Hint(t.Context(), after(state, "r1c1=2"))); step.Technique != "full-house" {
		t.Errorf("after a choice, got %s", step.Technique)
	}
	_, err = sudoku.Hint(t.Context(), after(state, "r1c1=3"))
	wantCode(t, err, sudoku.Mistaken)
	_, err = sudoku.Rate(t.Context(), twice)
	wantCode(t, err, sudoku.SeveralSolutions)

	for _, p := range []sudoku.Puzzle{must(sudoku.Parse("11..............")), must(sudoku.Parse("123....4........")), {}} {
		_, err = sudoku.Explain(t.Context(), p, sudoku.ExplainOptions{})
		wantCode(t, err, game.NoSolution)
	}
	for _, size := range sudoku.Sizes() {
		empty := must(sudoku.Parse(strings.Repeat(".", size*size)))
		if e := must(sudoku.Explain(t.Context(), empty, sudoku.ExplainOptions{})); len(e.Steps) > 0 {
			t.Errorf("an empty grid of %d gives %v", size, e.Steps[0].Moves)
		}
	}
}

func TestAnEndedContextStopsTheCoach(t *testing.T) {
	p := must(sudoku.Generate(t.Context(), sudoku.Recipe{Level: sudoku.Expert}))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, explaining := sudoku.Explain(ctx, p, sudoku.ExplainOptions{})
	_, rating := sudoku.Rate(ctx, p)
	_, generating := sudoku.Generate(ctx, sudoku.Recipe{Size: 16, Level: sudoku.Diabolical})
	_, breeding := sudoku.Generate(ctx, sudoku.Recipe{Technique: "jellyfish"})
	_, drilling := sudoku.NewDrill(ctx, p, "aic")
	for i, err := range []error{explaining, rating, generating, breeding, drilling} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}
