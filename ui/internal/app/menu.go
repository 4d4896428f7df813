package app

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/dailypage"
	"grille/ui/internal/app/statspage"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// An Entry is a line of the menu other than a game.
type Entry struct {
	// Label is a message's key; Label.about is shown beside it.
	Label string
	Open  func(*screen.Session) screen.Page
}

type menu struct {
	s       *screen.Session
	entries []Entry
	saves   []store.Save
	list    screen.List
}

// NewMenu returns the first page, with any extra entries after the games.
func NewMenu(s *screen.Session, extra ...Entry) screen.Page {
	return &menu{s: s, entries: append(extra,
		Entry{"ui.menu.daily", func(s *screen.Session) screen.Page {
			return dailypage.New(s, catalog.Games(), daily.DateOf(s.Now()))
		}},
		Entry{"ui.menu.stats", func(s *screen.Session) screen.Page { return statspage.New(s, catalog.Games()) }},
		Entry{"ui.menu.open", func(s *screen.Session) screen.Page { return newCodePage(s, "") }},
		Entry{"ui.menu.settings", newSettings},
	)}
}

// A line is an item of the menu and what is drawn beside it.
type line struct {
	screen.Item
	game  *board.Game
	about string
}

func (m *menu) lines() []line {
	s := m.s
	var lines []line
	add := func(label, about string, g *board.Game, choose func()) {
		lines = append(lines, line{screen.Item{Label: label, Choose: choose}, g, about})
	}
	if len(m.saves) > 0 {
		last := m.saves[0]
		g, played := catalog.Find(last.Game), s.T("ui.played", "time", i18n.Clock(last.Elapsed))
		add(s.T("ui.menu.continue"), describeSave(s, last)+"\n"+played, g, func() { play.NewLauncher(s, g).Resume(last) })
		lines = append(lines, line{})
	}
	for _, g := range catalog.Games() {
		add(g.Name(s.Lang), s.T(g.ID+".about"), g, func() { s.Push(NewSetup(s, g)) })
	}
	lines = append(lines, line{})
	if len(m.saves) > 0 {
		add(s.T("ui.menu.saves"), s.N("ui.menu.saves.about", len(m.saves)), nil, func() { s.Push(&savesPage{s: s}) })
	}
	for _, entry := range m.entries {
		add(s.T(entry.Label), s.T(entry.Label+".about"), nil, func() { s.Push(entry.Open(s)) })
	}
	add(s.T("ui.menu.quit"), s.T("ui.menu.quit.about"), nil, s.Quit)
	return lines
}

func itemsOf(lines []line) []screen.Item {
	items := make([]screen.Item, len(lines))
	for i, l := range lines {
		items[i] = l.Item
	}
	return items
}

func (m *menu) Update(msg screen.Msg) bool {
	switch msg := msg.(type) {
	case screen.Shown:
		saves := Unfinished(m.s.Player)
		if len(saves) != len(m.saves) || len(saves) > 0 && saves[0].Updated != m.saves[0].Updated {
			m.list.Cursor = 0
		}
		m.saves = saves
		return true
	case tea.PasteMsg:
		page := newCodePage(m.s, msg.Content)
		m.s.Push(page)
		page.Submit()
		return true
	}
	// Esc is pressed once too often on the way back, and should not quit.
	return m.list.Update(msg, itemsOf(m.lines())) || screen.KeyName(msg) == "esc"
}

func (m *menu) Keys() screen.Keys {
	return screen.Keys{Main: append(m.list.Keys(m.s, itemsOf(m.lines())), m.s.Key("q", "q", "key.quit"))}
}

func (m *menu) Explain() (title, text string) { return "grille", m.s.T("ui.about") }

func (m *menu) Draw(c screen.Canvas) {
	s, lines := m.s, m.lines()
	left, right := Columns(c)
	DrawLogo(s, left.Sub(2, 0, left.W-2, 3))
	left.Text(2, 3, s.T("ui.tagline"), s.Theme.Muted)
	m.list.Draw(s, left.Below(5), itemsOf(lines))
	chosen := lines[m.list.Cursor]
	if trouble := s.Player.Trouble(); trouble != "" {
		chosen.about = s.T("ui.trouble." + string(trouble))
	}
	DrawPreview(s, right, chosen.game, chosen.about)
}

// Columns splits a page into a list and its preview.
func Columns(c screen.Canvas) (left, right screen.Canvas) {
	c = c.Below(1).Centre(78, 21)
	return c.Sub(0, 0, 37, c.H), c.Sub(38, 0, 40, c.H)
}

// DrawPreview frames a game's picture, if there is one, and a few words.
func DrawPreview(s *screen.Session, c screen.Canvas, g *board.Game, about string) {
	c = c.Box(screen.Round, s.Theme.Faint)
	c = c.Sub(1, 0, c.W-2, c.H)
	lines := screen.Wrap(about, c.W)
	words := c.Centre(c.W, len(lines))
	if g != nil && len(lines) <= c.H-14 {
		g.Preview(s, c.Sub(0, 1, c.W, 13))
		words = c.Below(14).Centre(c.W, len(lines))
	}
	for y, text := range lines {
		words.Middle(y, text, s.Theme.Muted)
	}
}

// DrawLogo sets the name in a row of cells, as a word on a grid.
func DrawLogo(s *screen.Session, c screen.Canvas) {
	t := s.Theme
	c.Text(0, 0, "╭───┬───┬───┬───┬───┬───╮", t.Faint)
	c.Text(0, 1, "│   │   │   │   │   │   │", t.Faint)
	c.Text(0, 2, "╰───┴───┴───┴───┴───┴───╯", t.Faint)
	for i, letter := range "GRILLE" {
		style := t.Title
		if i%2 == 1 {
			style = t.Second.With(t.Strong)
		}
		c.Set(2+4*i, 1, letter, style)
	}
}
