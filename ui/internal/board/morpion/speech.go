package morpion

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/widget"
)

// describe says the whole board: a small one row by row, and a large one mark by mark.
func (p *pad) describe() string {
	env, rules := p.env, p.state.Rules()
	lines := []string{env.T("morpion-board.say.board", "width", strconv.Itoa(rules.Width()), "height", strconv.Itoa(rules.Height()), "n", strconv.Itoa(rules.Align()))}
	switch {
	case p.state.Placed() == 0:
		return lines[0] + " " + env.T("morpion-board.say.blank")
	case !lettered(rules):
		for row := range rules.Height() {
			lines = append(lines, p.sayLine("plain.row", row, game.Cell{Row: row}, game.Cell{Col: 1}))
		}
		return strings.Join(lines, "\n")
	}
	var forbidden []game.Cell
	for _, point := range p.state.Forbidden() {
		forbidden = append(forbidden, point.Cell)
	}
	for i, cells := range [][]game.Cell{p.state.Marks(morpion.X), p.state.Marks(morpion.O), forbidden} {
		if len(cells) > 0 {
			lines = append(lines, env.T([]string{"morpion-board.say.marks", "morpion-board.say.forbidden"}[i/2], "mark", letters[i%2], "cells", cellNames(env.Lang, rules, cells)))
		}
	}
	return strings.Join(lines, "\n")
}

// sayLine says a row or a column. On a large board it leaves out the empty cells.
func (p *pad) sayLine(key string, index int, c, step game.Cell) string {
	rules, empty := p.state.Rules(), p.env.T("morpion-board.say.empty")
	var words []string
	for ; rules.Contains(c); c = (game.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}) {
		switch mark := p.state.At(c); {
		case mark != morpion.Empty && lettered(rules):
			words = append(words, letters[mark]+" "+morpion.CellName(c))
		case mark != morpion.Empty:
			words = append(words, letters[mark])
		case !lettered(rules):
			words = append(words, empty)
		}
	}
	if words == nil {
		words = []string{empty}
	}
	return p.env.T(key, "n", strconv.Itoa(index+1), "cells", strings.Join(words, ", "))
}

func (p *pad) tellRow(number string) tea.Cmd {
	row, refusal := board.ReadLineNumber(p.env, "plain.no-row", number, p.cursor.Size.Height)
	if refusal != nil {
		return refusal
	}
	return widget.Say(p.sayLine("plain.row", row, game.Cell{Row: row}, game.Cell{Col: 1}))
}

func (p *pad) tellColumn(name string) tea.Cmd {
	if cell, ok := morpion.ParseCell(name + "1"); ok {
		name = strconv.Itoa(cell.Col + 1)
	}
	col, refusal := board.ReadLineNumber(p.env, "plain.no-column", name, p.cursor.Size.Width)
	if refusal != nil {
		return refusal
	}
	return widget.Say(p.sayLine("plain.column", col, game.Cell{Col: col}, game.Cell{Row: 1}))
}

// litMarks names the marks that a hint lights.
func (p *pad) litMarks() string {
	var cells []game.Cell
	for _, c := range append(p.state.Marks(morpion.X), p.state.Marks(morpion.O)...) {
		if p.lit.lights[c].role == looked {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return ""
	}
	return p.env.T("morpion-board.say.lit", "cells", cellNames(p.env.Lang, p.state.Rules(), cells))
}

// lastMove words the latest mark, if there is one.
func (p *pad) lastMove() string {
	last, moved := p.state.Last()
	if !moved {
		return ""
	}
	return p.env.T("morpion-board.last", "mark", letters[p.state.At(last)], "cell", p.name(last))
}
