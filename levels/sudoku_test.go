package levels_test

import (
	"os"
	"slices"
	"testing"

	"grille/game"
	"grille/game/sudoku"
	"grille/levels"
)

var ungraded = []string{
	"avoidable-rectangle", "sue-de-coq", "franken-fish", "continuous-loop", "discontinuous-loop",
	"mutant-fish", "als-xy-wing", "als-chain", "death-blossom", "als-aic",
}

func TestEveryTechniqueHasDrillsThatJudgeAnswers(t *testing.T) {
	for _, technique := range sudoku.Techniques() {
		puzzles := levels.SudokuDrills(technique.Code)
		if len(puzzles) < 10 {
			t.Errorf("%s has %d drills", technique.Code, len(puzzles))
		}
		if os.Getenv("GRILLE_EXHAUSTIVE") == "" {
			puzzles = puzzles[:min(2, len(puzzles))]
		}
		for i, p := range puzzles {
			drill, err := sudoku.NewDrill(t.Context(), p, technique.Code)
			if err != nil {
				t.Fatalf("%s, drill %d: %v", technique.Code, i, err)
			}
			step := drill.Step()
			// A graded technique's drill may also yield to one that is only taught.
			simplest, err := sudoku.Simplest(t.Context(), drill.State())
			if err != nil || !slices.Equal(simplest.Moves, step.Moves) && !slices.Contains(ungraded, simplest.Technique) {
				t.Errorf("%s, drill %d: the simplest step there is %v (%v)", technique.Code, i, simplest.Step, err)
			}
			answer, place := slices.Concat(step.Place, step.Remove)[0], len(step.Place) > 0
			if verdict, proof := drill.Judge(answer, place); verdict != sudoku.Right || proof.Technique != technique.Code {
				t.Errorf("%s, drill %d: its own answer is %s", technique.Code, i, verdict)
			}
			if verdict, _ := drill.Judge(answer, !place); verdict != sudoku.Wrong {
				t.Errorf("%s, drill %d: the opposite answer is %s", technique.Code, i, verdict)
			}
		}
	}
	if levels.SudokuDrills("naked") != nil || levels.SudokuDrills("") != nil {
		t.Error("part of a code has drills")
	}
}

// Someone who asks for a puzzle of a technique should meet it there.
func TestAnExplanationUsesThePatternThatAPuzzleWasMadeFor(t *testing.T) {
	for _, technique := range []string{"naked-pair", "x-wing", "skyscraper", "w-wing", "unique-rectangle-1", "sue-de-coq"} {
		for _, p := range levels.SudokuDrills(technique)[:3] {
			e, err := sudoku.Explain(t.Context(), p, sudoku.ExplainOptions{})
			if err != nil || !slices.ContainsFunc(e.Steps, func(s sudoku.Step) bool { return s.Technique == technique }) {
				t.Errorf("%s is explained without %s (%v)", p, technique, err)
			}
		}
	}
}

func TestALuckyGuessIsNoAnswerToADrill(t *testing.T) {
	p := levels.SudokuDrills("x-wing")[0]
	drill, _ := sudoku.NewDrill(t.Context(), p, "x-wing")
	_, solution := sudoku.Solve(t.Context(), p)
	corner := drill.Step().Pattern[0].Cell
	if verdict, _ := drill.Judge(sudoku.Candidate{Cell: corner, Digit: solution.Digit(corner)}, true); verdict != sudoku.Unrelated {
		t.Errorf("placing a corner is %s", verdict)
	}
	for _, c := range []sudoku.Candidate{{Cell: game.Cell{Row: 9}, Digit: 1}, {Digit: 0}, {Digit: 99}, {Digit: -1}} {
		if verdict, _ := drill.Judge(c, false); verdict == sudoku.Right {
			t.Errorf("%v is right", c)
		}
	}
}

func TestDrillsAreModelsForTheRarestTechniques(t *testing.T) {
	for _, technique := range []string{"jellyfish", "unique-rectangle-5", "hidden-subset"} {
		models := levels.SudokuDrills(technique)
		p, err := sudoku.Generate(t.Context(), sudoku.Recipe{Size: models[0].Size(), Technique: technique, Models: models})
		if err != nil {
			t.Fatal(err)
		}
		rating, _ := sudoku.Rate(t.Context(), p)
		if rating.Hardest != technique || slices.ContainsFunc(models, func(m sudoku.Puzzle) bool { return m.String() == p.String() }) {
			t.Errorf("%s: got %s, which needs %s", technique, p, rating.Hardest)
		}
	}
}
