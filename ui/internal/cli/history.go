package cli

import (
	"fmt"
	"slices"
	"strconv"
	"text/tabwriter"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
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
			games, err := readHistory(db.Player(store.Local))
			if db.Unreadable() {
				return env.Usage("store.no-history") // WithStore names the database and the cause
			}
			if err != nil {
				return err
			}
			if len(args) > 0 {
				if games = slices.DeleteFunc(games, func(g pastGame) bool { return strconv.FormatInt(g.ID, 10) != args[0] }); len(games) == 0 {
					return &game.Error{Code: store.NoSuchGame}
				}
			}
			return env.One(func(r *verb.Reply) {
				if !*asJSON {
					printHistory(env, r, games)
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

// A pastGame has no code and no moves if it was played before they were kept.
type pastGame struct {
	ID       int64         `json:"id"`
	Game     string        `json:"game"`
	Finished time.Time     `json:"finished"`
	Outcome  store.Outcome `json:"outcome"`
	Code     *string       `json:"code"`
	Moves    []game.Move   `json:"moves"`
}

func readHistory(player *store.Player) ([]pastGame, error) {
	results, err := player.History()
	games := make([]pastGame, len(results))
	for i, r := range results {
		past := &games[i]
		*past = pastGame{ID: r.ID, Game: r.Game, Finished: r.Finished.UTC().Truncate(time.Second), Outcome: r.Outcome}
		g := catalog.Games().Find(r.Game)
		if g == nil || r.Puzzle == nil {
			continue
		}
		record, err := player.Replay(r.ID)
		if err != nil {
			return nil, err
		}
		past.Code, past.Moves = new(match.ShareCode(g.Letter, r.Puzzle)), append([]game.Move{}, record.Moves()...)
	}
	return games, err
}

func printHistory(env *verb.Env, r *verb.Reply, games []pastGame) {
	if len(games) == 0 {
		env.Warn(env.T("store.history.none"))
	}
	table := tabwriter.NewWriter(r, 0, 0, 2, ' ', 0)
	for _, g := range games {
		replay := env.T("store.history.no-replay")
		if g.Code != nil {
			replay = env.N("store.history.moves", len(g.Moves)) + "\t" + *g.Code
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", g.ID, i18n.Plain(g.Game), g.Finished.Local().Format("2006-01-02 15:04"),
			env.T("store.outcome."+i18n.Plain(string(g.Outcome))), replay)
	}
	table.Flush()
}
