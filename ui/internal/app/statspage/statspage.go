// Package statspage draws a player's statistics.
package statspage

import (
	"context"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/stats"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// Store is what the page reads of a player's, off the loop.
type Store interface {
	Results() ([]store.Result, error)
}

// page has a tab for the overview, one for each game, and one for the hints.
type page struct {
	env     *screen.Env
	games   board.Games
	store   Store
	summary screen.Done[stats.Summary]
	open    int
	scroll  widget.Scroll
	hints   widget.List
}

// New returns the statistics page.
func New(env *screen.Env, games board.Games, player Store) screen.Page {
	return page{env: env, games: games, store: player, scroll: widget.NewScroll(env), hints: widget.NewList(env)}
}

func (page) Init() tea.Cmd { return nil }

func (p page) width() int       { return min(p.env.Width-2, 110) }
func (p page) height() int      { return min(p.env.InnerHeight()-2, 36) }
func (p page) listsHints() bool { return p.open > len(p.games) && len(p.hintItems()) > 0 }

func commands() command.Table[page] {
	return command.Table[page]{{
		ID: "stats.tab", Keys: widget.TabKeys, Family: "←→", Label: "stats.key.tab", In: command.HelpLine,
		With: func(p *page, key string) tea.Cmd {
			p.open, p.scroll = widget.Tab(key, p.open, len(p.games)+2), widget.NewScroll(p.env)
			return nil
		},
	}}
}

func (p page) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	cmd, _ := commands().Run(&p, msg)
	switch msg := msg.(type) {
	case screen.Shown:
		player := p.store
		cmd = screen.Load("results", func(context.Context) (stats.Summary, error) {
			results, err := player.Results()
			return stats.Summarise(results), err
		})
	case screen.Done[stats.Summary]:
		p.summary = msg
	default:
		if p.scroll = p.scroll.Update(msg); p.listsHints() {
			p.hints, cmd = p.hints.Update(msg)
		}
	}
	p.scroll.Fill(p.text(), p.height())
	p.hints.Fill(p.hintItems(), min(p.width(), 76), p.height()-3)
	return p, cmd
}

func (p page) text() string {
	var text string
	nothing := "stats.none"
	switch {
	case p.summary.Err != nil:
		return widget.Fault(p.env, "ui", p.summary.Err).View(p.env, p.width())
	case p.open == 0:
		text = p.overview()
	case p.open <= len(p.games):
		text = p.modes(p.games[p.open-1])
	default:
		nothing = "stats.no-hints"
	}
	if text == "" {
		return "\n\n" + widget.Centred(p.env.Theme.Muted, p.env.T(nothing), p.width())
	}
	return text
}

// hintItems lists where hints are needed most, each leading to its drill.
func (p page) hintItems() []widget.Item {
	env, most, barWidth := p.env, 0, min(p.width()/4, 20)
	var items []widget.Item
	for _, technique := range p.summary.Value.Techniques {
		g := p.games.Find(technique.Game)
		if g == nil || !g.Drills(env.Lang, technique.Code) {
			continue
		}
		most = max(most, technique.Hints)
		item := widget.Item{
			Label: g.Name(env.Lang) + " · " + g.Technique(env.Lang, technique.Code), Loose: true, Value: fmt.Sprintf("%4d", technique.Hints),
			Choose: screen.Tell(board.Study{Game: g.ID, Topic: technique.Code}), Action: "stats.key.drill",
		}
		if length := max(technique.Hints*barWidth/most, 1); !env.Narrow() && !env.Plain {
			item.Value = strings.Repeat("━", length) + strings.Repeat(" ", barWidth-length) + item.Value
		}
		items = append(items, item)
	}
	return items
}

func (p page) tabs() []string {
	tabs := []string{p.env.T("stats.overview")}
	for _, g := range p.games {
		tabs = append(tabs, g.Name(p.env.Lang))
	}
	return append(tabs, p.env.T("stats.hints"))
}

func (p page) View() string {
	body := p.scroll.View()
	if p.listsHints() {
		body = widget.Column(lipgloss.Left, 1, widget.Paragraph(p.env.Theme.Muted, p.env.T("stats.hints.about"), p.width()), p.hints.View())
	}
	body = lipgloss.Place(p.width(), p.height(), lipgloss.Left, lipgloss.Top, body)
	return widget.Tabs(p.env, "stats.tab", p.tabs(), p.open, p.width()) + "\n\n" + body
}

func (p page) Commands() []command.Command {
	if p.listsHints() {
		return slices.Concat(commands().Open(&p), p.hints.Commands())
	}
	return slices.Concat(commands().Open(&p), p.scroll.Commands())
}

func (p page) Title() screen.Title {
	return screen.Title{Name: p.env.T("ui.menu.stats"), About: p.env.T("stats.about")}
}

// Speak says all the tabs at once.
func (p page) Speak() screen.Speech {
	env, lines := p.env, []string{p.totals()}
	for _, g := range p.games {
		for _, mode := range p.summary.Value.ModesOf(g) {
			lines = append(lines, g.Name(env.Lang)+", "+mode.Name(env.Lang, g)+", "+p.count(mode)+". "+mode.Record(env.Lang, g))
		}
	}
	return screen.Speech{Lines: lines}
}
