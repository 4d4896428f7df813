package cli

import (
	"fmt"
	"slices"
	"text/tabwriter"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/ui/internal/app/statspage"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/daily"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/stats"
	"grille/ui/internal/store"
)

func statsCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "stats", Short: "cli.stats", Args: env.Args(0, 0)}
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !*asJSON && verb.IsTerminal(env.Out) && !env.Plain {
			return env.Interface(cmd, func(s *screen.Env, player *store.Player) (tea.Cmd, error) {
				return screen.Push(statspage.New(s, catalog.Games(), player)), nil
			})
		}
		return env.WithStore(func(db *store.Store) error {
			results, err := db.Player(store.Local).Results()
			if db.Unreadable() {
				return env.Usage("cli.no-stats") // WithStore names the database and the cause
			}
			if err != nil {
				return err
			}
			return env.One(func(r *verb.Reply) {
				if *asJSON {
					verb.Encode(r, exportOf(results))
				} else {
					printStats(env, r, stats.Summarise(results))
				}
			})
		})
	}
	return cmd
}

func printStats(env *verb.Env, r *verb.Reply, summary stats.Summary) {
	fmt.Fprintln(r, env.N("stats.games", summary.Games)+", "+env.N("stats.days", len(summary.Days)))
	table := tabwriter.NewWriter(r, 0, 0, 2, ' ', 0)
	for _, g := range catalog.Games() {
		for _, mode := range summary.ModesOf(g) {
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", g.Name(env.Lang), mode.Name(env.Lang, g), env.N("stats.games", mode.Played), mode.Record(env.Lang, g))
		}
	}
	table.Flush()
}

type statsExport struct {
	Games      int                     `json:"games"`
	Seconds    float64                 `json:"seconds"`
	Days       map[string]int          `json:"days"`
	Streaks    map[string]streakExport `json:"streaks"`
	Modes      []modeExport            `json:"modes"`
	Techniques []techniqueExport       `json:"techniques"`
	Results    []resultExport          `json:"results"`
}

type streakExport struct {
	Current int `json:"current"`
	Longest int `json:"longest"`
}

type modeExport struct {
	Game        string   `json:"game"`
	Mode        string   `json:"mode"`
	Played      int      `json:"played"`
	Assisted    int      `json:"assisted"`
	Won         int      `json:"won"`
	Drawn       int      `json:"drawn"`
	Lost        int      `json:"lost"`
	BestSeconds *float64 `json:"best_seconds"`
	BestScore   *int     `json:"best_score"`
}

type techniqueExport struct {
	Game      string `json:"game"`
	Technique string `json:"technique"`
	Hints     int    `json:"hints"`
}

type resultExport struct {
	Game     string        `json:"game"`
	Mode     string        `json:"mode"`
	Options  match.Options `json:"options"`
	Tag      string        `json:"tag"`
	Finished string        `json:"finished"`
	Day      string        `json:"day"`
	Seconds  float64       `json:"seconds"`
	Score    int           `json:"score"`
	Outcome  store.Outcome `json:"outcome"`
	Assisted bool          `json:"assisted"`
	Hints    []string      `json:"hints"`
}

func exportOf(results []store.Result) statsExport {
	summary := stats.Summarise(results)
	export := statsExport{
		Games: summary.Games, Seconds: summary.Time.Seconds(), Days: map[string]int{}, Streaks: map[string]streakExport{},
		Modes: []modeExport{}, Techniques: []techniqueExport{}, Results: []resultExport{},
	}
	for date, games := range summary.Days {
		export.Days[date.String()] = games
	}
	for id, log := range summary.Dailies {
		current, longest := log.Streak(daily.DateOf(time.Now()))
		export.Streaks[id] = streakExport{current, longest}
	}
	for _, mode := range summary.Modes {
		export.Modes = append(export.Modes, exportMode(mode))
	}
	for _, t := range summary.Techniques {
		export.Techniques = append(export.Techniques, techniqueExport{t.Game, t.Code, t.Hints})
	}
	for _, r := range results {
		hints := []string{}
		for _, hint := range r.Hints {
			hints = append(hints, hint.Technique)
		}
		export.Results = append(export.Results, resultExport{
			r.Game, r.Mode, r.Options, r.Tag, r.Finished.UTC().Format(time.RFC3339), r.Day,
			r.Elapsed.Seconds(), r.Score, r.Outcome, r.Assisted, hints,
		})
	}
	return export
}

func exportMode(m *stats.Mode) modeExport {
	export := modeExport{Game: m.Game, Mode: m.Mode, Played: m.Played, Assisted: m.Assisted, Won: m.Won, Drawn: m.Drawn, Lost: m.Lost}
	switch g := catalog.Games().Find(m.Game); {
	case g == nil || !m.Ranked(g):
	case g.Score != nil:
		export.BestScore = new(slices.Max(m.Scores))
	default:
		export.BestSeconds = new(slices.Min(m.Times).Seconds())
	}
	return export
}
