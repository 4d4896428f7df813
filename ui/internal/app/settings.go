package app

import (
	"grille/ui/internal/catalog"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// settings changes the interface and each game's assists. The page itself,
// and the sample under it, show a change at once.
type settings struct {
	s    *screen.Session
	list screen.List
}

func newSettings(s *screen.Session) screen.Page { return &settings{s: s} }

func (p *settings) items() []screen.Item {
	s := p.s
	var items []screen.Item
	for _, option := range []screen.Option{
		screen.LanguageSetting, screen.ThemeSetting, screen.BackgroundSetting, screen.GlyphSetting, screen.BellSetting,
	} {
		items = append(items, s.SettingItem(option))
	}
	for _, g := range catalog.Games() {
		if len(g.Settings) > 0 {
			items = append(items, screen.Item{}, screen.Item{Label: g.Name(s.Lang)})
		}
		for _, option := range g.Settings {
			items = append(items, s.SettingItem(option))
		}
	}
	return items
}

func (p *settings) Update(msg screen.Msg) bool { return p.list.Update(msg, p.items()) }

func (p *settings) Keys() screen.Keys {
	return screen.Keys{Main: append(p.list.Keys(p.s, p.items()), p.s.BackKey())}
}

func (p *settings) Draw(c screen.Canvas) {
	c = p.s.Heading(c, p.s.T("ui.menu.settings"), "")
	c = c.Centre(78, 22)
	p.list.Draw(p.s, c.Sub(0, 1, 57, c.H-2), p.items())
	p.drawSample(c.Sub(58, 1, 20, 17).Box(screen.Round, p.s.Theme.Faint))
}

func (p *settings) drawSample(c screen.Canvas) {
	t := p.s.Theme
	for i, sample := range []struct {
		glyph, label string
		style        theme.Style
	}{
		{"5", "given", t.Strong}, {"3", "entry", t.Accent}, {"²", "note", t.Muted}, {"7", "mistake", t.Bad.Plus(theme.Underline)},
		{"4", "cursor", t.Accent.With(t.Cursor)}, {"9", "proof", t.Proof}, {"8", "answer", t.Gain},
	} {
		c.Text(1, 1+2*i, " "+sample.glyph+" ", sample.style)
		c.Text(5, 1+2*i, p.s.T("ui.sample."+sample.label), t.Muted)
	}
}
