package play

import (
	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// sharePage shows what has been copied, for a terminal that cannot copy.
type sharePage struct {
	s           *screen.Session
	about, text string
	scroll      screen.Scroll
}

func (p *page) share() {
	if date, ok := daily.FromTag(p.view.Tag); !ok || !p.view.Over() || !ShareDaily(p.s, p.game, date) {
		share(p.s, "play.shared", "grille open "+match.ShareCode(p.game.Letter, p.view.Puzzle))
	}
}

// ShareDaily shares the player's first result on a daily, if there is one.
func ShareDaily(s *screen.Session, g *board.Game, date daily.Date) bool {
	results, _ := s.Player.Results() // with none read, there is nothing to share
	result, found := daily.Firsts(results, g.ID)[date]
	if found {
		share(s, "daily.shared", daily.Boast(s.Lang, g, date, result, daily.LogOf(s.Player, g.ID)))
	}
	return found
}

func share(s *screen.Session, about, text string) {
	s.Copy(text)
	s.Push(&sharePage{s: s, about: s.T(about), text: text})
}

func (m *sharePage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "c" {
		m.s.Copy(m.text)
		return true
	}
	return m.scroll.Update(msg)
}

func (m *sharePage) Keys() screen.Keys {
	return screen.Keys{Main: append(m.scroll.Keys(m.s), m.s.Key("c", "c", "key.copy"), m.s.BackKey())}
}

func (m *sharePage) Draw(c screen.Canvas) {
	s := m.s
	c = s.Heading(c, s.T("play.share"), "")
	c = c.Centre(74, c.H)
	rows := screen.TextRows(m.about+"\n", c.W-2, s.Theme.Muted)
	rows = append(rows, screen.TextRows(m.text, c.W-2, s.Theme.Strong)...)
	m.scroll.Draw(s, c.Centre(c.W, len(rows)), rows)
}
