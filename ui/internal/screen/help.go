package screen

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// helpPage shows every key of the page beneath it, and its rules.
type helpPage struct {
	s       *Session
	subject Page
	keys    []key.Binding
	scroll  Scroll
}

// Help opens the help for the top page.
func (s *Session) Help() {
	subject := s.top().page
	keys := subject.Keys()
	all := slices.Concat(keys.Main, keys.More, []key.Binding{s.Key("ctrl+c", "ctrl+c", "key.quit")})
	s.Push(&helpPage{s: s, subject: subject, keys: all})
}

func (p *helpPage) MinSize() (width, height int) { return minSize(p.subject) }

func (p *helpPage) Keys() Keys {
	return Keys{Main: append(p.scroll.Keys(p.s), p.s.BackKey())}
}

func (p *helpPage) Update(msg Msg) bool {
	switch KeyName(msg) {
	case "?", "enter":
		p.s.Pop()
		return true
	}
	return p.scroll.Update(msg)
}

func (p *helpPage) Draw(c Canvas) {
	s := p.s
	c = s.Heading(c, s.T("ui.help"), "")
	c = c.Centre(min(c.W-2, 96), c.H).Below(1)
	rows := p.keyRows(c.W - 2)
	if explainer, ok := p.subject.(Explainer); ok {
		title, text := explainer.Explain()
		rows = append(rows, TextRows("\n"+title, c.W-2, s.Theme.Strong)...)
		rows = append(rows, TextRows(text, c.W-2, s.Theme.Text)...)
	}
	p.scroll.Draw(s, c, rows)
}

// keyRows sets the keys in two columns where they fit.
func (p *helpPage) keyRows(width int) []Row {
	half := (len(p.keys) + 1) / 2
	columns := [][]key.Binding{p.keys[:half], p.keys[half:]}
	_, left := columnWidths(columns[0])
	if _, right := columnWidths(columns[1]); left+3+right > width {
		columns = [][]key.Binding{p.keys}
	}
	rows := make([]Row, len(columns[0]))
	for y := range rows {
		rows[y] = func(c Canvas) {
			for i, column := range columns {
				if y < len(column) {
					labels, _ := columnWidths(column)
					c.Sub(i*(left+3), 0, labels+2+Width(column[y].Help().Desc), 1).OnClick(func() { p.use(column[y]) })
					c.Text(i*(left+3), 0, column[y].Help().Key, p.s.Theme.Title)
					c.Text(i*(left+3)+labels+2, 0, column[y].Help().Desc, p.s.Theme.Text)
				}
			}
		}
	}
	return rows
}

// use closes the help and presses a key, which puts every command within the mouse's reach.
func (p *helpPage) use(b key.Binding) {
	if keys := b.Keys(); len(keys) > 0 {
		p.s.Remove(p)
		p.s.TypeAhead([]tea.KeyPressMsg{Press(keys[0])})
	}
}

func columnWidths(keys []key.Binding) (labels, whole int) {
	actions := 0
	for _, b := range keys {
		labels, actions = max(labels, Width(b.Help().Key)), max(actions, Width(b.Help().Desc))
	}
	return labels, labels + 2 + actions
}
