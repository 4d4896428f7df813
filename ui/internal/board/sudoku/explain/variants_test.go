package explain_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/i18n"
)

var (
	languages = []i18n.Lang{i18n.English, i18n.French}
	// gap is what a missing message or an empty value leaves behind. A sum may be 0.
	gap = regexp.MustCompile(`<no value>|sudoku-|\{\{|  | [,.)]|\(\)|\b0 c`)
)

func readable(t *testing.T, about string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !sentence.MatchString(text) || gap.MatchString(text) {
			t.Errorf("%s: %q", about, text)
		}
	}
}

// variants returns a dealt puzzle of each variant, and mixtures of all the other rules.
func variants(t *testing.T) (puzzles []sudoku.Puzzle) {
	t.Helper()
	recipes := []sudoku.Recipe{{Variant: "killer", Level: sudoku.Expert, Seed: 2}, {Variant: "killer", Level: sudoku.Hard, Seed: 4}, {Variant: "killer", Level: sudoku.Hard, Seed: 2}}
	for _, variant := range sudoku.Variants() {
		recipes = append(recipes, sudoku.Recipe{Variant: variant, Level: sudoku.Diabolical, Seed: 2})
	}
	for _, recipe := range recipes {
		p, err := sudoku.Generate(t.Context(), recipe)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	mixtures, err := os.ReadFile("testdata/mixtures.txt")
	if err != nil {
		t.Fatal(err)
	}
	for record, err := range sudoku.ReadAll(strings.NewReader(string(mixtures))) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, record.Puzzle())
	}
	return puzzles
}

func TestEveryStepOnAVariantReadsAsSentences(t *testing.T) {
	met := map[string]int{}
	for _, p := range variants(t) {
		e, err := sudoku.Explain(t.Context(), p, sudoku.ExplainOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range e.Steps {
			if met[s.Technique]++; met[s.Technique] > 20 && len(s.Chain) == 0 && met[s.Technique]%10 != 0 {
				continue
			}
			for _, l := range languages {
				readable(t, s.Technique, append(explain.Links(l, s), explain.Look(l, s), explain.Why(l, s), explain.Applied(l, s))...)
			}
		}
	}
	for _, technique := range sudoku.VariantTechniques() {
		for _, l := range languages {
			readable(t, technique.Code, explain.Name(l, technique.Code)+".", explain.Lesson(l, technique.Code))
		}
		if met[technique.Code] == 0 && technique.Code != "exhaustive-search" {
			t.Errorf("no puzzle here calls for %s", technique.Code)
		}
	}
}

func TestEveryRuleIsSpeltOut(t *testing.T) {
	for _, p := range variants(t) {
		state, err := sudoku.NewState(p)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range languages {
			readable(t, "names", explain.VariantNames(l, p.RuleNames())+".")
			readable(t, "rules", explain.Rules(l, p)...)
			for _, r := range p.Rules() {
				readable(t, string(r.Kind), explain.Rule(l, r))
			}
			if at := explain.RulesAt(l, state, game.Cell{}); slices.Equal(p.RuleNames(), []string{"killer"}) && len(at) != 2 {
				t.Errorf("a cage and its combinations read %q", at)
			}
		}
	}
	for _, variant := range sudoku.Variants() {
		readable(t, variant, explain.VariantLesson(i18n.English, variant), explain.VariantLesson(i18n.French, variant))
	}
}
