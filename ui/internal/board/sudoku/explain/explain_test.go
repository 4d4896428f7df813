package explain_test

import (
	"regexp"
	"testing"

	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/i18n"
)

var (
	sentence = regexp.MustCompile(`^[\p{Lu}r].*[.?]$`)
	// hole is what a missing message or an empty value leaves behind.
	hole = regexp.MustCompile(`<no value>|sudoku-|\{\{|  | [,.)]|\(\)|\b0\b`)
)

func TestEveryStepReadsAsSentences(t *testing.T) {
	for _, technique := range sudoku.Techniques() {
		for _, p := range levels.SudokuDrills(technique.Code)[:3] {
			drill, err := sudoku.NewDrill(t.Context(), p, technique.Code)
			if err != nil {
				t.Fatal(err)
			}
			s := drill.Step()
			for _, l := range []i18n.Lang{i18n.English, i18n.French} {
				links := explain.Links(l, s)
				if name := explain.Name(l, technique.Code); hole.MatchString(name) || len(links) != len(s.Chain) {
					t.Errorf("%s is named %q, and has %d links", technique.Code, name, len(links))
				}
				for _, stage := range explain.Stages(l, s) {
					links = append(links, stage.Title)
				}
				if len(s.Chain) > 0 {
					links = append(links, explain.Moral(l, s))
				}
				for _, text := range append(links, explain.Lesson(l, technique.Code), explain.Look(l, s), explain.Why(l, s), explain.Applied(l, s)) {
					if !sentence.MatchString(text) || hole.MatchString(text) {
						t.Errorf("%s: %q", technique.Code, text)
					}
				}
			}
		}
	}
}

func TestTheSentencesOfWholeSolutionsHaveNoHoles(t *testing.T) {
	for _, technique := range []string{"continuous-loop", "als-aic", "dynamic-forcing-chain"} {
		e, err := sudoku.Explain(t.Context(), levels.SudokuDrills(technique)[9], sudoku.ExplainOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range e.Steps {
			s.Assumed = s.Remove
			for _, l := range []i18n.Lang{i18n.English, i18n.French} {
				if text := explain.Why(l, s); !sentence.MatchString(text) || hole.MatchString(text) {
					t.Errorf("%s: %q", s.Technique, text)
				}
			}
		}
	}
}

func TestALegendAndAnAnswerAreWorded(t *testing.T) {
	for _, l := range []i18n.Lang{i18n.English, i18n.French} {
		legend := explain.LegendOf(l)
		texts := []string{legend.Strong, legend.Weak, legend.True, legend.False}
		for _, finding := range []sudoku.Finding{sudoku.IsGiven, sudoku.IsBlocked, sudoku.IsRuledOut, sudoku.IsPlaced, sudoku.IsPossible, sudoku.IsUnproved} {
			c := sudoku.Candidate{Digit: 7}
			proof := sudoku.Proof{Candidate: c, Finding: finding, Block: sudoku.Block{By: c, Unit: sudoku.Unit{Kind: sudoku.RowUnit}}, Steps: make([]sudoku.Step, 2)}
			texts = append(texts, explain.Answer(l, proof))
		}
		for _, text := range texts {
			if hole.MatchString(text) {
				t.Errorf("%q", text)
			}
		}
	}
}

func TestAProofNamesItsCasesAndItsTargets(t *testing.T) {
	for technique, want := range map[string]string{
		"xy-wing": "r5c1 can only be 5 or 6. If it is 5, that leaves r5c6 only 8. If it is 6, that leaves r6c3 only 8. " +
			"Either way, one of r5c6 and r6c3 is 8. r6c6 sees each of them, so it is not 8.",
		"skyscraper": "In row 2, the 7 is in r2c2 or r2c9. In row 7, it is in r7c9 or r7c3. r2c9 and r7c9 share column 9, so not both have it. " +
			"Then r2c2 or r7c3 is 7. r3c3 and r8c2 see each of them, so they are not 7.",
		"aic": "It may be that r7c4 is 4. If not, 6 links show that r8c6 is 9. Either way, r7c4 is 4, or else r8c6 is 9; each of these rules out 9 in r7c4.",
	} {
		drill, err := sudoku.NewDrill(t.Context(), levels.SudokuDrills(technique)[0], technique)
		if err != nil {
			t.Fatal(err)
		}
		if got := explain.Why(i18n.English, drill.Step()); got != want {
			t.Errorf("%s: %q", technique, got)
		}
	}
}
