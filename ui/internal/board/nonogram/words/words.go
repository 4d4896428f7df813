// Package words puts the nonogram coach's steps into sentences, for hints,
// drills and the explain command.
package words

import (
	"strconv"
	"strings"

	"grille/game/nonogram"
	"grille/ui/internal/i18n"
)

// Technique names a technique.
func Technique(l i18n.Lang, code string) string { return l.T("nonogram-coach.name." + code) }

// Line names a line, as a heading: "Row 7".
func Line(l i18n.Lang, line nonogram.Line) string {
	if line.Column {
		return l.T("nonogram-coach.column", "n", strconv.Itoa(line.Index+1))
	}
	return l.T("nonogram-coach.row", "n", strconv.Itoa(line.Index+1))
}

func inSentence(l i18n.Lang, line nonogram.Line) string { return strings.ToLower(Line(l, line)) }

// Numbers returns a clue as it is printed, with 0 for an empty line.
func Numbers(clue []int) []string {
	if len(clue) == 0 {
		return []string{"0"}
	}
	numbers := make([]string, len(clue))
	for i, length := range clue {
		numbers[i] = strconv.Itoa(length)
	}
	return numbers
}

// Look says where a step is to be found.
func Look(l i18n.Lang, step nonogram.Step) string {
	if !Linear(step) {
		return l.T("nonogram-coach.look."+step.Technique, "cell", l.Cell(step.Cells[0]))
	}
	return l.T("nonogram-coach.look", "line", inSentence(l, step.Line))
}

// Linear reports whether a step is proved within one line.
func Linear(step nonogram.Step) bool { return step.Refutation == nil && step.Technique != "trial" }

// Why gives a step's proof and its conclusion. It does not name the line.
func Why(l i18n.Lang, step nonogram.Step) string {
	if r := step.Refutation; r != nil {
		return supposing(l, step, l.T("nonogram-coach.breaks", "line", inSentence(l, r.Broken)))
	}
	if !Linear(step) && step.Palette != nil {
		return l.T("nonogram-coach.why.trial.colour", "cell", l.Cell(step.Cells[0]), "colour", keyed(l, step.Palette, step.Colours[0]))
	} else if !Linear(step) {
		return l.T("nonogram-coach.why.trial", "cell", l.Cell(step.Cells[0]))
	}
	key := "nonogram-coach.why." + step.Technique
	for variant, applies := range map[string]bool{
		".empty": len(step.Clue) == 0, ".several": step.Blocks.End-step.Blocks.Start > 1,
	} {
		if applies && l.Has(key+variant) {
			key += variant
		}
	}
	if step.Palette != nil && l.Has(key+".colour") {
		key += ".colour"
	}
	var focus []int
	for place := step.Focus.Start; place < step.Focus.End; place++ {
		focus = append(focus, place)
	}
	reason := l.T(key, "length", strconv.Itoa(step.Length), "focus", places(l, focus), "size", strconv.Itoa(len(focus)),
		"sum", strings.Join(Numbers(step.Clue), "+"), "needs", needs(l, step), "bars", bars(l, step))
	return reason + " " + sentence(l, "do", step)
}

// Applied says what a step has written.
func Applied(l i18n.Lang, step nonogram.Step) string {
	return l.T("nonogram-coach.in", "line", Line(l, step.Line), "text", decided(l, "done", step.Palette, step.Deduction)) + "."
}

// Links words a refutation, one line at a time.
func Links(l i18n.Lang, step nonogram.Step) []string {
	r := step.Refutation
	if r == nil {
		return nil
	}
	var links []string
	for _, link := range r.Chain {
		links = append(links, l.T("nonogram-coach.link", "line", inSentence(l, link.Line), "text", decided(l, "must", step.Palette, link)))
	}
	return append(links, l.T("nonogram-coach.broken", "line", inSentence(l, r.Broken)))
}

// Whole is a step in full, where no grid shows it.
func Whole(l i18n.Lang, step nonogram.Step) string {
	switch {
	case step.Refutation != nil:
		return supposing(l, step, strings.Join(Links(l, step), " "))
	case !Linear(step):
		return Why(l, step)
	}
	return Line(l, step.Line) + " (" + clueOf(l, step) + "). " + Why(l, step)
}

// supposing sets what follows between a supposition and its conclusion.
func supposing(l i18n.Lang, step nonogram.Step, follows string) string {
	if step.Palette != nil {
		return supposingColour(l, step, follows)
	}
	r := step.Refutation
	return l.T("nonogram-coach.suppose."+markName(r.Supposed), "cell", l.Cell(r.Cell), "follows", follows)
}

func markName(m nonogram.Mark) string {
	if m == nonogram.Filled {
		return "fill"
	}
	return "cross"
}

func sentence(l i18n.Lang, form string, step nonogram.Step) string {
	text := decided(l, form, step.Palette, step.Deduction)
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// decided words the cells of a deduction, in one of the forms do, done and must.
func decided(l i18n.Lang, form string, palette []nonogram.Colour, d nonogram.Deduction) string {
	var parts []string
	order, groups := byColour(d.Fill, d.Colours)
	for _, colour := range order {
		parts = append(parts, l.N("nonogram-coach."+form+".paint", len(groups[colour]),
			"cells", places(l, groups[colour]), "colour", keyed(l, palette, colour)))
		d.Fill = nil
	}
	for i, cells := range [][]int{d.Fill, d.Cross} {
		if len(cells) > 0 {
			parts = append(parts, l.N("nonogram-coach."+form+[]string{".fill", ".cross"}[i], len(cells), "cells", places(l, cells)))
		}
	}
	return strings.Join(parts, l.T("nonogram-coach.then"))
}

// places words places along a line: "cells 1, 7-9 and 15".
func places(l i18n.Lang, all []int) string {
	var ranges []string
	for i := 0; i < len(all); i++ {
		first := i
		for i+1 < len(all) && all[i+1] == all[i]+1 {
			i++
		}
		text := strconv.Itoa(all[first] + 1)
		if i > first {
			text += "-" + strconv.Itoa(all[i]+1)
		}
		ranges = append(ranges, text)
	}
	return l.N("nonogram-coach.cells", len(all), "list", l.And(ranges))
}
