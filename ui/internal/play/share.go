package play

import (
	"charm.land/bubbles/v2/key"

	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// sharePage copies a puzzle's code, and shows it for a terminal that cannot copy.
type sharePage struct {
	s      *screen.Session
	text   string
	scroll screen.Scroll
}

func (p *page) share() {
	text := "grille open " + match.ShareCode(p.game.Letter, p.view.Puzzle)
	p.s.Copy(text)
	p.s.Push(&sharePage{s: p.s, text: text})
}

func (m *sharePage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "c" {
		m.s.Copy(m.text)
		return true
	}
	return m.scroll.Update(msg)
}

func (m *sharePage) Keys() screen.Keys {
	return screen.Keys{Main: append(m.scroll.Keys(m.s), []key.Binding{m.s.Key("c", "c", "key.copy"), m.s.BackKey()}...)}
}

func (m *sharePage) Draw(c screen.Canvas) {
	s := m.s
	c = s.Heading(c, s.T("play.share"), "")
	c = c.Centre(74, c.H)
	rows := screen.TextRows(s.T("play.shared")+"\n", c.W-2, s.Theme.Muted)
	rows = append(rows, screen.TextRows(m.text, c.W-2, s.Theme.Strong)...)
	m.scroll.Draw(s, c.Centre(c.W, len(rows)), rows)
}
