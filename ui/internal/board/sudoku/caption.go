package sudoku

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// caption is the line under the grid: the key to a chain, or else the cursor's cell and the key to a variant's marks.
func (g *grid) caption(width int) string {
	pieces := g.ruleKey()
	switch pointing := !g.idle && !g.resting(); {
	case g.Lights.Chain():
		pieces = nil
		if g.captionsChain() {
			pieces = g.shortKey()
		}
	case !pointing && pieces == nil && g.Lights.ShowCandidates():
		pieces = g.glossary()
	case pointing:
		name := g.env.Cell(g.cursor.Cell)
		if pieces == nil { // with room to spare, it teaches how hints name a cell
			name = explain.Notation(g.env.Lang, g.cursor.Cell)
		}
		pieces = slices.Insert(pieces, 0, g.notesAfter(name, width))
	}
	line, _, _ := strings.Cut(widget.Flow(pieces, 2, width), "\n")
	return line
}

// glossary explains the words of a hint to someone who has never made a note.
func (g *grid) glossary() []string {
	t, sheet := g.env.Theme, g.env.Theme.Sheet()
	if !g.Lights.Strikes() {
		return []string{t.Muted.Render(g.env.T("sudoku-board.glossary.candidates"))}
	}
	pieces := []string{sheet.Paper.With(sheet.Loss).Plus(theme.Bold|theme.Strike).Cell("5") + " " + t.Muted.Render(g.env.T("sudoku-board.glossary.out"))}
	if g.Givens.Classic() {
		pieces = append(pieces, t.Muted.Render(g.env.T("sudoku-board.glossary.sees")))
	}
	return pieces
}

func (g *grid) captionsChain() bool {
	return g.captioned() && widget.Height(widget.Flow(g.shortKey(), 2, g.layout().Size().Width-2)) == 1
}

func (g *grid) shortKey() []string {
	t := g.env.T
	return g.chainKey(t("sudoku-board.strong"), t("sudoku-board.weak"), t("sudoku-board.true"), t("sudoku-board.false"), t("sudoku-board.order"))
}

func (g *grid) chainKey(strong, weak, holds, fails, order string) []string {
	t, sheet := g.env.Theme, g.env.Theme.Sheet()
	chip := func(wash theme.Style) string { return sheet.Paper.With(wash).Plus(theme.Bold).Cell("5") }
	return []string{
		chip(sheet.Proof) + " " + t.Muted.Render(holds), chip(picture.FalseStyle(sheet)) + " " + t.Muted.Render(fails),
		picture.LinkSample(t, true) + " " + t.Muted.Render(strong), picture.LinkSample(t, false) + " " + t.Muted.Render(weak),
		sheet.Selected.Cell("1") + " " + t.Muted.Render(order),
	}
}

// legend says how to read a chain, if one is lit: in full if there is room, and else in short unless the caption does.
func (g *grid) legend(width, height int) string {
	if !g.Lights.Chain() {
		return ""
	}
	env, words := g.env, explain.LegendOf(g.env.Lang)
	full := strings.Join(g.chainKey(words.Strong, words.Weak, words.True, words.False, env.T("sudoku-board.order.about")), "\n")
	switch {
	case lipgloss.Width(full) <= width && lipgloss.Height(full) <= height:
		return widget.Fitting(height, full, g.script.view(env.Theme, width, min(g.room.Height-besideScript, height-lipgloss.Height(full)-1)))
	case g.captionsChain():
		return ""
	}
	lines := strings.Split(widget.Flow(g.shortKey(), 1, width), "\n")
	return strings.Join(lines[:max(min(len(lines), height), 0)], "\n")
}

// besideScript is the lines left to the legend and the hint's panel, so that the script stays still as their words change.
const besideScript = 22

// cursorNotes names the cursor's cell, and lists the notes that it may be too small for.
func (g *grid) cursorNotes(width int) string { return g.notesAfter(g.env.Cell(g.cursor.Cell), width) }

func (g *grid) notesAfter(name string, width int) string {
	t, cell := g.env.Theme, g.cursor.Cell
	pieces := []string{t.Muted.Render(name)}
	if g.State == nil || g.layout().ShowsAllNotes() && t.Washes || g.Filter == picture.NoNotes {
		return pieces[0]
	}
	notes, struck := picture.Notes(g.State, cell)
	if g.Lights.ShowCandidates() {
		notes, struck = g.State.Candidates(cell), nil
	}
	for digit := 1; digit <= g.size(); digit++ {
		symbol := picture.Symbol(digit)
		switch colour := g.State.CandidateColour(sudoku.Candidate{Cell: cell, Digit: digit}); {
		case colour != 0:
			pieces = append(pieces, t.Title.Cell(symbol+picture.Colour(t, colour).Sign))
		case slices.Contains(notes, digit):
			pieces = append(pieces, t.Title.Cell(symbol))
		case slices.Contains(struck, digit):
			pieces = append(pieces, theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike}.Cell(symbol))
		}
	}
	return widget.Flow(pieces, 1, width)
}
