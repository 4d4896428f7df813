// Package explain words the sudoku coach's steps, for hints and for the
// explain verb alike.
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

// area holds the messages.
const area = "sudoku-coach"

// Name returns the name that players give a technique.
func Name(l i18n.Lang, technique string) string {
	if key := variantArea + ".name." + technique; !l.Has(area+".name."+technique) && l.Has(key) {
		return l.T(key)
	}
	return l.T(area + ".name." + technique)
}

// Lesson says in a few sentences what a technique is, and how to spot it.
func Lesson(l i18n.Lang, technique string) string {
	if key := variantArea + ".lesson." + technique; l.Has(key) {
		return l.T(key)
	}
	return l.T("sudoku-lesson." + technique)
}

// Look says where to look, without giving the step away.
func Look(l i18n.Lang, s sudoku.Step) string {
	if s.Grounds != nil {
		return variantLook(l, s)
	}
	look, _ := wording(s)
	return l.Sentence(l.T(area+".look."+look, values(l, s)...))
}

// Why teaches the step: what the pattern is, and what follows from it.
func Why(l i18n.Lang, s sudoku.Step) string {
	var why string
	var sentences []string
	if s.Grounds != nil {
		sentences = variantWhy(l, s)
	} else {
		_, why = wording(s)
		sentences = []string{l.Sentence(l.T(area+".why."+why, values(l, s)...))}
	}
	switch why {
	case "hidden-single", "naked-single":
		sentences = append(sentences, rivals(l, s)...)
	case "two-links", "xy-wing", "xyz-wing", "w-wing", "unique-rectangle-2", "avoidable-rectangle-2":
		targets := cellsOf(s.Remove)
		sentences = append(sentences, l.N(area+".sees", len(targets), "targets", l.Cells(targets), "removed", picture.Symbol(s.Remove[0].Digit)))
	case "chain", "loop", "death-blossom":
		sentences = append(sentences, conclusions(l, s)...)
	}
	if len(s.Assumed) > 0 {
		sentences = append(sentences, l.T(area+".assumed", "losses", losses(l, s.Assumed)))
	}
	return strings.Join(sentences, " ")
}

// Applied says what the step places or removes.
func Applied(l i18n.Lang, s sudoku.Step) string {
	if len(s.Place) > 0 {
		return l.T(area+".placed", "digit", picture.Symbol(s.Place[0].Digit), "cell", l.Cell(s.Place[0].Cell))
	}
	return l.T(area+".removed", "losses", listed(l, area+".loss", s.Remove))
}

// Whole is [Why], then [Applied] unless that would only repeat it.
func Whole(l i18n.Lang, s sudoku.Step) string {
	if len(s.Place) > 0 || strings.HasSuffix(s.Technique, "forcing-chain") {
		return Why(l, s)
	}
	return Why(l, s) + " " + Applied(l, s)
}

// losses names some candidates: "5 in r1c1; 2 and 3 in r4c4".
func losses(l i18n.Lang, list []sudoku.Candidate) string { return listed(l, area+".in", list) }

// listed words some candidates by a message. Digits with the same cells are named together.
func listed(l i18n.Lang, key string, list []sudoku.Candidate) string {
	var places []string
	digits := map[string][]int{}
	for _, digit := range digitsOf(list) {
		cells := l.Cells(cellsOf(slices.DeleteFunc(slices.Clone(list), func(c sudoku.Candidate) bool { return c.Digit != digit })))
		if digits[cells] = append(digits[cells], digit); len(digits[cells]) == 1 {
			places = append(places, cells)
		}
	}
	var parts []string
	for _, cells := range places {
		parts = append(parts, l.N(key, len(digits[cells]), "digits", l.And(Symbols(digits[cells])), "cells", cells))
	}
	return joined(l, parts)
}

// joined parts clauses that may themselves hold commas.
func joined(l i18n.Lang, parts []string) string {
	for len(parts) > 1 {
		parts = slices.Replace(parts, 0, 2, l.T(area+".both", "first", parts[0], "second", parts[1]))
	}
	return strings.Join(parts, "")
}

// wording returns the names of a step's two messages, which kindred
// techniques share.
func wording(s sudoku.Step) (look, why string) {
	code := s.Technique
	switch first, _, _ := strings.Cut(code, "-"); {
	case strings.HasSuffix(code, "-single"), code == "full-house", code == "bug-plus-one",
		code == "w-wing", code == "remote-pairs", code == "sue-de-coq", code == "death-blossom":
		return code, code
	case code == "avoidable-rectangle" && len(s.Key) > 0:
		return code, "avoidable-rectangle-2"
	case code == "avoidable-rectangle":
		return code, code
	case (first == "franken" || first == "mutant") && len(s.Extra) > 0:
		return "digit", "finned-franken-fish"
	case first == "mutant":
		return "digit", "franken-fish"
	case s.Loop:
		return "aic", "loop"
	case len(s.Chain) > 0 && len(s.Place) > 0:
		return "aic", "discontinuous-loop"
	case code == "aic", code == "als-xy-wing", code == "als-chain", code == "als-aic":
		return "aic", "chain"
	case code == "xy-chain":
		return code, "chain"
	case strings.Contains(code, "rectangle") && code != "empty-rectangle":
		return "rectangle", strings.Replace(code, "-5", "-2", 1)
	case first == "naked", first == "hidden":
		return first + "-subset", first + "-subset"
	case code == "pointing", code == "claiming":
		return "digit", "intersection"
	case code == "x-wing", code == "swordfish", code == "jellyfish":
		return "digit", "fish"
	case first == "finned", first == "sashimi":
		return "digit", "finned-fish"
	case code == "skyscraper", code == "two-string-kite", code == "turbot-fish":
		return "digit", "two-links"
	case code == "xy-wing", code == "xyz-wing":
		return "wing", code
	case code == "simple-colouring" && len(s.Cover) > 0:
		return "conjugates", "colour-wrap"
	case code == "simple-colouring":
		return "conjugates", "colour-trap"
	case code == "als-xz" && len(s.Key) > 1:
		return code, "als-xz-double"
	case code == "als-xz":
		return code, code
	case code == "x-chain":
		return "conjugates", "chain"
	case strings.HasSuffix(code, "forcing-chain"):
		return "forcing", "forcing"
	}
	return "digit", code
}

