package boggle

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game/boggle"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// lists browse the words of a round.
type lists struct {
	env  *screen.Env
	tabs []tab
	tab  int
	// cursor counts the items of the tab, through its groups.
	cursor, width int
}

type tab struct {
	name   string
	count  int
	groups []group
}

// about counts the words, unless the group that holds a cursor has a tip.
func (t tab) about(env *screen.Env, cursor int) string {
	for _, g := range t.groups {
		if cursor -= len(g.items); cursor < 0 && g.tip != "" {
			return g.tip
		}
	}
	return env.N("boggle-board.tab."+t.name+".about", t.count)
}

type group struct {
	title, note, tip string
	items            []item
}

type item struct {
	boggle.Word
	// from is the found word that leads to it, and note is said under its meaning.
	from, note string
	// cancelled is set for a word that several players found, and masked for another player's that the family setting hides.
	cancelled, masked bool
}

// A line is a group's heading, or some of its items.
type line struct {
	heading *group
	items   []item
	// first is the cursor of the first item, and step the width of each.
	first, step int
}

func (l *lists) holds(row line) bool {
	return l.cursor >= row.first && l.cursor < row.first+len(row.items)
}

// show opens the first of some tabs that has a word.
func (l *lists) show(tabs []tab) {
	l.tabs, l.tab, l.cursor = tabs, max(slices.IndexFunc(tabs, func(t tab) bool { return t.count > 0 }), 0), 0
}

func (l *lists) find(name string) int {
	return slices.IndexFunc(l.tabs, func(t tab) bool { return t.name == name })
}

func (l *lists) label(it item) string {
	text := it.shown(label(it.Word, l.env.Theme.ASCII))
	switch {
	case it.cancelled:
		return "✕" + text
	case it.from != "":
		return it.from + "›" + text
	}
	return text
}

func (it item) shown(spelling string) string {
	if it.masked {
		return strings.Repeat("•", len(it.Letters))
	}
	return spelling
}

func (l *lists) lines() (lines []line) {
	if len(l.tabs) == 0 {
		return nil
	}
	width, first := max(l.width, 3), 0
	for _, g := range l.tabs[l.tab].groups {
		step := 1
		for _, it := range g.items {
			step = min(max(step, lipgloss.Width(l.label(it))+2), width)
		}
		lines = append(lines, line{heading: &g})
		for items := range slices.Chunk(g.items, width/step) {
			lines = append(lines, line{items: items, first: first, step: step})
			first += len(items)
		}
	}
	return lines
}

// selected returns the word under the cursor, or a blank one.
func (l *lists) selected() item {
	lines := l.lines()
	if at := slices.IndexFunc(lines, l.holds); at >= 0 {
		return lines[at].items[l.cursor-lines[at].first]
	}
	return item{}
}

func (l *lists) move(by int) { l.cursor = max(min(l.cursor+by, l.tabs[l.tab].count-1), 0) }

// linesAPage is how far the keys for pages go.
const linesAPage = 4

// moveByLines goes up or down, to the item that is nearest in the other line.
func (l *lists) moveByLines(by int) {
	lines := slices.DeleteFunc(l.lines(), func(row line) bool { return len(row.items) == 0 })
	if at := slices.IndexFunc(lines, l.holds); at >= 0 {
		from, to := lines[at], lines[max(min(at+by, len(lines)-1), 0)]
		x := (l.cursor-from.first)*from.step + min(from.step, to.step)/2
		l.cursor = to.first + min(x/to.step, len(to.items)-1)
	}
}

// wordArea is followed by a word's place in its tab.
const wordArea = "word "

func (l *lists) click(p screen.Pointer) {
	if number, isWord := strings.CutPrefix(p.Area, wordArea); isWord && p.Clicks(p.Area) {
		l.cursor, _ = strconv.Atoi(number) // the view wrote it
	}
}

// view draws the tabs, and the cursor's page of the open one.
func (l *lists) view(height int) string {
	env, lines := l.env, l.lines()
	labels := make([]string, len(l.tabs))
	for i, t := range l.tabs {
		labels[i] = env.T("boggle-board.tab." + t.name)
	}
	head := widget.Tabs(env, tabCommand, labels, l.tab, l.width)
	open := l.tabs[l.tab]
	if about := widget.Paragraph(env.Theme.Muted, open.about(env, l.cursor), l.width); len(lines) == 0 || height > 10 || height > 7 && open.groups[0].tip != "" {
		head += "\n" + lipgloss.NewStyle().Height(l.tipLines()).Render(about)
	}
	size, pager := height-lipgloss.Height(head), ""
	if size < 3 {
		return ""
	}
	if len(lines) > size {
		size--
		pages := paginate(lines, size)
		page := max(slices.IndexFunc(pages, func(page []line) bool { return slices.ContainsFunc(page, l.holds) }), 0)
		pager, lines = lipgloss.PlaceHorizontal(l.width, lipgloss.Center, widget.Pager(env, pageCommand, page, len(pages))), pages[page]
	}
	rows := make([]string, size)
	for i, row := range lines {
		rows[i] = l.viewLine(row)
	}
	return widget.Column(lipgloss.Left, 0, head, strings.Join(rows, "\n"), pager)
}

// tipLines are those of the open tab's longest tip, so that the words stay put as the tips change.
func (l *lists) tipLines() (most int) {
	for _, g := range l.tabs[l.tab].groups {
		most = max(most, widget.Height(widget.Paragraph(theme.Style{}, g.tip, l.width)))
	}
	return most
}

// paginate starts each page of two lines or more with its group's heading, and ends none with a heading.
func paginate(lines []line, size int) [][]line {
	pages, heading := [][]line{nil}, line{}
	for _, row := range lines {
		last, needed := len(pages)-1, 1
		if row.heading != nil {
			heading, needed = row, 2
		}
		switch {
		case len(pages[last])+needed <= size:
			pages[last] = append(pages[last], row)
		case row.heading != nil:
			pages = append(pages, []line{row})
		default:
			pages = append(pages, []line{heading, row})
		}
	}
	return pages
}

func (l *lists) viewLine(row line) (text string) {
	t := l.env.Theme
	if g := row.heading; g != nil {
		title := widget.Fit(g.title, l.width-lipgloss.Width(g.note)-3)
		rule := strings.Repeat("─", max(l.width-lipgloss.Width(title+g.note)-2, 0))
		return t.Title.Render(title) + " " + t.Faint.Render(rule) + " " + t.Muted.Render(g.note)
	}
	for i, it := range row.items {
		mark, style := " ", t.Text
		if row.first+i == l.cursor {
			mark, style = "▸", t.Selected
		} else if it.cancelled {
			style = t.Muted.Plus(theme.Dim)
		}
		word := screen.Area(wordArea+strconv.Itoa(row.first+i), style.Render(mark+widget.Fit(l.label(it), row.step-2)+" "))
		text += lipgloss.PlaceHorizontal(row.step, lipgloss.Left, word)
	}
	return text
}
