package explain

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// Notation spells a cell's name out: "r2c3 (row 2, column 3)".
func Notation(l i18n.Lang, c game.Cell) string {
	return l.T(area+".notation", "cell", l.Cell(c), "row", strconv.Itoa(c.Row+1), "column", strconv.Itoa(c.Col+1))
}

// rivals returns the sentences that say what shuts out a single's rivals.
func rivals(l i18n.Lang, s sudoku.Step) (sentences []string) {
	var clauses []string
	if len(s.Base) > 0 {
		for _, block := range s.Blocks {
			clauses = append(clauses, blocks(l, block))
		}
	} else {
		clauses = seen(l, s.Blocks)
	}
	if clauses != nil {
		sentences = append(sentences, l.Sentence(joined(l, clauses)+"."))
	}
	if len(s.Deduced) > 0 {
		sentences = append(sentences, l.T(area+".deduced", "losses", losses(l, s.Deduced)))
	}
	return sentences
}

// blocks words one line of sight: "the 2 in r2c7 blocks row 2".
func blocks(l i18n.Lang, b sudoku.Block) string {
	key := area + ".blocks"
	rule := ""
	switch {
	case b.Rule.Kind != "":
		key, rule = key+"-by", ruleName(l, b.Rule)
	case b.Unit.Kind == "":
		key += "-by-rule"
	}
	return l.T(key, "rule", rule, "digit", picture.Symbol(b.By.Digit), "cell", l.Cell(b.By.Cell), "unit", unit(l, b.Unit), "cells", l.Cells(b.Cells))
}

// seen words the digits that a cell sees, unit by unit: "row 4 has 1, 2 and 3".
func seen(l i18n.Lang, list []sudoku.Block) (clauses []string) {
	var order []sudoku.Unit
	digits := map[sudoku.Unit][]int{}
	for _, b := range list {
		if b.Unit.Kind == "" {
			clauses = append(clauses, blocks(l, b))
			continue
		}
		if digits[b.Unit] = append(digits[b.Unit], b.By.Digit); len(digits[b.Unit]) == 1 {
			order = append(order, b.Unit)
		}
	}
	slices.SortStableFunc(order, func(x, y sudoku.Unit) int { return len(digits[y]) - len(digits[x]) })
	for i, u := range order {
		clauses = slices.Insert(clauses, i, l.T(area+".has", "unit", unit(l, u), "digits", l.And(Symbols(digits[u]))))
	}
	return clauses
}

func unit(l i18n.Lang, u sudoku.Unit) string {
	if u.Kind == "" {
		return ""
	}
	return units(l, []sudoku.Unit{u})
}
