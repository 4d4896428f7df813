package exchange

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// readClue adds the rules of one clue. [rule.Build] checks their form.
func (d *document) readClue(f field, c clue) {
	if len(d.rules) > rule.MaxRules {
		return // enough for Build to refuse
	}
	r := grid.Rule{Kind: f.kind, Cells: convert[game.Cell](c.Cells)}
	written := rule.Clean(string(c.Value), rule.MaxLabel, false)
	if c.Cell != nil {
		r.Cells = []game.Cell{game.Cell(*c.Cell)}
	}
	switch f.kind {
	case rule.Killer:
		if r.Value = c.Value.number(0); r.Value < 0 {
			r.Value, r.Label = 0, d.explained(f, written)
		}
	case rule.WhiteDot, rule.BlackDot, rule.Whispers:
		r.Value = c.Value.number(usualValue(f.kind, d.size))
	case rule.XV:
		r.Value = map[string]int{"X": 10, "V": 5}[strings.ToUpper(written)]
	case rule.Arrow:
		r.Others = inReadingOrder(r.Cells)
	case rule.Clone:
		r.Others = convert[game.Cell](c.Clones)
	case rule.Quadruple:
		r.Digits = c.Values
	case rule.LittleKiller, rule.Sandwich:
		r = d.outsideClue(f, r, c, written)
	case rule.DrawnArea, rule.DrawnMark:
		r.Label = written
	}
	switch {
	case f.kind == rule.DrawnArea && r.Cells == nil:
		// SudokuPad keeps a puzzle's texts in cages that have no cells.
		if text, ok := strings.CutPrefix(string(c.Value), "rules:"); ok {
			d.text += "\n" + strings.TrimSpace(text)
		}
	case written == "" && (f.kind == rule.XV || f.form == outside), f.kind == rule.Quadruple && len(r.Digits) == 0:
		// A clue that was placed and left blank says nothing.
	case f.form != inLines:
		d.rules = append(d.rules, r)
	case len(c.Lines) == 0 && f.kind != rule.Arrow && f.kind != rule.DrawnLine:
		d.fail(badField(f.name))
	default:
		d.addLines(r, c.Lines)
	}
}

func (d *document) addLines(r grid.Rule, lines [][]place) {
	for _, line := range lines[:min(len(lines), rule.MaxRules)] {
		r.Cells = convert[game.Cell](line)
		// Some rules are also drawn, for the tools that do not know them.
		if r.Kind != rule.DrawnLine || !slices.ContainsFunc(d.rules, func(known grid.Rule) bool { return slices.Equal(known.Cells, r.Cells) }) {
			d.rules = append(d.rules, r)
		}
	}
}

// explained accepts a clue that is no number only if there is a text to say what it means.
func (d *document) explained(f field, written string) string {
	if d.text == "" {
		d.fail(unknownRule(f.name + " " + strconv.Quote(written)))
	}
	return written
}

func (d *document) outsideClue(f field, r grid.Rule, c clue, written string) grid.Rule {
	if r.Value = c.Value.number(0); r.Value < 0 {
		return grid.Rule{Kind: rule.DrawnMark, Cells: r.Cells, Label: d.explained(f, written)}
	}
	if c.Cell == nil {
		return r
	}
	at := game.Cell(*c.Cell)
	first := game.Cell{Row: max(0, min(at.Row, d.size-1)), Col: max(0, min(at.Col, d.size-1))}
	if step, ok := directions[strings.ToUpper(strings.TrimSpace(c.Direction))]; ok {
		first = game.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
	} else if len(c.Cells) > 0 {
		first = game.Cell(c.Cells[0])
	}
	r.Cells, r.Others = rule.Sight(d.size, at, first), []game.Cell{at}
	return r
}

// clueOf is the inverse of readClue.
func clueOf(f field, r grid.Rule, size int) clue {
	c := clue{Value: label(r.Label), Values: r.Digits}
	if r.Value != usualValue(r.Kind, size) || f.form == outside {
		c.Value = label(strconv.Itoa(r.Value))
	}
	cells, others := convert[place](r.Cells), convert[place](r.Others)
	switch f.form {
	case inCell:
		c.Cell = &cells[0]
	case inCells:
		c.Cells, c.Clones = cells, others
	case inLines:
		c.Lines, c.Cells = [][]place{cells}, others
	case outside:
		c.Cell = &others[0]
	}
	const black = "#000000"
	switch r.Kind {
	case rule.XV:
		c.Value = map[int]label{10: "X", 5: "V"}[r.Value]
	case rule.LittleKiller:
		for name, step := range directions {
			if step == (game.Cell{Row: cells[0].Row - c.Cell.Row, Col: cells[0].Col - c.Cell.Col}) {
				c.Cells, c.Direction = cells, name
			}
		}
	case rule.DrawnLine:
		c.Outline, c.Width = "#B0B0B0", 0.25
	case rule.DrawnArea:
		c.Outline, c.Font = black, black
	case rule.DrawnMark:
		c.Font, c.Size = black, 0.5
	}
	return c
}
