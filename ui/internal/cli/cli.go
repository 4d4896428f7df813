// Package cli is grille's command line.
package cli

import (
	"io"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/ui/internal/app"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/narrow"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/zone"
)

// Run runs a command line, and returns its exit status.
func Run(args []string, in io.Reader, out, errs io.Writer) int {
	time.Local = zone.Named(narrow.Getenv("TZ"))
	getenv := i18n.WithSystemLocale(narrow.Getenv)
	env := &verb.Env{Lang: languageOf(args, getenv), Games: catalog.Games(), In: in, Out: out, Err: errs, Getenv: getenv}
	if strayURL(args) {
		env.Fail("store", env.Usage("store.url-needs-flag"))
		return env.Status()
	}
	root := newRoot(env)
	root.SetArgs(append([]string{}, args...)) // nil would make Cobra read os.Args
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		root.InitDefaultHelpCmd()
		localise(env, root)
	}
	if cmd, err := root.ExecuteC(); err != nil {
		for cmd.HasParent() && cmd.Parent() != root {
			cmd = cmd.Parent()
		}
		env.Fail(cmd.Name(), err)
	}
	return env.Status()
}

// languageOf looks for --lang ahead of the parser, whose own errors need wording.
func languageOf(args []string, getenv func(string) string) i18n.Lang {
	lang := i18n.Detect(getenv)
	for i, arg := range args {
		value, found := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value, found = args[i+1], true
		}
		if chosen := i18n.Lang(strings.ToLower(value)); found && (chosen == i18n.English || chosen == i18n.French) {
			lang = chosen
		}
	}
	return lang
}

func newRoot(env *verb.Env) *cobra.Command {
	root := &cobra.Command{
		Use: "grille", Short: "ui.tagline", Long: "cli.long", Args: env.Args(0, 0),
		SilenceErrors: true, SilenceUsage: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return env.Play(cmd, nil)
		},
	}
	root.SetIn(env.In)
	root.SetOut(env.Out)
	root.SetErr(env.Err)
	addCommonFlags(env, root)
	addHelp(env, root)
	addVersion(root)
	for _, g := range catalog.Games() {
		root.AddCommand(gameCommand(env, g))
		for _, alias := range g.Aliases {
			root.AddCommand(env.AliasCommand(g, alias))
		}
	}
	root.AddCommand(resumeCommand(env))
	root.AddCommand(openCommand(env))
	root.AddCommand(serveCommand(env), hostCommand(env))
	root.AddCommand(dailyCommand(env), statsCommand(env), historyCommand(env), printCommand(env))
	root.AddCommand(backupCommand(env), restoreCommand(env), repairCommand(env))
	root.AddCommand(completionCommand(env, root), manCommand(env, root))
	return root
}

func addCommonFlags(env *verb.Env, root *cobra.Command) {
	lang := &verb.Choices{Values: []string{string(i18n.English), string(i18n.French)}}
	theme := &verb.Choices{Values: screen.ThemeSetting.Values}
	flags := root.PersistentFlags()
	flags.Var(lang, "lang", "cli.flag.lang")
	flags.Var(theme, "theme", "cli.flag.theme")
	flags.BoolVar(&env.ASCII, "ascii", false, "cli.flag.ascii")
	flags.BoolVar(&env.Plain, "plain", false, "cli.flag.plain")
	root.PersistentPreRun = func(*cobra.Command, []string) {
		env.Overrides = app.Overrides{Lang: i18n.Lang(lang.Value), Theme: theme.Value, ASCII: env.ASCII}
		env.Plain = env.Plain || env.Getenv("TERM") == "dumb"
	}
}

func resumeCommand(env *verb.Env) *cobra.Command {
	return &cobra.Command{
		Use: "resume", Short: "cli.resume", Args: env.Args(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return env.Interface(cmd, func(_ *screen.Env, player *store.Player) (tea.Cmd, error) {
				saves := menu.Unfinished(env.Games, player)
				if len(saves) == 0 {
					return nil, env.Usage("cli.nothing-to-resume")
				}
				return board.Resume(saves[0]), nil
			})
		},
	}
}

func openCommand(env *verb.Env) *cobra.Command {
	return &cobra.Command{
		Use: "open CODE", Short: "cli.open", Args: env.Args(1, 1<<16),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, state, err := menu.ReadCode(env.Games, strings.Join(args, " "))
			if err != nil {
				return err
			}
			return env.Interface(cmd, func(s *screen.Env, _ *store.Player) (tea.Cmd, error) {
				return menu.PlayShared(s.Lang, g, state), nil
			})
		},
	}
}

// checkGame refuses a first argument that is not one of the command's games.
func checkGame(env *verb.Env, cmd *cobra.Command, args []string) error {
	if len(args) > 0 && !slices.Contains(cmd.ValidArgs, args[0]) {
		return env.Usage("cli.bad-game", "value", args[0], "choices", env.Or(cmd.ValidArgs))
	}
	return nil
}
