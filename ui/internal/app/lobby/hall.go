package lobby

import (
	"slices"
	"strconv"
	"strings"

	"grille/ui/internal/app"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

// mostListed is how many tables of each kind are listed. Others are reached by quick match or by code.
const mostListed = 40

// hallPage is the lobby itself.
type hallPage struct {
	visit
	notice  string
	listing *room.Listing
	lines   []line
	list    screen.List
	watch   screen.Job
	// asked is set once a player with no name has been asked for one.
	asked bool
}

// A line is an item of the lobby. Its id keeps the cursor on it as tables come and go.
type line struct {
	screen.Item
	id, about string
}

func (p *hallPage) Update(msg screen.Msg) bool {
	switch msg.(type) {
	case screen.Shown:
		p.s.Watch(&p.watch, p.visitor.Changed(), p.load)
		p.load()
		if name, claimed := p.visitor.Name(); !claimed && !p.asked && !p.visitor.Guest() {
			p.asked = true
			p.askName(name)
		}
		return true
	case screen.Hidden:
		p.watch.Cancel()
		return true
	}
	// Esc is pressed once too often on the way back, and should not hang up.
	return p.list.Update(msg, p.items()) || screen.KeyName(msg) == "esc"
}

func (p *hallPage) load() {
	selected := ""
	if p.lines != nil {
		selected = p.lines[p.list.Cursor].id
	}
	p.listing = p.visitor.Hall().Listing()
	p.lines = p.build()
	p.list.Cursor = max(slices.IndexFunc(p.lines, func(l line) bool { return l.id == selected && l.Choose != nil }), 0)
}

func (p *hallPage) build() []line {
	s := p.s
	var lines []line
	for _, held := range p.visitor.Held() {
		l := p.tableLine(held.Entry, "lobby.return.about", func() { p.join(held.Game, held.Code) })
		l.id, l.Label = "held "+l.id, s.T("lobby.return", "game", p.game(held.Game).Name(s.Lang))
		lines = append(lines, l)
	}
	for _, entry := range []struct {
		key  string
		open func()
	}{
		{"lobby.quick", func() { s.Push(&quickPage{visit: p.visit}) }},
		{"lobby.open", func() { s.Push(&formPage{visit: p.visit}) }},
		{"lobby.join", p.askCode},
		{"lobby.alone", func() { s.Push(soloMenu{app.NewMenu(s), s}) }},
	} {
		lines = append(lines, line{screen.Item{Label: s.T(entry.key), Choose: entry.open}, entry.key, s.T(entry.key + ".about")})
	}
	if p.notice != "" {
		invite := screen.Item{Label: s.T("lobby.invite"), Choose: func() { s.Push(&noticePage{s: s, text: p.notice}) }}
		lines = append(lines, line{invite, "invite", p.visitor.Hall().Command()})
	}
	section := func(key string, entries []room.Entry, choose func(room.Entry)) {
		heading := screen.Item{Label: s.T(key) + " · " + strconv.Itoa(len(entries))}
		lines = append(lines, line{}, line{Item: heading})
		for _, e := range entries[:min(len(entries), mostListed)] {
			lines = append(lines, p.tableLine(e, key+".about", func() { choose(e) }))
		}
	}
	section("lobby.tables", p.listing.Open, func(e room.Entry) { p.join(e.Game, e.Code) })
	section("lobby.matches", p.listing.Playing, func(e room.Entry) { p.sit(p.visitor.Watch(e.Game, e.Code)) })
	return lines
}

func (p *hallPage) tableLine(e room.Entry, about string, choose func()) line {
	s, g := p.s, p.game(e.Game)
	what := g.Name(s.Lang) + " · " + play.Describe(s.Lang, g, match.Record{Options: e.Options})
	if e.Clock > 0 {
		what += " · " + s.T("table.clock", "time", i18n.Clock(e.Clock))
	}
	who := screen.Fit(strings.Join(e.Names, ", "), 20)
	return line{
		screen.Item{Label: screen.Fit(what, listWidth-6-screen.Width(who)), Value: who, Choose: choose},
		e.Game + " " + e.Code, s.T(about, "game", what),
	}
}

func (p *hallPage) items() []screen.Item {
	items := make([]screen.Item, len(p.lines))
	for i, l := range p.lines {
		items[i] = l.Item
	}
	return items
}

func (p *hallPage) Keys() screen.Keys {
	return screen.Keys{Main: append(p.list.Keys(p.s, p.items()), p.s.Key("q", "q", "key.quit"))}
}

func (p *hallPage) Explain() (title, text string) {
	return p.s.T("lobby.title"), p.s.T("lobby.help", "command", p.visitor.Hall().Command())
}

const listWidth = 49

func (p *hallPage) Draw(c screen.Canvas) {
	s, t := p.s, p.s.Theme
	c = c.Centre(78, min(c.H, 36))
	app.DrawLogo(s, c.Sub(2, 1, 25, 3))
	name, _ := p.visitor.Name()
	c.Text(29, 2, name, t.Strong)
	p.list.Draw(s, c.Sub(0, 5, listWidth, c.H-8), p.items())
	about := screen.Wrap(p.lines[p.list.Cursor].about, c.W-4)
	for y, text := range about[:min(len(about), 2)] {
		c.Text(2, c.H-3+y, text, t.Muted)
	}
	p.drawPeople(c.Sub(listWidth+1, 1, c.W, c.H-5).Box(screen.Round, t.Faint))
}

func (p *hallPage) drawPeople(c screen.Canvas) {
	s, t, people := p.s, p.s.Theme, p.listing.People
	c = c.Sub(1, 0, c.W-2, c.H)
	c.Text(0, 0, s.N("lobby.here", len(people)), t.Title)
	for i, person := range people[:min(len(people), c.H-2)] {
		row := c.Sub(0, 2+i, c.W, 1)
		if i == c.H-3 && i < len(people)-1 {
			row.Text(2, 0, s.N("lobby.more", len(people)-i), t.Muted)
			return
		}
		mark, doing := "● ", ""
		if person.Game != "" {
			doing = p.game(person.Game).Name(s.Lang)
		}
		if person.Guest {
			mark = "○ "
		}
		x := row.Text(0, 0, mark, t.Accent)
		row.Text(x, 0, screen.Fit(person.Name, row.Right(0, doing, t.Muted)-x-1), t.Text)
	}
}

// soloMenu is the usual menu, which here has a page to go back to.
type soloMenu struct {
	screen.Page
	s *screen.Session
}

func (m soloMenu) Update(msg screen.Msg) bool {
	return screen.KeyName(msg) != "esc" && m.Page.Update(msg)
}

func (m soloMenu) Keys() screen.Keys {
	keys := m.Page.Keys()
	keys.Main = append(keys.Main, m.s.Key("esc", "esc", "table.key.lobby"))
	return keys
}

func (m soloMenu) Explain() (title, text string) { return m.Page.(screen.Explainer).Explain() }
