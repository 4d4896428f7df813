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
					links = append(links, stage.Title+".")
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
