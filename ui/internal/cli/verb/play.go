package verb

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// DataFolder returns where saves, statistics, settings and the host key are kept.
func (e *Env) DataFolder() string {
	if home := e.Getenv("GRILLE_HOME"); home != "" {
		return home
	}
	return filepath.Join(xdg.DataHome, "grille")
}

// WithStore opens the database for some work. It says afterwards if anything could not be saved.
func (e *Env) WithStore(work func(*store.Store) error) error {
	db := store.Open(e.DataFolder(), time.Now)
	defer func() {
		if db.Close(); db.Trouble() != "" {
			e.Warn(e.T("error.at", "place", db.Path(), "cause", e.T("ui.not-saved."+string(db.Trouble()))))
		}
		if db.Trouble() == store.Damaged {
			e.Warn(e.T("store.remedy"))
		}
	}()
	return work(db)
}

// UntilSignal returns a context that ends on Ctrl+C, SIGTERM or a closed terminal.
func UntilSignal(ctx context.Context) (context.Context, context.CancelFunc) {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	}
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// NewSession returns the session of the player at this keyboard.
func (e *Env) NewSession(ctx context.Context, db *store.Store) *screen.Session {
	return screen.NewSession(ctx, screen.Config{
		Player: db.Player(store.Local), Getenv: e.Getenv, Overrides: e.Overrides, Now: time.Now,
	})
}

// Show runs a session on the terminal until the player quits.
func (e *Env) Show(ctx context.Context, s *screen.Session) error {
	if !IsTerminal(e.Out) {
		return e.Usage("cli.no-terminal")
	}
	in := e.In
	if in == os.Stdin {
		in = nil // a puzzle may have been piped in: the keys are then read from the terminal
	}
	err := app.Run(ctx, s, in, e.Out)
	if opening := (*fs.PathError)(nil); errors.As(err, &opening) && opening.Op == "open" {
		return e.Usage("cli.no-terminal") // there is a screen, but no keyboard
	}
	return err
}

// Interface opens the menu, lets start open pages over it, and runs until the player quits.
func (e *Env) Interface(cmd *cobra.Command, start func(*screen.Session) error) error {
	ctx, stop := UntilSignal(cmd.Context())
	defer stop()
	return e.WithStore(func(db *store.Store) error {
		s := e.NewSession(ctx, db)
		s.Push(app.NewMenu(s))
		if err := start(s); err != nil {
			return err
		}
		return e.Show(ctx, s)
	})
}

// Play is Interface for a game: start is given its launcher.
func (e *Env) Play(cmd *cobra.Command, g *board.Game, start func(board.Launcher)) error {
	return e.Interface(cmd, func(s *screen.Session) error {
		start(play.NewLauncher(s, g))
		return nil
	})
}

// Deal plays a new game with some options, and with the command's --seed if it was given.
func (e *Env) Deal(cmd *cobra.Command, g *board.Game, options match.Options) error {
	return e.Interface(cmd, func(s *screen.Session) error {
		if seed, _ := cmd.Flags().GetUint64("seed"); cmd.Flags().Changed("seed") {
			play.NewLauncher(s, g).DealSeeded(options, seed)
		} else {
			play.NewLauncher(s, g).Deal(options)
		}
		return nil
	})
}

// Given returns the named flags that were given, as options.
func Given(cmd *cobra.Command, names ...string) match.Options {
	options := match.Options{}
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			options[name] = cmd.Flag(name).Value.String()
		}
	}
	return options
}

// GameCommand returns the command of a game that has none of its own: a flag for each option.
func (e *Env) GameCommand(g *board.Game) *cobra.Command {
	cmd := &cobra.Command{Use: g.ID, Short: g.ID + ".about", Args: e.Args(0, 0)}
	var names []string
	for _, option := range g.Options(g.Defaults(nil)) {
		Choice(cmd, option.Name, "", option.Values, g.ID+".option."+option.Name)
		names = append(names, option.Name)
	}
	Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return e.Deal(cmd, g, Given(cmd, names...)) }
	return cmd
}
