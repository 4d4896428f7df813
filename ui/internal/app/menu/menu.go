// Package menu is the first page, and the pages that choose, resume and set up games.
package menu

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"

	"grille/ui/internal/app/dailypage"
	"grille/ui/internal/app/statspage"
	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/learn"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// Store is what the menu's pages need of a player's. It is read off the loop.
type Store interface {
	SaveStore
	HistoryStore
	dailypage.Store
	learn.Store
	Trouble() store.Trouble
	Salvage() (store.Salvaged, error)
}

// Menu is the first page.
type Menu struct {
	widget.Menu
	env   *screen.Env
	games board.Games
	store Store
	saves []shownSave
	// trouble is what the items were made for.
	trouble store.Trouble
}

// New returns the menu.
func New(env *screen.Env, games board.Games, player Store) Menu {
	return Menu{Menu: widget.NewMenu(env), env: env, games: games, store: player}
}

// Init implements [screen.Page].
func (Menu) Init() tea.Cmd { return nil }

// Update implements [screen.Page].
func (m Menu) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	m.Menu, cmd = m.Menu.Update(msg)
	switch msg := msg.(type) {
	case screen.Shown: // the menu may be made before the window's size is known
		m.fill()
		cmd = loadSaves(m.games, m.store, 1)
	case screen.Done[[]shownSave]:
		if m.trouble != m.store.Trouble() || len(msg.Value) != len(m.saves) || len(m.saves) > 0 && msg.Value[0].Updated != m.saves[0].Updated {
			m.saves = msg.Value
			m.fill()
			m.Select(0)
		}
	case screen.Done[store.Salvaged]:
		cmd = screen.Push(repairedPage(m.env, msg))
	case tea.PasteMsg:
		cmd = screen.Push(newCodePage(m.env, m.games, msg.Content))
	case screen.EnvChanged:
		m.fill()
	}
	return m, cmd
}

func (m *Menu) fill() {
	env, games, player := m.env, m.games, m.store
	var items []widget.Item
	add := func(label string, open func() screen.Page) {
		items = append(items, widget.Item{Label: env.T(label), About: env.T(label + ".about"), Preview: mosaic(env, games), Choose: screen.Open(open)})
	}
	if len(m.saves) > 0 {
		last := m.saves[0].item(env)
		last.Label, last.Value = env.T("ui.menu.continue"), m.saves[0].game.Name(env.Lang)
		items = append(items, last, widget.Item{})
	}
	for _, g := range games {
		items = append(items, widget.Item{
			Label: g.Name(env.Lang), About: env.T(g.ID + ".about"), Preview: usual(env, g),
			Choose: screen.Open(func() screen.Page { return NewSetup(env, g, player) }),
		})
	}
	items = append(items, widget.Item{})
	if len(m.saves) > 0 {
		items = append(items, widget.Item{
			Label: env.T("ui.menu.saves"), About: env.N("ui.menu.saves.about", len(m.saves)),
			Choose: screen.Open(func() screen.Page { return newSaves(env, games, player) }),
		})
	}
	add("ui.menu.daily", func() screen.Page { return dailypage.New(env, games, player, daily.DateOf(env.Now())) })
	add("learn.menu", func() screen.Page { return learn.New(env, games, player) })
	add("ui.menu.history", func() screen.Page { return NewHistory(env, games, player) })
	add("ui.menu.stats", func() screen.Page { return statspage.New(env, games, player) })
	add("ui.menu.open", func() screen.Page { return newCodePage(env, games, "") })
	add("ui.menu.settings", func() screen.Page { return NewSettings(env, games) })
	items = append(items, widget.Item{Label: env.T("ui.menu.quit"), About: env.T("ui.menu.quit.about"), Choose: screen.Quit})
	if m.trouble = player.Trouble(); m.trouble != "" {
		for i := range items {
			items[i].About = env.T("ui.trouble." + string(m.trouble))
		}
	}
	if m.trouble == store.Damaged && !env.Remote { // over SSH, that is for the host to decide
		items = slices.Insert(items, 0, repairItem(env, player), widget.Item{})
	}
	if m.Header = Logo(env.Theme); env.Height >= len(items)+6 {
		m.Header += "\n" + widget.Paragraph(env.Theme.Muted, env.T("ui.tagline"), 36)
	}
	m.Fill(items)
}

// Title implements [screen.Page].
func (m Menu) Title() screen.Title {
	title := screen.Title{About: m.env.T("ui.about")}
	if m.env.Narrow() || m.env.Plain { // there may be no room for the logo
		title.Name = "grille"
	}
	return title
}

// Logo sets the name in a row of cells, as a word on a grid.
func Logo(t *theme.Theme) string {
	inks := []lipgloss.Style{t.Title.Gloss().Padding(0, 1), t.Second.With(t.Strong).Gloss().Padding(0, 1)}
	return table.New().Border(lipgloss.RoundedBorder()).BorderStyle(t.Faint.Gloss()).Row("G", "R", "I", "L", "L", "E").
		StyleFunc(func(_, col int) lipgloss.Style { return inks[col%2] }).String()
}

// Unfinished lists the saves that this version can open, the latest first.
func Unfinished(games board.Games, player SaveStore) []store.Save {
	return slices.DeleteFunc(player.Unfinished(), func(save store.Save) bool { return games.Find(save.Game) == nil })
}

// loadSaves reads the saves, and the positions of the first few.
func loadSaves(games board.Games, player SaveStore, pictured int) tea.Cmd {
	return screen.Load("saves", func(context.Context) ([]shownSave, error) {
		var saves []shownSave
		for i, save := range Unfinished(games, player) {
			shown := shownSave{Save: save, game: games.Find(save.Game)}
			if i < pictured {
				// A save that cannot be read has no picture, and says why when it is opened.
				record, _, _ := player.Resume(save)
				shown.position = positionOf(shown.game, record)
			}
			saves = append(saves, shown)
		}
		return saves, nil
	})
}
