package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// folderCommand returns a command that works on the data folder's files, and prints what it did.
func folderCommand(env *verb.Env, use string, files int, work func(folder string, args []string) ([]string, error)) *cobra.Command {
	cmd := &cobra.Command{Use: use, Args: argsWithNoURL(env, files)}
	cmd.Short, cmd.Long = "store."+cmd.Name(), "store."+cmd.Name()+".long"
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		// A signal half-way would leave a draft behind.
		_, stop := verb.UntilSignal(context.Background())
		defer stop()
		if files > 0 && (args[0] == "" || args[0] == "-") {
			return env.Usage("store.needs-file")
		}
		lines, err := work(env.DataFolder(), args)
		if err != nil {
			return env.InFile("store", "", err)
		}
		return env.One(func(r *verb.Reply) {
			for _, line := range lines {
				fmt.Fprintln(r, i18n.Plain(line))
			}
		})
	}
	return cmd
}

func backupCommand(env *verb.Env) *cobra.Command {
	return folderCommand(env, "backup FILE", 1, func(folder string, args []string) ([]string, error) {
		if databaseURL(env, "") != "" {
			return nil, &game.Error{Code: "use-pg-dump"}
		}
		withKey, err := store.Backup(folder, args[0])
		if withKey {
			return []string{env.T("store.backup.done-with-key", "file", args[0])}, err
		}
		return []string{env.T("store.backup.done", "file", args[0])}, err
	})
}

func restoreCommand(env *verb.Env) *cobra.Command {
	var database string
	cmd := folderCommand(env, "restore FILE", 1, func(folder string, args []string) ([]string, error) {
		if url := databaseURL(env, database); url != "" {
			name, err := store.MoveIn(url, args[0])
			return []string{env.T("store.restore.done", "file", args[0], "folder", name)}, err
		}
		aside, err := store.Restore(folder, args[0])
		lines := []string{env.T("store.restore.done", "file", args[0], "folder", folder)}
		if aside != "" {
			lines = append(lines, env.T("store.restore.aside", "folder", aside))
		}
		return lines, err
	})
	cmd.Flags().StringVar(&database, "database", "", "store.flag.database")
	return cmd
}

// argsWithNoURL refuses a database's URL among a command's arguments, since any other error would quote its password.
func argsWithNoURL(env *verb.Env, count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if slices.ContainsFunc(args, isDatabaseURL) {
			return env.Usage("store.url-needs-flag")
		}
		return env.Args(count, count)(cmd, args)
	}
}

func isDatabaseURL(text string) bool {
	return strings.Contains(text, "postgres://") || strings.Contains(text, "postgresql://")
}

// databaseURL returns the PostgreSQL database to use, or "". The variable is not the flag's default, which help would print.
func databaseURL(env *verb.Env, flag string) string {
	return cmp.Or(flag, env.Getenv("GRILLE_DATABASE"))
}

func repairCommand(env *verb.Env) *cobra.Command {
	return folderCommand(env, "repair", 0, func(folder string, _ []string) ([]string, error) {
		s, err := store.Salvage(folder)
		if s.Aside == "" {
			return []string{env.T("store.repair.sound")}, err
		}
		return []string{
			env.T("store.repair.done", "saves", env.N("store.repair.saves", s.Saves), "results", env.N("store.repair.results", s.Results)),
			env.T("store.repair.aside", "folder", s.Aside),
		}, err
	})
}
