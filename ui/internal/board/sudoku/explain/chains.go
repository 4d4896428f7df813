package explain

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// A Stage is a run of links, with a Title that announces the fact it ends in.
type Stage struct {
	sudoku.Stage
	Title string
}

// Stages names the stages of a step's chain. A short chain has none.
func Stages(l i18n.Lang, s sudoku.Step) (stages []Stage) {
	cuts := s.Stages()
	for i := 0; i < len(cuts) && len(cuts) > 1; i++ {
		title := l.T(area+".stage", "n", strconv.Itoa(i+1), "of", strconv.Itoa(len(cuts)), "fact", fact(l, s.Chain[cuts[i].Last]))
		stages = append(stages, Stage{cuts[i], title})
	}
	return stages
}

// A Legend says how to read a chain that is drawn on the grid.
type Legend struct{ Strong, Weak, True, False string }

// LegendOf returns the legend in a language.
func LegendOf(l i18n.Lang) Legend {
	return Legend{l.T(area + ".legend.strong"), l.T(area + ".legend.weak"), l.T(area + ".legend.true"), l.T(area + ".legend.false")}
}

// fact words what any link says, contradictions included.
func fact(l i18n.Lang, link sudoku.Link) string {
	switch link.Reason {
	case sudoku.EmptyCell:
		return l.T(area+".no-candidate", "cell", l.Cells(link.Cells))
	case sudoku.EmptyUnit:
		return l.T(area+".no-place", "digit", picture.Symbol(link.Digit), "unit", unit(l, link.Unit))
	case sudoku.BrokenRule:
		return l.T(variantArea+".broken", "rule", ruleName(l, link.Rule))
	}
	return claim(l, link)
}

// mostMilestones is the most facts that the outline of a chain names.
const mostMilestones = 5

// way outlines where a chain leads. It names only the ends of stages, and says
// how many links lie between, lest one fact seem to follow from the last.
func way(l i18n.Lang, s sudoku.Step) string {
	var ends, few []string
	last := len(s.Chain) - 1
	for _, stage := range s.Stages() {
		if link := s.Chain[stage.Last]; link.Depth == 0 && stage.Last < last {
			ends = append(ends, claim(l, link))
		}
	}
	for i, n := 1, min(len(ends), mostMilestones); i <= n; i++ {
		few = append(few, ends[i*len(ends)/n-1])
	}
	key := area + ".way"
	if few != nil {
		key += "-in-stages"
	}
	return l.T(key, "links", strconv.Itoa(len(s.Chain)), "stages", joined(l, few), "end", fact(l, s.Chain[last]))
}

// Moral says what a chain has proved, for a reader who has come to its last link.
func Moral(l i18n.Lang, s sudoku.Step) string {
	switch first := s.Chain[0]; {
	case first.Reason == sudoku.Case, len(s.Place) > 0:
		return Applied(l, s)
	case first.Holds:
		return l.T(area+".so.refuted", values(l, s)...)
	}
	return l.T(area+".so.chain", values(l, s)...) + " " + Applied(l, s)
}

// conclusions returns a sentence for each thing that a chain proves.
func conclusions(l i18n.Lang, s sudoku.Step) (sentences []string) {
	for _, c := range s.Conclusions {
		first, last := c.Links[0], c.Links[len(c.Links)-1]
		pairs := []string{
			"first", strconv.Itoa(first + 1), "last", strconv.Itoa(last + 1),
			"losses", losses(l, c.Remove), "targets", l.Cells(cellsOf(c.Remove)),
		}
		kind := "stretch"
		switch {
		case c.Likewise != 0:
			kind, pairs = "likewise", append(pairs, "digit", picture.Symbol(c.Likewise))
		case len(c.Links) == 1:
			kind, pairs = "locked", append(pairs, "set", l.Cells(s.Chain[first].Set))
		case s.Loop:
			kind = "loop"
		case s.Chain[0].Reason == sudoku.Case, first == 0 && last == len(s.Chain)-1:
			kind = "ends"
		}
		sentences = append(sentences, l.T(area+".so."+kind, append(pairs, "outcome", outcome(l, s.Chain, c))...))
	}
	return sentences
}

// outcome words that one of some links is true, and why that removes something.
func outcome(l i18n.Lang, chain []sudoku.Link, c sudoku.Conclusion) string {
	var cells []game.Cell
	var digits []int
	var claims []string
	for _, i := range c.Links {
		link := chain[i]
		link.Holds = true
		for _, cell := range link.Cells {
			if !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
		digits, claims = append(digits, link.Digit), append(claims, claim(l, link))
	}
	targets := cellsOf(c.Remove)
	switch digits = slices.Compact(digits); {
	case len(digits) == 1:
		return l.N(area+".one-digit", len(targets), "digit", picture.Symbol(digits[0]), "cells", l.Or(names(l, cells)), "targets", l.Cells(targets))
	case len(cells) == 1:
		return l.T(area+".one-cell", "cell", l.Cells(cells), "digits", l.Or(Symbols(digits)))
	}
	return l.T(area+".either", "first", claims[0], "second", l.Or(claims[1:]), "losses", losses(l, c.Remove))
}
