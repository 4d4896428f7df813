package verb

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"grille/ui/internal/app"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/plain"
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

// Config returns that of the player at this keyboard.
func (e *Env) Config(db *store.Store) app.Config {
	return app.Config{Player: db.Player(store.Local), Games: e.Games, Getenv: e.Getenv, Overrides: e.Overrides, Plain: e.Plain, Now: time.Now}
}

// Show runs a model on the terminal, or in line mode, until the player quits.
func (e *Env) Show(ctx context.Context, root *app.Model) error {
	if e.Plain {
		return plain.Run(ctx, root, e.In, e.Out)
	}
	if !IsTerminal(e.Out) {
		return e.Usage("cli.no-terminal")
	}
	in := e.In
	if in == os.Stdin {
		in = nil // a puzzle may have been piped in: the keys are then read from the terminal
	}
	err := app.Run(ctx, root, in, e.Out)
	if opening := (*fs.PathError)(nil); errors.As(err, &opening) && opening.Op == "open" {
		return e.Usage("cli.no-terminal") // there is a screen, but no keyboard
	}
	return err
}

// Interface opens the menu, then what start returns over it, and runs until the player quits.
func (e *Env) Interface(cmd *cobra.Command, start func(*screen.Env, *store.Player) (tea.Cmd, error)) error {
	// A frame is all garbage, and little else is held: a few more megabytes spare most collections.
	debug.SetGCPercent(300)
	ctx, stop := UntilSignal(cmd.Context())
	defer stop()
	return e.WithStore(func(db *store.Store) error {
		config := e.Config(db)
		root := app.New(ctx, config)
		first, err := start(root.Env(), config.Player)
		if err != nil {
			return err
		}
		root.Start(screen.Push(menu.New(root.Env(), e.Games, config.Player)), first)
		return e.Show(ctx, root)
	})
}

// Play is Interface for a command that is known already, such as one that launches a game.
func (e *Env) Play(cmd *cobra.Command, first tea.Cmd) error {
	return e.Interface(cmd, func(*screen.Env, *store.Player) (tea.Cmd, error) { return first, nil })
}

// OptionFlags gives a command a flag for each of a game's options.
func (e *Env) OptionFlags(cmd *cobra.Command, g *board.Game) {
	option.AddFlags(cmd.Flags(), g.Read(g.Form(e.Lang, nil)).Fields)
}

// Deal plays a new game with some options, and with the command's --seed if it was given.
func (e *Env) Deal(cmd *cobra.Command, g *board.Game, options match.Options) error {
	if err := g.Read(g.Form(e.Lang, options)).Err; err != nil {
		return err
	}
	launch := board.Launch{Game: g.ID, Options: options}
	if cmd.Flags().Changed("seed") {
		launch.Seed = new(SeedOf(cmd))
	}
	return e.Play(cmd, screen.Tell(launch))
}

// AliasCommand returns the command that plays a game under another of its names.
func (e *Env) AliasCommand(g *board.Game, alias board.Alias) *cobra.Command {
	cmd := e.GameCommand(g)
	cmd.Use, cmd.Short = alias.Name, g.ID+".alias."+alias.Name
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := e.Deal(cmd, g, alias.With(option.Given(cmd.Flags()))); err != nil {
			return e.InFile(g.ID, "", err)
		}
		return nil
	}
	return cmd
}

// GameCommand returns the command that plays a game: a flag for each option, and --seed.
func (e *Env) GameCommand(g *board.Game) *cobra.Command {
	cmd := &cobra.Command{Use: g.ID, Short: g.ID + ".about", Args: e.Args(0, 0)}
	e.OptionFlags(cmd, g)
	Seed(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return e.Deal(cmd, g, option.Given(cmd.Flags())) }
	return cmd
}
