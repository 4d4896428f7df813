package explain

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// ruleArea holds the messages about variants.
const ruleArea = "sudoku-rule"

// VariantName returns the name that players give one of [sudoku.Variants], or
// of a puzzle's [sudoku.Puzzle.RuleNames].
func VariantName(l i18n.Lang, name string) string { return l.T(ruleArea + ".name." + name) }

// VariantNames names a puzzle's rules: "Killer, Thermo". It is empty for a classic.
func VariantNames(l i18n.Lang, names []string) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = VariantName(l, name)
	}
	return strings.Join(words, ", ")
}

// VariantLesson teaches one of [sudoku.Variants]: its rule, and how to start.
func VariantLesson(l i18n.Lang, variant string) string { return l.T(ruleArea + ".lesson." + variant) }

// Rules returns a sentence for each kind of rule that a puzzle adds.
func Rules(l i18n.Lang, p sudoku.Puzzle) (sentences []string) {
	for _, r := range p.Rules() {
		key := ruleArea + ".about." + wordedKind(r)
		if !l.Has(key) {
			// A rule with no cells has only one thing to say, and so have the drawings.
			key = statementKey(r)
		}
		if sentence := l.Sentence(l.T(key, ruleValues(l, r)...)); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	kinds := p.RuleNames()
	if slices.Contains(kinds, "kropki") && !slices.Contains(kinds, string(sudoku.NonConsecutiveRule)) && !slices.Contains(kinds, string(sudoku.NegativeRatioRule)) {
		sentences = append(sentences, l.T(ruleArea+".some-dots"))
	}
	if size := p.Size(); size > 10 && slices.ContainsFunc(p.Rules(), counts) {
		sentences = append(sentences, l.T(ruleArea+".letters", "letter", picture.Symbol(size), "size", strconv.Itoa(size)))
	}
	return sentences
}

// counts reports whether a rule takes digits as numbers.
func counts(r sudoku.Rule) bool { return r.Value != 0 || r.Kind == sudoku.ArrowRule }

// Text returns the lines that the setter wrote, then a warning that the coach
// cannot read them. It is nil for a puzzle that has no text.
func Text(l i18n.Lang, p sudoku.Puzzle) []string {
	if p.Text() == "" {
		return nil
	}
	lines := slices.DeleteFunc(strings.Split(p.Text(), "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	return append(lines, l.T(ruleArea+".unseen"))
}

// Rule spells out one rule, with its cells and its value.
func Rule(l i18n.Lang, r sudoku.Rule) string {
	return l.Sentence(l.T(statementKey(r), ruleValues(l, r)...))
}

// RulesAt spells out the rules on a cell. A cage is followed by its combinations.
func RulesAt(l i18n.Lang, s *sudoku.State, c game.Cell) (sentences []string) {
	for _, r := range s.Givens().RulesAt(c) {
		if r.Kind == sudoku.JigsawRule {
			continue // it is on every cell, and plain to see
		}
		if sentences = append(sentences, Rule(l, r)); r.Kind != sudoku.KillerRule || r.Value == 0 {
			continue
		}
		if sets := s.Combinations(r); len(sets) == 0 {
			sentences = append(sentences, l.T(ruleArea+".no-combination"))
		} else {
			sentences = append(sentences, l.N(ruleArea+".combinations", len(sets), "sets", possible(sets)))
		}
	}
	return sentences
}

// mostAdded is how many digits in all are written as sums. More are run together, to fit beside the grid.
const mostAdded = 12

// possible lists a cage's combinations: "2+9 3+8", or "1289 1379 1469 1478".
func possible(sets [][]int) string {
	between := "+"
	if len(sets)*len(sets[0]) > mostAdded {
		between = ""
	}
	return strings.Join(combinations(sets, between), " ")
}

// mostCombinations is how many are worth reading.
const mostCombinations = 12

// combinations writes sets of digits as "139" or "1+3+9", and ends a long list with "...".
func combinations(sets [][]int, between string) (list []string) {
	for _, set := range sets {
		if len(list) == mostCombinations {
			return append(list, "...")
		}
		list = append(list, strings.Join(Symbols(set), between))
	}
	return list
}

// Breach says which digits break a rule, and what the rule is.
func Breach(l i18n.Lang, b sudoku.Breach) string {
	if len(b.Cells) == 0 {
		return l.T(ruleArea+".impossible", "rule", Rule(l, b.Rule))
	}
	return l.N(ruleArea+".breach", len(b.Cells), "cells", l.Cells(b.Cells), "rule", Rule(l, b.Rule))
}

func statementKey(r sudoku.Rule) string { return ruleArea + ".says." + wordedKind(r) }

// wordedKind tells apart the rules of one kind that read differently.
func wordedKind(r sudoku.Rule) string {
	switch {
	case r.Kind == sudoku.KillerRule && r.Value == 0:
		return "plain-cage"
	case r.Kind == sudoku.BlackDotRule && r.Value == 2:
		return "double"
	case strings.HasPrefix(string(r.Kind), "drawn-"):
		return "drawn"
	}
	return string(r.Kind)
}

// ruleName names a rule within a sentence: "the cage at r1c1".
func ruleName(l i18n.Lang, r sudoku.Rule) string {
	return l.T(ruleArea+".the."+string(r.Kind), ruleValues(l, r)...)
}

func ruleValues(l i18n.Lang, r sudoku.Rule) []string {
	pairs := []string{"value", strconv.Itoa(r.Value), "digits", l.And(Symbols(r.Digits)), "either", l.Or(Symbols(r.Digits))}
	if len(r.Cells) == 0 {
		return pairs
	}
	return append(pairs, "first", l.Cell(r.Cells[0]), "last", l.Cell(r.Cells[len(r.Cells)-1]),
		"size", strconv.Itoa(len(r.Cells)), "cells", l.Cells(r.Cells), "line", l.Cells(r.Cells[1:]), "others", l.Cells(r.Others))
}
