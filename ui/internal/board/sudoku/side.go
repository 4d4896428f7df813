package sudoku

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// ruleLength is about that of a cage's rule and its combinations, once wrapped.
const ruleLength = 135

// The widest that the controls grow, the least height at which they are stacked, and that at which all are shown.
const widestControls, stackedHeight, roomyHeight = 34, 9, 24

func (m model) Side(width, height int) string {
	switch {
	case m.Lights.On() && !m.flashing:
		return widget.Fitting(height, m.legend(width, height))
	case m.idle:
		return ""
	case height < stackedHeight:
		return m.strip(width, height)
	}
	controls := min(width, widestControls)
	done, total := m.State.Progress()
	progress := widget.Bar(m.env.Theme, m.env.Theme.Accent, done, total, controls-2*len(strconv.Itoa(total))-2) + " " + m.count()
	keys := m.keypad(controls, height >= roomyHeight)
	if m.painting {
		keys = lipgloss.PlaceVertical(lipgloss.Height(keys), lipgloss.Top, m.palette(controls))
	}
	blocks := []string{progress, widget.Flow(m.modes(), 0, width), keys}
	if !m.Givens.Classic() { // the rules keep their room, so that nothing jumps as the cursor moves
		lines := min(height/3, 8)
		if height < roomyHeight {
			lines = min(lines, ruleLength/width)
		}
		blocks = append(blocks, lipgloss.PlaceVertical(lines, lipgloss.Top, m.rulesHere(width, lines)))
	}
	if !m.captioned() {
		blocks = append(blocks, m.cursorNotes(width))
	}
	blocks = append(blocks, cmp.Or(m.status(width), m.firstRule("sudoku-board.rule", width)))
	tools := strings.Split(widget.Keys(m.env, m.tools(), controls), "\n")
	if height >= roomyHeight {
		expert := slices.DeleteFunc(m.env.Bind(expertCommands().Open(&m)), func(c command.Command) bool {
			taken := c.ID == "sudoku.filter" && m.view.Table != nil // its key opens a table's chat
			return c.In&side != 0 || c.Family != "" || widget.KeyOf(m.env, c) == "" || taken
		})
		tools = slices.Concat(tools, []string{""}, strings.Split(widget.Keys(m.env, expert, controls), "\n"))
	}
	room := height - widget.Height(widget.Column(lipgloss.Left, 1, blocks...)) - 1
	if room < 1 {
		room = max(height-widget.Height(widget.Column(lipgloss.Left, 0, blocks...)), 0)
	}
	return widget.Fitting(height, append(blocks, strings.Join(tools[:min(len(tools), room)], "\n"))...)
}

// strip is the controls in the few lines under a grid.
func (m *model) strip(width, height int) string {
	keys, tools, notes := m.keyRow(width), m.tools(), m.cursorNotes(width)
	if m.painting {
		keys = m.palette(width)
	}
	if here := cmp.Or(m.status(width), m.rulesHere(width, max(height-2, 1)), m.firstRule("sudoku-board.rule.short", width)); here != "" {
		notes = here
	}
	if line := widget.Spread(notes, m.count(), width); widget.Height(notes) <= 1 && lipgloss.Width(line) <= width {
		notes = line
	}
	rows := strings.Split(widget.Keys(m.env, tools, width), "\n")
	return widget.Fitting(height, append([]string{keys, widget.Flow(m.modes(), 0, width), notes}, rows...)...)
}

// firstRule states the rule beside a gentle puzzle until the first move, for whoever came straight to play.
func (m *model) firstRule(key string, width int) string {
	level := sudoku.Level(m.view.Options[levelKey])
	if len(m.view.Entries) > 0 || !m.Givens.Classic() || level != sudoku.Beginner && level != sudoku.Easy {
		return ""
	}
	return widget.Paragraph(m.env.Theme.Text, m.env.T(key, "last", picture.Symbol(m.size())), width)
}

// tools are the commands that have a button, those of a bookmark first.
func (m *model) tools() []command.Command {
	tools := command.In(command.Side, m.env.Bind(m.Commands()))
	if last := len(tools) - 2; m.onTrial() {
		return slices.Concat(tools[last:], tools[:last])
	}
	return tools
}

// status says what hides notes, and how many cells a key would act on.
func (m *model) status(width int) string {
	var words []string
	if name := [...]string{picture.OneDigit: "filter", picture.Pairs: "pairs", picture.NoNotes: "hide"}[m.Filter]; name != "" {
		words = append(words, screen.Button(command.Msg{ID: "sudoku." + name}, m.env.Theme.Warn.Render(m.env.T("sudoku-board.showing."+name)+" ✕")))
	}
	if len(m.Selected) > 0 {
		words = append(words, screen.Button(command.Msg{ID: "sudoku.cancel"}, m.env.Theme.Warn.Render(m.env.N("sudoku-board.selected", len(m.Selected))+" ✕")))
	}
	return widget.Flow(words, 2, width)
}

func (m *model) modes() (buttons []string) {
	for each := range modes {
		buttons = append(buttons, widget.Button(m.env, command.Msg{ID: "sudoku." + each.String() + "s"}, m.env.T("sudoku-board.mode."+each.String()), m.mode == each))
	}
	return buttons
}

// palette is the colours as buttons.
func (m *model) palette(width int) string {
	t, keys := m.env.Theme.Sheet(), make([]string, picture.Colours)
	for i := range keys {
		paint := picture.Colour(t, i+1)
		keys[i] = screen.Button(digitMsg(i+1), t.Paper.With(paint.Ink).Cell(" "+strconv.Itoa(i+1)+" "+paint.Sign+" "))
	}
	return widget.Flow(keys, 1, width)
}

func (m *model) count() string {
	done, total := m.State.Progress()
	return m.env.Theme.Muted.Render(strconv.Itoa(done) + "/" + strconv.Itoa(total))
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
