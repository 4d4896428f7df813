package nonogram

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (m model) Speak() (speech screen.Speech) {
	intro := []string{m.env.T("nonogram-board.say.size", "width", strconv.Itoa(m.Width), "height", strconv.Itoa(m.Height)), words.Palette(m.env.Lang, m.palette())}
	for _, line := range m.lines() {
		intro = append(intro, m.sayLine(line))
	}
	if speech.Intro = strings.Join(intro, "\n"); m.alone() {
		speech.Intro = m.sayLine(nonogram.Line{Index: aloneRow})
	}
	for _, line := range m.changed {
		speech.Lines = append(speech.Lines, m.sayLine(line))
	}
	if name := m.name(); m.solved() && name != "" {
		speech.Lines = append(speech.Lines, m.env.T("nonogram-board.say.picture", "name", name))
	}
	return speech
}

// sayLine words a line's clue and its marks, and whether it is done or impossible.
func (m *model) sayLine(line nonogram.Line) string {
	l, p := m.env.Lang, m.state.Clues()
	name, marks := words.Line(l, line), words.Marks(l, p, line, func(place int) (nonogram.Mark, int) {
		return m.state.Mark(line.Cell(place)), m.state.Colour(line.Cell(place))
	})
	if m.alone() {
		name = l.N("nonogram-board.say.alone", m.Width)
	}
	text := l.T("nonogram-board.say.line", "line", name, "clue", words.Clue(l, p, line), "marks", marks)
	switch status := m.status(line); {
	case status.Impossible && flagSetting.In(m.env):
		text += " " + l.T("nonogram-board.say.impossible")
	case status.Met:
		text += " " + l.T("nonogram-board.say.met")
	}
	return text
}

func (m *model) sayClues() string {
	var all []string
	for _, line := range m.lines() {
		if m.clue(line) != nil {
			all = append(all, m.env.T("error.at", "place", words.Line(m.env.Lang, line), "cause", words.Clue(m.env.Lang, m.state.Clues(), line))+".")
		}
	}
	return strings.Join(all, "\n")
}

func (m *model) sayNumbered(column bool, number string) tea.Cmd {
	if m.alone() {
		return widget.Say(m.Speak().Intro)
	}
	return words.SayNumbered(m.env.Lang, m.Size, column, number, m.sayLine)
}

// changedLines returns the one column that differs between two positions, or else the rows that do.
func changedLines(before, after *nonogram.State) (rows []nonogram.Line) {
	p, columns := after.Clues(), map[int]bool{}
	var column nonogram.Line
	for _, cell := range cellsOf(p) {
		if entryAt(before, cell) != entryAt(after, cell) {
			rows, columns[cell.Col], column = append(rows, nonogram.Line{Index: cell.Row}), true, nonogram.Line{Column: true, Index: cell.Col}
		}
	}
	if len(columns) == 1 && len(rows) > 1 {
		return []nonogram.Line{column}
	}
	return slices.Compact(rows)
}

// hear reads typed cells, and the colour that may follow, which it takes. Otherwise it returns a refusal.
func (m *model) hear(text string) (cells []game.Cell, refusal tea.Cmd) {
	if m.alone() && !strings.ContainsAny(text, "rRlL") {
		text = "r" + strconv.Itoa(aloneRow+1) + " " + text
	}
	from, to, colour, problem := words.ReadCells(m.env.Lang, m.Size, m.palette(), text)
	if problem != "" {
		return nil, widget.Refuse(problem)
	}
	if colour > 0 {
		m.colour = colour
	}
	return between(from, to), nil
}

func (m *model) writeTyped(mark nonogram.Mark, text string) tea.Cmd {
	cells, refusal := m.hear(text)
	if refusal != nil {
		return refusal
	}
	marks := entries{}
	for _, cell := range cells {
		marks[cell] = m.inHand(mark)
	}
	moves, _ := movesTo(m.state, m.withCrosses(m.state, marks))
	if len(moves) == 0 {
		return widget.Say(m.env.T("nonogram-board.say.already"))
	}
	return m.submit(moves, false)
}
