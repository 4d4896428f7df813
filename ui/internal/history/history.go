// Package history lists a player's finished games, as the history command prints them here and over SSH.
package history

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Game has no code and no moves if it was played before they were kept.
type Game struct {
	ID       int64         `json:"id"`
	Game     string        `json:"game"`
	Finished time.Time     `json:"finished"`
	Outcome  store.Outcome `json:"outcome"`
	Code     *string       `json:"code"`
	Moves    []game.Move   `json:"moves"`
}

// Read returns a player's games, the latest first.
func Read(known board.Games, player *store.Player) ([]Game, error) {
	results, err := player.History()
	games := make([]Game, len(results))
	for i, r := range results {
		past := &games[i]
		*past = Game{ID: r.ID, Game: r.Game, Finished: r.Finished.UTC().Truncate(time.Second), Outcome: r.Outcome}
		g := known.Find(r.Game)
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

// Print writes a line for each game, with its time in a zone.
func Print(w io.Writer, l i18n.Lang, zone *time.Location, games []Game) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, g := range games {
		replay := l.T("store.history.no-replay")
		if g.Code != nil {
			replay = l.N("store.history.moves", len(g.Moves)) + "\t" + *g.Code
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\n", g.ID, i18n.Plain(g.Game), g.Finished.In(zone).Format("2006-01-02 15:04"),
			l.T("store.outcome."+i18n.Plain(string(g.Outcome))), replay)
	}
	table.Flush()
}