// values returns whatever a message may say of a step, as names and words.
func values(l i18n.Lang, s sudoku.Step) []string {
	removed := digitsOf(s.Remove)
	pairs := []string{
		"digits", l.And(Symbols(s.Digits)), "either", l.Or(Symbols(s.Digits)), "count", strconv.Itoa(len(s.Digits)),
		"key", l.And(Symbols(s.Key)), "removed", l.And(Symbols(removed)), "targets", l.Cells(cellsOf(s.Place, s.Remove)),
		"pattern", l.Cells(cellsOf(s.Pattern)), "partner", l.Cells(cellsOf(s.Partner)), "extra", l.Cells(cellsOf(s.Extra)),
		"extraDigits", l.Or(Symbols(digitsOf(s.Extra))),
		"patternDigits", l.And(Symbols(digitsOf(s.Pattern))), "partnerDigits", l.And(Symbols(digitsOf(s.Partner))),
		"base", units(l, s.Base), "cover", units(l, s.Cover),
		"filled", l.Cells(cellsOf(s.Witnesses)), "size", strconv.Itoa(len(s.Base)),
		"extraAll", l.And(Symbols(digitsOf(s.Extra))), "cells", strconv.Itoa(len(s.Cells)),
		"losses", losses(l, s.Remove),
	}
	switch s.Technique {
	case "xy-wing", "xyz-wing":
		pairs = append(pairs, "pivot", l.Or(Symbols(digitsOf(s.Pattern))), "pincers", pincers(l, s))
	case "als-xz":
		pairs = append(pairs, "sets", l.T(area+".sets", pairs...))
	}
	if len(s.Place) > 0 {
		pairs = append(pairs, "place", Notation(l, s.Place[0].Cell))
	}
	if len(s.Base) == 2 {
		pairs = append(pairs, "firstUnit", units(l, s.Base[:1]), "lastUnit", units(l, s.Base[1:]))
	}
	if len(s.Chain) == 0 {
		return pairs
	}
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	denied := first
	denied.Holds = !first.Holds
	pairs = append(pairs, "start", claim(l, first), "denied", claim(l, denied), "way", way(l, s), "end", fact(l, last),
		"first", l.Or(names(l, first.Cells)), "firstDigit", picture.Symbol(first.Digit),
		"last", l.Or(names(l, last.Cells)), "lastDigit", picture.Symbol(last.Digit))
	if len(s.Chain) >= 4 && len(s.Base) == 2 {
		pairs = append(pairs, "second", l.Or(names(l, s.Chain[1].Cells)), "third", l.Or(names(l, s.Chain[2].Cells)))
	}
	return pairs
}

// pincers says what each digit of a wing's pivot does to the cell that shares it.
func pincers(l i18n.Lang, s sudoku.Step) string {
	var sentences []string
	for _, c := range s.Partner {
		if c.Digit != s.Key[0] {
			sentences = append(sentences, l.T(area+".pincer", "digit", picture.Symbol(c.Digit), "cell", l.Cell(c.Cell), "key", picture.Symbol(s.Key[0])))
		}
	}
	return strings.Join(sentences, " ")
}

// units names some units: "row 4", "rows 2 and 5", "row 1 and box 3".
func units(l i18n.Lang, list []sudoku.Unit) string {
	if len(list) == 0 {
		return ""
	}
	var numbers []string
	for _, unit := range list {
		if unit.Kind != list[0].Kind {
			return l.And([]string{units(l, list[:len(numbers)]), units(l, list[len(numbers):])})
		}
		numbers = append(numbers, strconv.Itoa(unit.Index+1))
	}
	if list[0].Kind == sudoku.DiagonalUnit && len(list) == 1 {
		return l.T(area + ".diagonal-" + numbers[0])
	}
	return l.N(area+"."+string(list[0].Kind), len(list), "numbers", l.And(numbers))
}

// Symbols writes digits as the grid shows them, with A to G from 10.
func Symbols(digits []int) (list []string) {
	for _, digit := range digits {
		list = append(list, picture.Symbol(digit))
	}
	return list
}

func names(l i18n.Lang, cells []game.Cell) (list []string) {
	for _, cell := range cells {
		list = append(list, l.Cell(cell))
	}
	return list
}

func digitsOf(candidates []sudoku.Candidate) (digits []int) {
	for _, c := range candidates {
		digits = append(digits, c.Digit)
	}
	slices.Sort(digits)
	return slices.Compact(digits)
}

func cellsOf(lists ...[]sudoku.Candidate) (cells []game.Cell) {
	for _, c := range slices.Concat(lists...) {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}
