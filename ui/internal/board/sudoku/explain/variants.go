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

// variantArea holds the messages of the techniques for variants.
const variantArea = "sudoku-variant"

func variantLook(l i18n.Lang, s sudoku.Step) string {
	look := "rule"
	switch g := s.Grounds; {
	case len(s.Cover) > 0:
		look = "leftovers"
	case len(g.Innies)+len(g.Outies) > 0:
		look = "total"
	case len(s.Base) > 0:
		look = "digit"
	case len(g.Rules) == 0:
		look = "search"
	case len(g.Rules[0].Cells) == 0:
		look = "neighbours"
	}
	return l.Sentence(l.T(variantArea+".look."+look, groundValues(l, s)...))
}

// variantWhy returns the sentences that prove a step.
func variantWhy(l i18n.Lang, s sudoku.Step) (sentences []string) {
	g, pairs := s.Grounds, groundValues(l, s)
	say := func(name string, count int) {
		sentences = append(sentences, l.Sentence(l.N(variantArea+".why."+name, count, append(pairs, "count", strconv.Itoa(count))...)))
	}
	switch {
	case len(s.Cover) > 0:
		say("leftovers", len(s.Base))
	case len(g.Innies)+len(g.Outies) > 0:
		say("area", len(s.Base))
		say(totalWording(s), len(g.Innies)+len(g.Outies))
		if len(s.Place) == 0 {
			say("total-kept", 1)
		}
		return sentences
	case len(s.Base) > 0 && len(g.Rules) == 0:
		say("common-peer-plain", len(cellsOf(s.Remove)))
	case len(s.Base) > 0, len(g.Rules) == 0:
		say(s.Technique, len(cellsOf(s.Remove)))
		return sentences
	case len(g.Combinations) > 0:
		if len(s.Witnesses) > 0 {
			say("cage-rest", len(g.Rules[0].Cells)-len(s.Witnesses))
		} else {
			say("cage", len(g.Rules[0].Cells))
		}
		if len(s.Place) > 0 {
			break
		}
		say("ways", len(g.Combinations))
		say(strings.Replace(s.Technique, "required-digit", "cage-needs", 1), len(g.Combinations))
	default:
		sentences = append(sentences, Rule(l, g.Rules[0]))
		if s.Technique != "allowed-digits" {
			say(ruleWording(s), len(digitsOf(slices.Concat(s.Partner, s.Witnesses))))
		}
	}
	if len(s.Place) > 0 {
		sentences = append(sentences, Applied(l, s))
	}
	return sentences
}

func totalWording(s sudoku.Step) string {
	name := "difference"
	switch {
	case len(s.Grounds.Outies) == 0:
		name = "innies"
	case len(s.Grounds.Innies) == 0:
		name = "outies"
	}
	if len(s.Witnesses) > 0 {
		return name + "-placed"
	}
	return name
}

func ruleWording(s sudoku.Step) string {
	if len(s.Place) > 0 {
		return "only"
	}
	switch s.Technique {
	case "dot-elimination", "pair-elimination":
		if len(s.Partner)+len(s.Witnesses) > 0 {
			return "pair"
		}
		return "rule-elimination"
	case "arrow-sum":
		return "rule-elimination"
	}
	return s.Technique
}

// groundValues adds to a step's values those of its grounds.
func groundValues(l i18n.Lang, s sudoku.Step) []string {
	g, other := s.Grounds, slices.Concat(s.Partner, s.Witnesses)
	sum := g.Sum
	var rules, placed []string
	for _, r := range g.Rules {
		if !slices.Contains(rules, ruleName(l, r)) {
			rules = append(rules, ruleName(l, r))
		}
	}
	for _, c := range s.Witnesses {
		placed = append(placed, l.T(variantArea+".placed", "digit", picture.Symbol(c.Digit), "cell", l.Cell(c.Cell)))
	}
	if len(g.Innies) == 0 && len(g.Outies) > 0 {
		sum = -sum
	}
	if len(g.Rivals) > 0 {
		rules = rules[:1]
	}
	first := sudoku.Rule{}
	if len(g.Rules) > 0 {
		first = g.Rules[0]
	}
	return append(values(l, s), "rule", l.And(rules), "value", strconv.Itoa(first.Value), "sum", strconv.Itoa(sum),
		"ways", ways(l, g.Combinations), "dropped", ways(l, g.Dropped), "rivals", ways(l, g.Rivals),
		"only", l.Or(Symbols(digitsOf(s.Place))), "placed", l.And(placed), "open", l.Cells(cellsOf(s.Pattern)),
		"area", strconv.Itoa(g.AreaSum), "sums", sums(g.Rules),
		"innies", l.Cells(g.Innies), "outies", l.Cells(g.Outies),
		"inniesAdded", added(l, g.Innies, " + "), "outiesTaken", added(l, g.Outies, " - "),
		"least", strconv.Itoa(g.Least), "most", strconv.Itoa(g.Most), "lost", l.Or(Symbols(digitsOf(s.Remove))),
		"other", l.Cells(cellsOf(other)), "otherDigits", l.Or(Symbols(digitsOf(other))), "spans", spans(l, s))
}

func ways(l i18n.Lang, sets [][]int) string { return l.Or(combinations(sets, "+")) }

// sums writes what some rules add up to: "12 + 7 + 21 = 40".
func sums(rules []sudoku.Rule) string {
	const mostTerms = 8
	var terms []string
	total := 0
	for _, r := range rules {
		terms, total = append(terms, strconv.Itoa(r.Value)), total+r.Value
	}
	if len(terms) < 2 || len(terms) > mostTerms {
		return strconv.Itoa(total)
	}
	return strings.Join(terms, " + ") + " = " + strconv.Itoa(total)
}

func added(l i18n.Lang, cells []game.Cell, sign string) string {
	return strings.Join(names(l, cells), sign)
}

// spans writes the bounds that a step leaves along a line: "1-6, 2-7, 8".
func spans(l i18n.Lang, s sudoku.Step) string {
	if s.Technique != "thermo-bounds" {
		return ""
	}
	var list []string
	for _, cell := range s.Grounds.Rules[0].Cells {
		digits := digitsOf(slices.DeleteFunc(slices.Concat(s.Pattern, s.Witnesses), func(c sudoku.Candidate) bool { return c.Cell != cell }))
		list = append(list, strings.Join(Symbols(slices.Compact([]int{digits[0], digits[len(digits)-1]})), "-"))
	}
	return l.And(list)
}

// ruleLink words a link that rests on a variant's rule.
func ruleLink(l i18n.Lang, chain []sudoku.Link, link sudoku.Link, by string) string {
	var causes []string
	var struck []sudoku.Candidate
	for _, from := range link.From {
		if cause := chain[from]; cause.Holds {
			causes = append(causes, claim(l, cause))
		} else {
			struck = append(struck, sudoku.Candidate{Cell: cause.Cells[0], Digit: cause.Digit})
		}
	}
	for _, cell := range cellsOf(struck) {
		digits := digitsOf(slices.DeleteFunc(slices.Clone(struck), func(c sudoku.Candidate) bool { return c.Cell != cell }))
		causes = append(causes, l.N(area+".is-not", 1, "cells", l.Cell(cell), "digit", l.Or(Symbols(digits))))
	}
	key := variantArea + ".link." + string(link.Reason)
	if causes == nil {
		key += "-alone"
	}
	return l.T(key, "cause", l.And(causes)+by, "claim", claim(l, link), "rule", ruleName(l, link.Rule))
}
