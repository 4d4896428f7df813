package boggle

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A review browses the words of a finished round.
type review struct {
	s *screen.Session
	// What it was made for.
	lang    i18n.Lang
	ascii   bool
	players int

	tabs []tab
	tab  int
	// cursor counts the items of the tab, through its groups.
	cursor int
	// top and height are the window on the lines, and width is what they were laid out for.
	top, height, width int
}

type tab struct {
	name   string
	count  int
	groups []group
}

type group struct {
	title, note string
	items       []item
}

type item struct {
	label     string
	path      []game.Cell
	cancelled bool
}

// A line is a group's heading, or some of its items.
type line struct {
	heading *group
	items   []item
	// first is the cursor of the first item, and step the width of each.
	first, step int
}

func (l line) holds(cursor int) bool { return cursor >= l.first && cursor < l.first+len(l.items) }

func (v *review) open(tab int) {
	v.tab, v.cursor, v.top = (tab+len(v.tabs))%len(v.tabs), 0, 0
}

func (v *review) lines() []line {
	var lines []line
	width, first := max(v.width, narrowestRight), 0
	for i := range v.tabs[v.tab].groups {
		g, step := &v.tabs[v.tab].groups[i], 1
		for _, it := range g.items {
			step = min(max(step, screen.Width(it.label)+2), width)
		}
		if i > 0 {
			lines = append(lines, line{})
		}
		lines = append(lines, line{heading: g})
		for items := range slices.Chunk(g.items, width/step) {
			lines = append(lines, line{items: items, first: first, step: step})
			first += len(items)
		}
	}
	return lines
}

func (v *review) update(msg screen.Msg) bool {
	switch screen.KeyName(msg) {
	case "tab":
		v.open(v.tab + 1)
	case "shift+tab":
		v.open(v.tab - 1)
	case "right", "l", "space":
		v.cursor = max(min(v.cursor+1, v.tabs[v.tab].count-1), 0)
	case "left", "h":
		v.cursor = max(v.cursor-1, 0)
	default:
		step := screen.Step(msg, v.height/2)
		v.moveByLines(step)
		return step != 0
	}
	return true
}

// moveByLines goes up or down, to the item that is nearest in the other line.
func (v *review) moveByLines(step int) {
	lines := slices.DeleteFunc(v.lines(), func(l line) bool { return len(l.items) == 0 })
	at := slices.IndexFunc(lines, func(l line) bool { return l.holds(v.cursor) })
	if at < 0 || step == 0 {
		return
	}
	from, to := lines[at], lines[max(min(at+step, len(lines)-1), 0)]
	x := (v.cursor-from.first)*from.step + min(from.step, to.step)/2
	v.cursor = to.first + min(x/to.step, len(to.items)-1)
}

// light returns the path of the word under the cursor.
func (v *review) light() light {
	t, skip := v.s.Theme, v.cursor
	for _, g := range v.tabs[v.tab].groups {
		if skip < len(g.items) {
			return light{path: g.items[skip].path, ink: t.Accent}
		}
		skip -= len(g.items)
	}
	return light{}
}

func (v *review) keys() screen.Keys {
	return screen.Keys{
		Main: []key.Binding{v.s.Key("tab", "tab", "boggle-board.key.list")},
		More: []key.Binding{v.s.Key("right", "arrows", "boggle-board.key.browse")},
	}
}

func (v *review) draw(c screen.Canvas) {
	t, current := v.s.Theme, v.tabs[v.tab]
	x := 0
	for i, tab := range v.tabs {
		style, label := t.Muted, " "+v.s.T("boggle-board.tab."+tab.name)+" "
		if i == v.tab {
			style = t.Selected
		}
		c.Sub(x, 0, screen.Width(label), 1).OnClick(func() { v.open(i) })
		x = c.Text(x, 0, label, style)
	}
	c.Text(1, 1, v.s.N("boggle-board.tab."+current.name+".about", current.count), t.Muted)

	c = c.Sub(0, 3, c.W, c.H-4)
	v.width, v.height = c.W, c.H
	lines := v.lines()
	v.top = board.Follow(v.top, c.H, len(lines), max(slices.IndexFunc(lines, func(l line) bool { return l.holds(v.cursor) }), 0))
	for y, l := range lines[v.top:min(v.top+c.H, len(lines))] {
		v.drawLine(c.Sub(0, y, c.W, 1), l)
	}
	if v.top > 0 {
		c.Set(c.W-1, 0, '▴', t.Accent)
	}
	if v.top+c.H < len(lines) {
		c.Set(c.W-1, c.H-1, '▾', t.Accent)
	}
}

func (v *review) drawLine(c screen.Canvas, l line) {
	t := v.s.Theme
	if g := l.heading; g != nil {
		x, end := c.Text(1, 0, g.title, t.Title), c.Sub(0, 0, c.W-2, 1).Right(0, g.note, t.Muted)
		c.Text(x+1, 0, strings.Repeat("─", max(end-x-2, 0)), t.Faint)
	}
	for i, it := range l.items {
		label, style := screen.Fit(it.label, l.step-2), t.Text
		if it.cancelled {
			style = t.Muted.Plus(theme.Strike)
		}
		slot := c.Sub(i*l.step, 0, screen.Width(label)+2, 1)
		slot.Text(1, 0, label, style)
		slot.OnClick(func() { v.cursor = l.first + i })
		if l.first+i == v.cursor {
			slot.Set(0, 0, '▸', t.Text)
			slot.Tint(t.Selected)
		}
	}
}
