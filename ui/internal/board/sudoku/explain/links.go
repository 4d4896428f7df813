package explain

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// Links returns a sentence for each link of a step's chain, in its order.
func Links(l i18n.Lang, s sudoku.Step) (sentences []string) {
	for i := range s.Chain {
		sentences = append(sentences, l.Sentence(wordLink(l, s.Chain, i)))
	}
	return sentences
}

func wordLink(l i18n.Lang, chain []sudoku.Link, at int) string {
	link := chain[at]
	key, by := area+".link."+string(link.Reason), reference(l, link.From, at)
	var cells []game.Cell
	var digits []int
	for _, from := range link.From {
		cells, digits = append(cells, chain[from].Cells...), append(digits, chain[from].Digit)
	}
	digit, here := picture.Symbol(link.Digit), l.Or(names(l, link.Cells))
	switch link.Reason {
	case sudoku.Supposed, sudoku.Refuted, sudoku.Case:
		if link.Reason == sudoku.Supposed && link.Depth > 0 {
			key += "-within"
		}
		return l.T(key, "claim", claim(l, link))
	case sudoku.RulePeer, sudoku.ByRule, sudoku.BrokenRule:
		return ruleLink(l, chain, link, by)
	case sudoku.SameCell:
		return l.T(key, "cause", claim(l, chain[link.From[0]])+by, "digit", digit)
	case sudoku.SameUnit:
		return l.T(area+".link.same-"+string(link.Unit.Kind), "cause", claim(l, chain[link.From[0]])+by, "claim", claim(l, link))
	case sudoku.LastInSet:
		return l.T(key, "set", l.Cells(link.Set), "size", strconv.Itoa(len(link.Set)), "digits", l.And(Symbols(link.SetDigits)),
			"gone", picture.Symbol(digits[0]), "by", by, "claim", claim(l, link))
	case sudoku.LastInCell, sudoku.EmptyCell:
		return l.T(key, "cell", here, "digit", digit, "digits", l.Or(Symbols(digits)), "by", by)
	}
	cause := claim(l, sudoku.Link{Cells: cells, Digit: link.Digit}) + by
	return l.T(key, "cause", cause, "cell", here, "digit", digit, "unit", unit(l, link.Unit))
}

// reference numbers the links that one follows from, unless it is only the last: " (links 4 and 7)".
func reference(l i18n.Lang, from []int, at int) string {
	if len(from) == 0 || len(from) == 1 && from[0] == at-1 {
		return ""
	}
	var numbers []string
	for _, i := range slices.Sorted(slices.Values(from)) {
		numbers = append(numbers, strconv.Itoa(i+1))
	}
	return " " + l.N(area+".link.by", len(from), "links", l.And(numbers))
}

// claim words what a link says: "r1c1 is 5", "r1c1 and r1c2 are not 5".
func claim(l i18n.Lang, link sudoku.Link) string {
	if link.Holds {
		return l.T(area+".is", "cells", l.Or(names(l, link.Cells)), "digit", picture.Symbol(link.Digit))
	}
	return l.N(area+".is-not", len(link.Cells), "cells", l.Cells(link.Cells), "digit", picture.Symbol(link.Digit))
}
