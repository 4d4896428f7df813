// Package screen is what every page is made of: the player's session, a canvas
// to draw on, background jobs, and a few widgets.
package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
	"grille/ui/internal/theme"
)

// A Config is who is playing, and on what.
type Config struct {
	Player *store.Player
	// Getenv reads the environment of the player's terminal.
	Getenv func(string) string
	// Overrides are settings from the command line. They outrank the stored
	// ones until the player changes those.
	Overrides map[string]string
	// Remote is set for a player over SSH, who must never reach a file.
	Remote bool
	Now    func() time.Time
	// Admit, if set, is asked before any engine work. It may wait, shorten the
	// context or refuse; release is called when the work is over.
	Admit func(context.Context) (admitted context.Context, release func(), err error)
}

// A Session is one player at one terminal: language, theme, store and the
// stack of open pages. Only the interface's loop may use it.
type Session struct {
	i18n.Lang
	Theme theme.Theme
	Config

	ctx           context.Context
	width, height int
	dark          bool
	// backgroundKnown is false while dark is a guess: some terminals never tell.
	backgroundKnown bool
	depth           theme.Depth
	stack           []*layer
	// acting is the layer whose code is running, which owns any job it starts.
	acting  *layer
	shown   *layer
	working int
	quit    bool
	cmds    []tea.Cmd
	sheet   sheet
}

// NewSession returns a session with no page yet. Its jobs end with ctx.
func NewSession(ctx context.Context, config Config) *Session {
	s := &Session{Config: config, ctx: ctx, width: 80, height: 24, depth: theme.Colours256}
	s.dark, s.backgroundKnown = !lightByEnvironment(config.Getenv), config.Getenv("COLORFGBG") != ""
	s.restyle()
	return s
}

// Do has Bubble Tea run a command.
func (s *Session) Do(cmd tea.Cmd) { s.cmds = append(s.cmds, cmd) }

// Copy puts text on the player's clipboard, through the terminal, so it works over SSH too.
func (s *Session) Copy(text string) { s.Do(tea.SetClipboard(text)) }

// Bell rings the terminal's bell, unless the player has silenced it.
func (s *Session) Bell() {
	if s.Setting(BellSetting) == "on" {
		s.Do(tea.Raw("\a"))
	}
}

// Quit ends the program.
func (s *Session) Quit() {
	s.quit = true
	s.Do(tea.Quit)
}

// Size returns the size of the terminal.
func (s *Session) Size() (width, height int) { return s.width, s.height }
