// Package app is the root Bubble Tea model. It holds a stack of pages, routes
// each key to the top one, carries out what pages ask for, and draws the title
// and the help line round the top page's view.
package app

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Config is who is playing, and on what.
type Config struct {
	Player *store.Player
	Games  board.Games
	// Getenv reads the environment of the player's terminal.
	Getenv func(string) string
	// Overrides outrank the stored settings until the player changes those.
	Overrides Overrides
	// Remote is set for a player over SSH, and Plain for line mode.
	Remote, Plain bool
	Now           func() time.Time
	// Admit, if set, is asked before any engine work. It may wait, shorten the
	// context or refuse; release is called when the work is over.
	Admit func(context.Context) (admitted context.Context, release func(), err error)
	// MayStart, if set, may refuse a new game played alone. It is asked off the loop.
	MayStart func() error
	// Bulletins, if set, are a server's words to the player.
	Bulletins <-chan Bulletin
	// Cautious pauses play for as long as nothing can be saved.
	Cautious bool
}

// Model is one player at one terminal. One server process holds many.
type Model struct {
	config   Config
	ctx      context.Context
	env      *screen.Env
	settings *settings
	terminal terminal
	stack    []*layer
	// shown is the page that was last told so.
	shown *layer
	input input
	// view is the latest frame, and drawn its text with its areas. stale is set once it is out of date.
	view  tea.View
	drawn string
	stale bool
	help  drawnHelp
	// requests are the pages' commands still to run, and effects those for Bubble Tea.
	requests            []request
	effects             []tea.Cmd
	trouble             store.Trouble
	bulletin            *Bulletin
	suspended, quitting bool
}

// New returns a model with no page yet. Its jobs end with ctx.
func New(ctx context.Context, config Config) *Model {
	m := &Model{config: config, ctx: ctx, terminal: guessTerminal(config.Getenv), view: tea.View{AltScreen: true}}
	m.settings = newSettings(config)
	m.env = &screen.Env{Settings: m.settings, Remote: config.Remote, Plain: config.Plain, Now: config.Now}
	m.restyle()
	return m
}

// Env returns what the model's pages are made with.
func (m *Model) Env() *screen.Env { return m.env }

// Start names what is on show at first: pages to push, a game to launch. It runs at Init.
func (m *Model) Start(cmds ...tea.Cmd) { m.ask(nil, tea.Batch(cmds...)) }

// SetSize gives the terminal's size before the program starts, so that no page begins in a window too small for it.
func (m *Model) SetSize(width, height int) {
	m.terminal.resize(width, height)
	m.restyle()
}

// Init asks the terminal about itself without waiting: one that never answers keeps the first guess.
func (m *Model) Init() tea.Cmd {
	if !m.config.Plain {
		m.effects = append(m.effects, tea.RequestBackgroundColor, m.probeWidth())
	}
	m.watchTrouble()
	m.awaitBulletin()
	return m.settle()
}

// Update routes an event.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		m.receive(msg)
	case typed:
		m.route(msg.Msg)
	case finished:
		m.finish(msg)
	case Bulletin:
		m.bulletin, m.stale = &msg, true
		m.awaitBulletin()
	case bulletinOver:
		m.bulletin, m.stale = nil, true
		m.awaitBulletin()
	case troubleChanged:
		m.watchTrouble()
	case tea.ResumeMsg:
		m.suspended = false
	default:
		if m.terminal.update(msg) {
			m.restyle()
		}
	}
	return m, m.settle()
}

// Send returns the message that gives the top page a command or a line, as line mode does.
func Send(msg tea.Msg) tea.Msg { return typed{msg} }

type typed struct{ tea.Msg }

type troubleChanged struct{}

// watchTrouble notes why nothing is being saved, if so, and waits for that to change.
func (m *Model) watchTrouble() {
	changed, done := m.config.Player.TroubleChanged(), m.ctx.Done()
	m.trouble, m.stale = m.config.Player.Trouble(), true
	m.effects = append(m.effects, func() tea.Msg {
		select {
		case <-changed:
			return troubleChanged{}
		case <-done:
			return nil
		}
	})
}

// Close closes every page, which saves it. Call it once the program has stopped, for any reason.
func (m *Model) Close() {
	m.closeFrom(0)
	m.settle() // for what a page stores as it closes
}
