package sudoku

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (g grid) Speak() screen.Speech {
	if !g.env.Plain {
		return screen.Speech{}
	}
	rows := []string{g.env.N("sudoku-board.say.grid", g.size()*g.size()-g.Position.Filled(), "size", strconv.Itoa(g.size()))}
	if rules := g.ruleLines(); rules != nil {
		rows = append(append(rows, rules...), g.env.T("sudoku-board.say.clues"))
	}
	for row := range g.size() {
		rows = append(rows, g.sayUnit(sudoku.Unit{Kind: sudoku.RowUnit, Index: row}))
	}
	return screen.Speech{Intro: strings.Join(rows, "\n")}
}

func (g *grid) sayUnit(unit sudoku.Unit) string {
	var cells []string
	for cell := range picture.Cells(g.size()) {
		if slices.Contains(picture.UnitsOf(g.Givens, cell), unit) {
			cells = append(cells, g.sayContent(cell))
		}
	}
	return g.env.T("sudoku-board.say."+string(unit.Kind), "n", strconv.Itoa(unit.Index+1), "cells", strings.Join(cells, ", "))
}

func (g *grid) sayContent(cell game.Cell) string {
	words := g.env.T("sudoku-board.say.blank")
	if digit := g.Position.Digit(cell); digit != 0 {
		words = picture.Symbol(digit)
	}
	add := func(key string, digits []int) {
		if len(digits) > 0 {
			words += " (" + g.env.T(key, "digits", strings.Join(explain.Symbols(digits), " ")) + ")"
		}
	}
	if g.State != nil {
		if add("sudoku-board.say.notes", g.State.Notes(cell)); !g.State.Automatic() {
			add("sudoku-board.say.struck", g.State.Struck(cell))
		}
		add("sudoku-board.say.corners", g.State.Corners(cell))
		if colour := g.State.CellColour(cell); colour != 0 {
			add("sudoku-board.say.coloured", []int{colour})
		}
	}
	return words
}

func (g *grid) sayCell(cell game.Cell) string {
	key := "sudoku-board.say.cell"
	if g.Givens.Digit(cell) != 0 {
		key = "sudoku-board.say.given"
	}
	return g.env.T(key, "cell", g.env.Cell(cell), "content", g.sayContent(cell))
}

// describe says a cell, and the clues on it.
func (g *grid) describe(cell game.Cell) string {
	lines := []string{g.sayCell(cell)}
	for _, r := range g.Givens.RulesAt(cell) {
		lines = append(lines, g.sayRule(r))
	}
	if g.State != nil { // what a cage can still hold is said among the rules
		for _, sentence := range explain.RulesAt(g.env.Lang, g.State, cell) {
			if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, sentence) }) {
				lines = append(lines, sentence)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (g *grid) readUnit(kind sudoku.UnitKind, number string) tea.Cmd {
	index, refusal := board.ReadLineNumber(g.env, "sudoku-board.say.range", number, g.size())
	switch {
	case refusal != nil:
		return refusal
	case kind == sudoku.BoxUnit && g.Givens.Region(game.Cell{}) < 0:
		return widget.Say(g.env.T("sudoku-rule.says.no-boxes"))
	}
	return widget.Say(g.sayUnit(sudoku.Unit{Kind: kind, Index: index}))
}

// hear reads a cell and any digits after it, moves the cursor there, and acts. It refuses any other line.
func (g *grid) hear(line string, act func(digits []int) tea.Cmd) tea.Cmd {
	cell, rest, found := board.CutCell(line)
	if found && !g.cursor.Size.Contains(cell) {
		return widget.Refuse(g.env.T("sudoku-board.say.range", "last", strconv.Itoa(g.size())))
	}
	var digits []int
	for word := range strings.FieldsSeq(strings.ToLower(strings.NewReplacer(",", " ", "=", " ").Replace(rest))) {
		if n, err := strconv.Atoi(word); err == nil && n > 9 && n <= g.size() {
			word = strings.ToLower(picture.Symbol(n))
		}
		for _, symbol := range word {
			digits = append(digits, digitOf(string(symbol)))
		}
	}
	switch {
	case !found || slices.Contains(digits, 0):
		return widget.Refuse(g.env.T("sudoku.moves"))
	case len(digits) > 0 && slices.Max(digits) > g.size():
		return g.refuseDigit()
	}
	g.cursor.Cell = cell
	return act(digits)
}

// hearMove takes a cell and its digit. A cell alone is read aloud.
func (g *grid) hearMove(line string, place func(digit int) tea.Cmd) tea.Cmd {
	return g.hear(line, func(digits []int) tea.Cmd {
		switch len(digits) {
		case 0:
			return widget.Say(g.describe(g.cursor.Cell))
		case 1:
			return place(digits[0])
		}
		return widget.Refuse(g.env.T("sudoku.moves"))
	})
}

// mostNamed is how many cells a sentence names before it only counts them.
const mostNamed = 3

// sayChange words what differs from an earlier position.
func (g *grid) sayChange(before *sudoku.State) string {
	was := *g
	was.show(before)
	var changes []string
	for cell := range picture.Cells(g.size()) {
		placed := was.Position.Digit(cell) != g.Position.Digit(cell)
		if placed || was.Position.Filled() == g.Position.Filled() && was.sayContent(cell) != g.sayContent(cell) {
			changes = append(changes, g.sayCell(cell))
		}
	}
	if len(changes) > mostNamed {
		return g.env.N("sudoku-board.say.changed", len(changes))
	}
	return strings.Join(changes, " ")
}

func (m model) Speak() screen.Speech {
	speech := m.grid.Speak()
	speech.Lines = []string{m.changed}
	return speech
}
