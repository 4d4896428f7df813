package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// folderCommand returns a command that works on the data folder's files, and prints what it did.
func folderCommand(env *verb.Env, use string, files int, work func(folder string, args []string) ([]string, error)) *cobra.Command {
	cmd := &cobra.Command{Use: use, Args: env.Args(files, files)}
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

// strayURL reports whether a database's URL is anywhere but after --database. An error about it would quote its password.
func strayURL(args []string) bool {
	for i, arg := range args {
		isURL := strings.Contains(arg, "postgres://") || strings.Contains(arg, "postgresql://")
		if isURL && !strings.HasPrefix(arg, "--database=") && (i == 0 || args[i-1] != "--database") {
			return true
		}
	}
	return false
}

// databaseURL returns the PostgreSQL database to use, or "". The variable is not the flag's default, which help would print.
func databaseURL(env *verb.Env, flag string) string {
	return cmp.Or(flag, env.Getenv("GRILLE_DATABASE"))
}

func repairCommand(env *verb.Env) *cobra.Command {
	return folderCommand(env, "repair", 0, func(folder string, _ []string) ([]string, error) {
		s, err := store.Salvage(folder)
		return menu.Repaired(env.Lang, s), err
	})
}
