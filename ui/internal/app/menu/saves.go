package menu

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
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

// A deletingMenu asks before it tells its page, by a deletion, to delete the item under the cursor.
type deletingMenu struct {
	widget.Menu
	env    *screen.Env
	asking bool
}

type deletion struct{}

func newDeletingMenu(env *screen.Env) deletingMenu {
	return deletingMenu{Menu: widget.NewMenu(env), env: env}
}

func deletingCommands() command.Table[deletingMenu] {
	asking := func(m *deletingMenu) bool { return m.asking }
	answer := func(then tea.Cmd) func(*deletingMenu) tea.Cmd {
		return func(m *deletingMenu) tea.Cmd { m.asking = false; return then }
	}
	return command.Table[deletingMenu]{
		{ID: "question.yes", Keys: "enter y o", Label: "key.yes", In: command.HelpLine, When: asking, Run: answer(screen.Tell(deletion{}))},
		{ID: "question.no", Keys: "esc n", Label: "key.no", In: command.HelpLine, When: asking, Run: answer(nil)},
		{ID: "list.delete", Keys: "x delete backspace", Label: "key.delete", In: command.HelpLine,
			When: func(m *deletingMenu) bool { return !m.asking && m.Selected().Choose != nil },
			Run:  func(m *deletingMenu) tea.Cmd { m.asking = true; return widget.Say(m.env.T("ui.ask-delete")) }},
	}
}

func (m *deletingMenu) update(msg tea.Msg) (cmd tea.Cmd) {
	own, found := deletingCommands().Run(m, msg)
	if m.asking && !found && widget.IsInput(msg) {
		m.asking, m.Notice = false, widget.Notice{}
		return nil
	}
	m.Menu, cmd = m.Update(msg)
	return tea.Batch(cmd, own)
}

func (m deletingMenu) Commands() []command.Command {
	if m.asking {
		return deletingCommands().Open(&m)
	}
	return slices.Concat(m.Menu.Commands(), deletingCommands().Open(&m))
}
