// Package statspage draws a player's statistics.
package statspage

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/stats"
)

// A tab is one view of the summary.
type tab interface {
	title() string
	draw(screen.Canvas)
	update(screen.Msg) bool
	keys() []key.Binding
}

type page struct {
	s       *screen.Session
	games   []*board.Game
	summary stats.Summary
	err     error
	tabs    []tab
	open    int
}

// New returns the statistics page.
func New(s *screen.Session, games []*board.Game) screen.Page {
	p := &page{s: s, games: games}
	p.tabs = append(p.tabs, overview{p})
	for _, g := range games {
		p.tabs = append(p.tabs, &modes{page: p, game: g})
	}
	p.tabs = append(p.tabs, &techniques{page: p})
	return p
}

func (p *page) game(id string) *board.Game {
	if i := slices.IndexFunc(p.games, func(g *board.Game) bool { return g.ID == id }); i >= 0 {
		return p.games[i]
	}
	return nil
}

func (p *page) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		results, err := p.s.Player.Results()
		p.summary, p.err = stats.Summarise(results), err
		return true
	}
	switch screen.KeyName(msg) {
	case "right", "l", "tab":
		p.open = (p.open + 1) % len(p.tabs)
	case "left", "h", "shift+tab":
		p.open = (p.open + len(p.tabs) - 1) % len(p.tabs)
	default:
		return p.tabs[p.open].update(msg)
	}
	return true
}

func (p *page) Keys() screen.Keys {
	return screen.Keys{Main: slices.Concat(
		[]key.Binding{p.s.Key("right left", "←→", "stats.key.tab")}, p.tabs[p.open].keys(), []key.Binding{p.s.BackKey()})}
}

func (p *page) Explain() (title, text string) { return p.s.T("ui.menu.stats"), p.s.T("stats.about") }

func (p *page) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("ui.menu.stats"), "").Below(1)
	c = c.Centre(76, min(c.H, 34))
	x := 0
	for i, t := range p.tabs {
		x = s.Button(c, x, 0, t.title(), i == p.open, func() { p.open = i }) + 1
	}
	if p.err != nil {
		p.drawNothing(c, screen.Fit(s.Error("ui", p.err), c.W))
		return
	}
	p.tabs[p.open].draw(c.Below(2))
}

func (p *page) drawNothing(c screen.Canvas, text string) {
	c.Middle(c.H/2-1, text, p.s.Theme.Muted)
}
