package play

import (
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// pausePage covers the board, which stops the clock. It also offers every
// command, for the mouse and for a game whose letters are all input.
type pausePage struct {
	play *page
	list screen.List
}

func (p *page) pause() { p.s.Push(&pausePage{play: p}) }

func (m *pausePage) items() []screen.Item {
	p, s := m.play, m.play.s
	var items []screen.Item
	add := func(offered bool, label string, then func()) {
		if offered {
			items = append(items, screen.Item{Label: s.T(label), Choose: func() {
				s.Remove(m)
				then()
			}})
		}
	}
	add(true, "play.resume", func() {})
	add(p.solvable(), "play.solve", p.askToSolve)
	add(p.local != nil && !p.hidden(), "play.restart", p.Restart)
	add(p.local != nil, "play.share", p.share)
	add(p.local == nil && p.view.Can(match.Resign), "play.resign", p.askToResign)
	add(true, "play.help", s.Help)
	add(p.local != nil, "play.leave", p.Leave)
	add(p.local == nil, "table.leave", p.Leave)
	add(true, "play.quit", s.Quit)
	if len(p.game.Settings) > 0 {
		items = append(items, screen.Item{})
	}
	for _, setting := range p.game.Settings {
		items = append(items, s.SettingItem(setting))
	}
	return items
}

func (m *pausePage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "p" {
		m.play.s.Pop()
		return true
	}
	// A letter typed a moment too late must not quit.
	return m.list.Update(msg, m.items()) || m.play.game.Typed && screen.KeyName(msg) == "q"
}

func (m *pausePage) Keys() screen.Keys {
	s := m.play.s
	return screen.Keys{Main: append(m.list.Keys(s, m.items()), s.Key("esc", "esc", "key.resume"))}
}

func (m *pausePage) Explain() (title, text string) { return m.play.Explain() }

func (m *pausePage) Draw(c screen.Canvas) {
	p, s, items := m.play, m.play.s, m.items()
	title := s.T("play.paused")
	if p.local == nil {
		title = s.T("play.not-paused")
	}
	c = p.drawHeading(c)
	inside := c.Centre(62, len(items)+5).Box(screen.Round, s.Theme.Faint)
	inside.Middle(0, title, s.Theme.Title)
	m.list.Draw(s, inside.Sub(2, 2, inside.W-3, inside.H-2), items)
}
