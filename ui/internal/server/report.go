package server

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"text/tabwriter"

	"grille/ui/internal/app/lobby"
	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/history"
	"grille/ui/internal/i18n"
	"grille/ui/internal/play"
	"grille/ui/internal/store"
)

// A report is a command that prints and exits. As JSON, it is one object a line.
type report struct {
	server *Server
	player *store.Player
	lang   i18n.Lang
	out    io.Writer
	request
}

// reports are those commands, by name.
var reports = map[string]func(report) error{
	"who": report.who, "top": report.top, "history": report.history,
	"export": func(r report) error { return r.player.Export(r.out) },
}

// printRows writes rows as JSON, or each as its line of a table.
func printRows[T any](r report, rows []T, line func(T) string) error {
	table, encoder := tabwriter.NewWriter(r.out, 0, 0, 2, ' ', 0), json.NewEncoder(r.out)
	for _, row := range rows {
		if !r.json {
			fmt.Fprintln(table, line(row))
		} else if err := encoder.Encode(row); err != nil {
			return err
		}
	}
	return table.Flush()
}

func (r report) who() error {
	type person struct {
		Name  string `json:"name"`
		Guest bool   `json:"guest"`
		Bot   bool   `json:"bot"`
		// Game is what they are playing, and Table where, if it is public.
		Game  string `json:"game"`
		Table string `json:"table"`
	}
	var people []person
	for _, p := range r.server.hall.Listing().People {
		people = append(people, person{p.Name, p.Guest, p.Bot, p.Game, p.Code})
	}
	if len(people) == 0 && !r.json {
		fmt.Fprintln(r.out, r.lang.T("serve.nobody"))
	}
	return printRows(r, people, func(p person) string {
		name := chat.Name(p.Name, p.Bot)
		if p.Guest {
			name += " " + r.lang.T("serve.guest")
		}
		if p.Game == "" {
			return name + "\t" + r.lang.T("lobby.title")
		}
		return name + "\t" + r.server.config.Games.Find(p.Game).Name(r.lang) + " " + p.Table
	})
}

func (r report) top() error {
	type leader struct {
		Game        string `json:"game"`
		Kind        string `json:"kind"`
		Rank        int    `json:"rank"`
		Name        string `json:"name"`
		Bot         bool   `json:"bot"`
		Rating      int    `json:"rating"`
		Provisional bool   `json:"provisional"`
		Games       int    `json:"games"`
	}
	gameID := ""
	if r.route.Game != nil {
		gameID = r.route.Game.ID
	}
	boards, err := r.server.hall.Top(gameID, lobby.MostLeaders)
	if err != nil {
		return err
	}
	if len(boards) == 0 && !r.json {
		fmt.Fprintln(r.out, r.lang.T("lobby.top.none"))
	}
	for _, b := range boards {
		id, _ := club.SplitKind(b.Kind)
		var leaders []leader
		for i, l := range b.Leaders {
			leaders = append(leaders, leader{id, b.Kind, i + 1, l.Name, l.Bot, l.Shown(), l.Provisional(), l.Games})
		}
		if !r.json {
			fmt.Fprintln(r.out, lobby.KindName(r.lang, r.server.config.Games, b.Kind, b.Options))
		}
		if err := printRows(r, leaders, func(l leader) string {
			return "  " + strconv.Itoa(l.Rank) + ".\t" + chat.Name(l.Name, l.Bot) + "\t" + play.Rating(l.Rating, l.Provisional) + "\t" + r.lang.N("serve.games", l.Games)
		}); err != nil {
			return err
		}
	}
	return nil
}

func (r report) history() error {
	games, err := history.Read(r.server.config.Games, r.player)
	if g := r.route.Game; g != nil {
		games = slices.DeleteFunc(games, func(past history.Game) bool { return past.Game != g.ID })
	}
	switch {
	case err != nil:
		return err
	case r.json:
		return printRows(r, games, nil)
	case len(games) == 0:
		fmt.Fprintln(r.out, r.lang.T("store.history.none"))
	}
	history.Print(r.out, r.lang, r.player.Now().Location(), games)
	return nil
}
