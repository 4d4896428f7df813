package menu

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// SaveStore is the part of a player's store that holds unfinished games.
type SaveStore interface {
	Unfinished() []store.Save
	Resume(store.Save) (match.Record, *store.Slot, error)
	Discard(store.Save)
}

// A shownSave has its position, if that was read.
type shownSave struct {
	store.Save
	game     *board.Game
	position game.State
}

func (s shownSave) item(env *screen.Env) widget.Item {
	label := s.game.Name(env.Lang) + " · " + play.Describe(env.Lang, s.game, s.Record)
	item := widget.Item{
		Label: label, Loose: true, Value: i18n.Clock(s.Elapsed), Choose: board.Resume(s.Save), Action: "key.play",
		About: play.Describe(env.Lang, s.game, s.Record) + "\n" + env.T("ui.played", "time", i18n.Clock(s.Elapsed)) + " · " + s.Updated.Format(time.DateOnly),
	}
	if s.position != nil {
		item.Preview = Preview(env, s.game, s.Options, s.position)
	}
	return item
}

// picturedSaves bounds the games that are replayed to draw their list.
const picturedSaves = 50

// savesPage lists the unfinished games.
type savesPage struct {
	deletingMenu
	games board.Games
	store SaveStore
	saves []shownSave
}

func newSaves(env *screen.Env, games board.Games, player SaveStore) savesPage {
	return savesPage{deletingMenu: newDeletingMenu(env), games: games, store: player}
}

func (savesPage) Init() tea.Cmd         { return nil }
func (p savesPage) Title() screen.Title { return screen.Title{Name: p.env.T("ui.menu.saves")} }

func (p savesPage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	cmd := p.update(msg)
	switch msg := msg.(type) {
	case screen.Shown, screen.Done[discarded]:
		cmd = loadSaves(p.games, p.store, picturedSaves)
	case screen.Done[[]shownSave]:
		if p.saves = msg.Value; len(p.saves) == 0 {
			cmd = screen.Pop
		}
	case deletion:
		player, save := p.store, p.saves[p.Index()].Save
		cmd = screen.Load("discard", func(context.Context) (discarded, error) {
			player.Discard(save)
			return discarded{}, nil
		})
	}
	items := make([]widget.Item, len(p.saves))
	for i, save := range p.saves {
		items[i] = save.item(p.env)
	}
	p.Fill(items)
	return p, cmd
}

type discarded struct{}
