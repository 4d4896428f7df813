package app

import (
	"grille/ui/internal/board"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
)

// setup is a game's own menu: its options, and its other pages.
type setup struct {
	s        *screen.Session
	game     *board.Game
	launcher play.Launcher
	list     screen.List
}

// NewSetup returns the menu of a game.
func NewSetup(s *screen.Session, g *board.Game) screen.Page {
	return &setup{s: s, game: g, launcher: play.NewLauncher(s, g)}
}

func (p *setup) items() []screen.Item {
	s := p.s
	deal := func() { p.launcher.Deal(nil) }
	items := []screen.Item{{Label: s.T("ui.play"), Choose: deal}, {}}
	for _, option := range p.game.Options(p.launcher.Remembered(nil)) {
		item := s.SettingItem(option)
		item.Choose = deal
		items = append(items, item)
	}
	items = append(items, screen.Item{})
	for _, page := range p.game.Pages {
		if !page.Local || !s.Remote {
			items = append(items, screen.Item{Label: s.T(page.Label), Choose: func() { s.Push(page.Open(p.launcher)) }})
		}
	}
	return items
}

func (p *setup) Update(msg screen.Msg) bool { return p.list.Update(msg, p.items()) }

func (p *setup) Keys() screen.Keys {
	return p.list.FormKeys(p.s, p.items(), p.s.Key("enter", "enter", "key.play"))
}

func (p *setup) Explain() (title, text string) {
	return p.s.T("play.rules"), p.s.T(p.game.ID + ".rules")
}

func (p *setup) Draw(c screen.Canvas) {
	s := p.s
	left, right := Columns(c)
	left.Text(2, 1, p.game.Name(s.Lang), s.Theme.Title)
	p.list.Draw(s, left.Below(3), p.items())
	DrawPreview(s, right, p.game, s.T(p.game.ID+".about"))
}
