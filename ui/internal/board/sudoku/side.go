package sudoku

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// The widest that the controls grow, and the least height at which they are stacked.
const widestControls, stackedHeight = 32, 9

func (m model) Side(width, height int) string {
	switch {
	case m.idle:
		return ""
	case m.Lights.On() && !m.flashing:
		return widget.Fitting(height, m.legend(width), m.cursorNotes(width))
	}
	tools := command.In(command.Side, m.env.Bind(m.Commands()))
	if height < stackedHeight {
		return widget.Fitting(height, m.keyRow(width), widget.Flow(append(m.modes(), widget.Key(m.env, tools[0])), 1, width),
			widget.Flow(slices.DeleteFunc([]string{m.cursorNotes(width), m.count()}, func(s string) bool { return s == "" }), 3, width),
			widget.Keys(m.env, tools[1:], width))
	}
	width = min(width, widestControls)
	done, total := m.State.Progress()
	progress := widget.Bar(m.env.Theme, m.env.Theme.Accent, done, total, width-2*len(strconv.Itoa(total))-2) + " " + m.count()
	return widget.Fitting(height, progress, widget.Flow(m.modes(), 0, width), m.keypad(width, height >= 24), m.cursorNotes(width), widget.Keys(m.env, tools, width))
}

func (m *model) count() string {
	done, total := m.State.Progress()
	return m.env.Theme.Muted.Render(strconv.Itoa(done) + "/" + strconv.Itoa(total))
}

func (m *model) modes() (buttons []string) {
	for each := placing; each <= striking; each++ {
		buttons = append(buttons, widget.Button(m.env, command.Msg{ID: "sudoku." + each.String() + "s"}, m.env.T("sudoku-board.mode."+each.String()), m.mode == each))
	}
	return buttons
}

func digitMsg(digit int) command.Msg {
	return command.Msg{ID: digitCommand, Argument: strings.ToLower(picture.Symbol(digit))}
}

// keyRow is the digits as buttons, side by side.
func (g *grid) keyRow(width int) string {
	keys := make([]string, g.size())
	for i := range keys {
		keys[i] = widget.Button(g.env, digitMsg(i+1), picture.Symbol(i+1), i+1 == g.Pinned)
	}
	return widget.Flow(keys, min(width/(4*len(keys)-1), 1), width)
}

// keypad lays the digits out as a box is, each with how many are left to place.
func (g *grid) keypad(width int, spaced bool) string {
	t, cols := g.env.Theme, 3+g.size()/10
	left := slices.Repeat([]int{g.size()}, g.size()+1)
	for cell := range picture.Cells(g.size()) {
		left[g.Position.Digit(cell)]--
	}
	keys, each := make([]string, g.size()), (width+1)/cols-1
	for i := range keys {
		symbol, count, ink, ground := picture.Symbol(i+1), "×"+strconv.Itoa(left[i+1]), t.Strong, t.Button
		if left[i+1] <= 0 {
			ink, count = t.Faint, "✓"
		}
		if i+1 == g.Pinned {
			ground = t.Selected
		}
		if margin := strings.Repeat(" ", max(each-4, 0)/2); t.Washes {
			symbol, count = margin+symbol, count+margin
		} else if each > 5 { // brackets make the key, and keep it from reading as a product
			symbol, count = "["+symbol+"]", count+strings.Repeat(" ", each-3-lipgloss.Width(count))
		}
		keys[i] = screen.Button(digitMsg(i+1), ink.With(ground).Cell(symbol)+t.Muted.With(ground).Cell(strings.Repeat(" ", max(each-lipgloss.Width(symbol+count), 0))+count))
	}
	if spaced {
		return strings.ReplaceAll(widget.Flow(keys, 1, width), "\n", "\n\n")
	}
	return widget.Flow(keys, 1, width)
}

// legend explains a chain's two colours, if one is lit.
func (g *grid) legend(width int) string {
	if !g.Lights.Chain() {
		return ""
	}
	t := g.env.Theme.Sheet()
	return widget.Flow([]string{
		t.Paper.With(t.Proof).Render(" " + g.env.T("sudoku-board.true") + " "), t.Paper.With(t.Proof2).Render(" " + g.env.T("sudoku-board.false") + " "),
	}, 1, width)
}

// cursorNotes lists the notes of a cell that may be too small for them.
func (g *grid) cursorNotes(width int) string {
	if g.layout().ShowsAllNotes() {
		return ""
	}
	t, notes, struck := g.env.Theme, g.State.Notes(g.cursor.Cell), g.State.Struck(g.cursor.Cell)
	if g.Lights.ShowCandidates() {
		notes, struck = g.State.Candidates(g.cursor.Cell), nil
	}
	pieces := []string{t.Muted.Cell(g.env.Cell(g.cursor.Cell))}
	for digit := 1; digit <= g.size(); digit++ {
		if slices.Contains(notes, digit) {
			pieces = append(pieces, t.Title.Cell(picture.Symbol(digit)))
		} else if slices.Contains(struck, digit) {
			pieces = append(pieces, theme.Style{Fg: t.Bad.Fg, Attr: theme.Strike}.Cell(picture.Symbol(digit)))
		}
	}
	return widget.Flow(pieces, 1, width)
}
