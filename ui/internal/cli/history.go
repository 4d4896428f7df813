package cli

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/history"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

func historyCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "history [ID]", Short: "store.history", Args: env.Args(0, 1)}
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 && !*asJSON {
			return reviewGame(env, cmd, args[0])
		}
		return env.WithStore(func(db *store.Store) error {
			games, err := history.Read(env.Games, db.Player(store.Local))
			if db.Unreadable() {
				return env.Usage("store.no-history") // WithStore names the database and the cause
			}
			if err != nil {
				return err
			}
			if len(args) > 0 {
				if games = slices.DeleteFunc(games, func(g history.Game) bool { return strconv.FormatInt(g.ID, 10) != args[0] }); len(games) == 0 {
					return &game.Error{Code: store.NoSuchGame}
				}
			}
			return env.One(func(r *verb.Reply) {
				if !*asJSON {
					if history.Print(r, env.Lang, time.Local, games); len(games) == 0 {
						env.Warn(env.T("store.history.none"))
					}
					return
				}
				for _, g := range games {
					verb.Encode(r, g)
				}
			})
		})
	}
	return cmd
}

func reviewGame(env *verb.Env, cmd *cobra.Command, given string) error {
	return env.Interface(cmd, func(s *screen.Env, player *store.Player) (tea.Cmd, error) {
		id, _ := strconv.ParseInt(given, 10, 64) // no game has the id 0
		record, err := player.Replay(id)
		if err == nil && catalog.Games().Find(record.Game) == nil {
			err = &game.Error{Code: game.BadPuzzle}
		}
		return tea.Batch(screen.Push(menu.NewHistory(s, catalog.Games(), player)), screen.Tell(board.Review{Record: record})), err
	})
}
