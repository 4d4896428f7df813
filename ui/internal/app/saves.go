package app

import (
	"slices"

	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// Unfinished lists the saves that this version can open, the latest first.
func Unfinished(player *store.Player) []store.Save {
	return slices.DeleteFunc(player.Unfinished(), func(save store.Save) bool { return catalog.Find(save.Game) == nil })
}

func describeSave(s *screen.Session, save store.Save) string {
	g := catalog.Find(save.Game)
	return screen.Fit(g.Name(s.Lang)+" · "+play.Describe(s.Lang, g, save.Record), 48)
}

// savesPage lists the unfinished games.
type savesPage struct {
	s     *screen.Session
	saves []store.Save
	list  screen.List
	// asking is set while a deletion waits for its answer.
	asking bool
}

func (p *savesPage) items() []screen.Item {
	items := make([]screen.Item, len(p.saves))
	for i, save := range p.saves {
		items[i] = screen.Item{
			Label:  describeSave(p.s, save),
			Value:  i18n.Clock(save.Elapsed) + "   " + save.Updated.Format("2006-01-02"),
			Choose: func() { play.NewLauncher(p.s, catalog.Find(save.Game)).Resume(save) },
		}
	}
	return items
}

func (p *savesPage) load() {
	if p.saves = Unfinished(p.s.Player); len(p.saves) == 0 {
		p.s.Remove(p)
	}
}

func (p *savesPage) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		p.asking = false
		p.load()
		return true
	}
	switch name := screen.KeyName(msg); {
	case p.asking:
		if p.asking = name == ""; screen.IsYes(name) {
			p.s.Player.Discard(p.saves[p.list.Cursor])
			p.load()
		}
		return true
	case name == "x" || name == "delete" || name == "backspace":
		p.asking = true
		return true
	}
	return p.list.Update(msg, p.items())
}

func (p *savesPage) Keys() screen.Keys {
	s := p.s
	keys := append(p.list.Keys(s, p.items()), s.Key("x", "x", "key.delete"), s.BackKey())
	if p.asking {
		keys = append(keys[:0], s.Key("enter", "enter", "key.yes"), s.Key("esc", "esc", "key.no"))
	}
	return screen.Keys{Main: keys}
}

func (p *savesPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("ui.menu.saves"), "")
	c = c.Centre(76, c.H)
	p.list.Draw(s, c.Sub(0, 1, c.W, c.H-3), p.items())
	if p.asking {
		c.Text(2, c.H-2, s.T("ui.ask-delete"), s.Theme.Warn)
	}
}
