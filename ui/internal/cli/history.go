package cli

import (
	"fmt"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

func historyCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "history", Short: "store.history", Args: env.Args(0, 0)}
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return env.WithStore(func(db *store.Store) error {
			games, err := readHistory(db.Player(store.Local))
			if db.Unreadable() {
				return env.Usage("store.no-history") // WithStore names the database and the cause
			}
			if err != nil {
				return err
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
		g := catalog.Find(r.Game)
		if g == nil || r.Puzzle == nil {
			continue
		}
		record, err := player.Replay(r.ID)
		if err != nil {
			return nil, err
		}
		past.Code, past.Moves = new(match.ShareCode(g.Letter, r.Puzzle)), []game.Move{}
		for _, entry := range record.Entries[:record.Cursor] {
			past.Moves = append(past.Moves, entry.Moves...)
		}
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
