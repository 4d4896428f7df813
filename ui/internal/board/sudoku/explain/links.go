package explain

import (
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// Links returns a sentence for each link of a step's chain, in its order.
func Links(l i18n.Lang, s sudoku.Step) (sentences []string) {
	for _, link := range s.Chain {
		sentences = append(sentences, l.Sentence(wordLink(l, s.Chain, link)))
	}
	return sentences
}

func wordLink(l i18n.Lang, chain []sudoku.Link, link sudoku.Link) string {
	key := area + ".link." + string(link.Reason)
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
		return ruleLink(l, chain, link)
	case sudoku.SameCell:
		return l.T(key, "cause", claim(l, chain[link.From[0]]), "digit", digit)
	case sudoku.SameUnit:
		return l.T(area+".link.same-"+string(link.Unit.Kind), "cause", claim(l, chain[link.From[0]]), "claim", claim(l, link))
	case sudoku.LastInSet:
		return l.T(key, "set", l.Cells(link.Set), "size", strconv.Itoa(len(link.Set)), "digits", l.And(Symbols(link.SetDigits)),
			"gone", picture.Symbol(digits[0]), "claim", claim(l, link))
	case sudoku.LastInCell, sudoku.EmptyCell:
		return l.T(key, "cell", here, "digit", digit, "digits", l.And(Symbols(digits)))
	}
	return l.N(key, len(cells), "cell", here, "digit", digit, "cells", l.Cells(cells), "unit", units(l, []sudoku.Unit{link.Unit}))
}

// claim words what a link says: "r1c1 is 5", "r1c1 and r1c2 are not 5".
func claim(l i18n.Lang, link sudoku.Link) string {
	if link.Holds {
		return l.T(area+".is", "cells", l.Or(names(l, link.Cells)), "digit", picture.Symbol(link.Digit))
	}
	return l.N(area+".is-not", len(link.Cells), "cells", l.Cells(link.Cells), "digit", picture.Symbol(link.Digit))
}
