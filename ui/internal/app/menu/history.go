package menu

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// HistoryStore is the part of a player's store that holds finished games.
type HistoryStore interface {
	History() ([]store.Result, error)
	Replay(id int64) (match.Record, error)
	Delete(id int64)
}

// History lists the finished games by kind and date.
type History struct {
	deletingMenu
	games   board.Games
	store   HistoryStore
	results []store.Result
	// kind is the index of the game on show, from 1, or 0 for all. first is the first result listed.
	kind, first int
	// listed has the result of each item, or nil for a date.
	listed []*store.Result
	// pictured is the last position of the game under the cursor, once it is read.
	pictured pictured
}

type pictured struct {
	id       int64
	position game.State
}

// batch is how many games are listed at once, so that a long history costs no more than a short one.
const batch = 200

// NewHistory returns the history.
func NewHistory(env *screen.Env, games board.Games, player HistoryStore) History {
	return History{deletingMenu: newDeletingMenu(env), games: games, store: player}
}

// Init implements [screen.Page].
func (History) Init() tea.Cmd { return nil }

// older lists another batch of games.
type older struct{ first int }

// Update implements [screen.Page].
func (h History) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	own, _ := historyCommands().Run(&h, msg)
	cmd, player := tea.Batch(own, h.update(msg)), h.store
	switch msg := msg.(type) {
	case screen.Shown:
		cmd = screen.Load("history", func(context.Context) ([]store.Result, error) { return player.History() })
	case screen.Done[[]store.Result]:
		h.results = slices.DeleteFunc(msg.Value, func(r store.Result) bool { return h.games.Find(r.Game) == nil })
		if msg.Err != nil {
			h.Notice = widget.Fault(h.env, "ui", msg.Err)
		}
	case screen.Done[match.Record]:
		if cmd = screen.Tell(board.Review{Record: msg.Value}); msg.Err != nil {
			cmd = screen.Tell(widget.Fault(h.env, "ui", msg.Err))
		}
	case screen.Done[pictured]:
		h.pictured = msg.Value
	case older:
		h.first = msg.first
		h.Select(0)
	case deletion:
		id := h.listed[h.Index()].ID
		player.Delete(id)
		h.results = slices.DeleteFunc(slices.Clone(h.results), func(r store.Result) bool { return r.ID == id })
	}
	h.fill()
	cmd = tea.Batch(cmd, h.picture())
	return h, cmd
}

// picture reads the game under the cursor, if that is new.
func (h *History) picture() tea.Cmd {
	if len(h.listed) == 0 || h.env.Plain {
		return nil
	}
	result, player := h.listed[h.Index()], h.store
	if result == nil || result.ID == h.pictured.id {
		return nil
	}
	h.pictured = pictured{id: result.ID}
	g := h.games.Find(result.Game)
	return screen.Load("picture", func(context.Context) (pictured, error) {
		record, err := player.Replay(result.ID)
		return pictured{result.ID, positionOf(g, record)}, err
	})
}

func (h *History) fill() {
	env := h.env
	var items []widget.Item
	h.listed = nil
	add := func(item widget.Item, result *store.Result) {
		items, h.listed = append(items, item), append(h.listed, result)
	}
	count, day := 0, ""
	for i := range h.results {
		result := &h.results[i]
		if h.kind > 0 && result.Game != h.games[h.kind-1].ID {
			continue
		}
		if count++; count <= h.first {
			continue
		}
		if count > h.first+batch {
			add(widget.Item{Label: env.T("ui.history.older"), Choose: screen.Tell(older{h.first + batch})}, nil)
			break
		}
		if date, _ := daily.Parse(result.Day); result.Day != day {
			add(widget.Item{Label: env.Sentence(env.LongDate(date.Time()))}, nil)
		}
		day = result.Day
		add(h.item(result), result)
	}
	tabs := []string{env.T("ui.history.all")}
	for _, g := range h.games {
		tabs = append(tabs, g.Name(env.Lang))
	}
	h.Header, h.Empty = widget.Tabs(env, "history.kind", tabs, h.kind, max(min(env.Width/2-4, 54), 34)), env.T("ui.history.none")
	h.Fill(items)
}

func (h *History) item(result *store.Result) widget.Item {
	env, g, player := h.env, h.games.Find(result.Game), h.store
	label := g.Name(env.Lang) + " · " + play.Describe(env.Lang, g, match.Record{Options: result.Options, Tag: result.Tag})
	figure, moves := daily.Figure(env.Lang, g, *result), env.N("store.history.moves", result.Moves)
	if result.Outcome != store.Finished {
		figure = env.T("store.outcome." + string(result.Outcome))
	}
	if result.Puzzle == nil {
		moves = env.T("store.history.no-replay")
	}
	item := widget.Item{
		Label: label, Loose: true, Value: figure, Action: "key.review",
		About:  label + "\n" + result.Finished.In(env.Now().Location()).Format(time.DateOnly+" 15:04") + " · " + figure + " · " + moves,
		Choose: screen.Load("replay", func(context.Context) (match.Record, error) { return player.Replay(result.ID) }),
	}
	if h.pictured.id == result.ID && h.pictured.position != nil {
		item.Preview = Preview(env, g, result.Options, h.pictured.position)
	}
	return item
}

func historyCommands() command.Table[History] {
	return command.Table[History]{{
		ID: "history.kind", Keys: widget.TabKeys, Family: "←→", Label: "ui.history.kind", In: command.HelpLine,
		When: func(h *History) bool { return !h.asking },
		With: func(h *History, key string) tea.Cmd {
			h.kind, h.first = widget.Tab(key, h.kind, len(h.games)+1), 0
			h.Select(0)
			return nil
		},
	}}
}

// Commands implements [screen.Page].
func (h History) Commands() []command.Command {
	commands := h.deletingMenu.Commands()
	if len(h.listed) > 0 && h.listed[h.Index()] == nil {
		commands = h.Menu.Commands()
	}
	return append(commands, historyCommands().Open(&h)...)
}

// Title implements [screen.Page].
func (h History) Title() screen.Title {
	return screen.Title{Name: h.env.T("ui.menu.history"), About: h.env.T("ui.menu.history.about")}
}
