package ui_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/game/morpion"
	"grille/game/nonogram"
	"grille/game/sudoku"
	"grille/ui/internal/admin"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// Each folder of testdata/formats holds a database that was made by playing,
// and what it means. Neither is ever changed: a new format adds a folder.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob("testdata/formats/*")
	if len(folders) == 0 {
		t.Fatal("no format to open")
	}
	for _, folder := range folders {
		home := t.TempDir()
		if err := os.CopyFS(home, os.DirFS(folder)); err != nil {
			t.Fatal(err)
		}
		want, _ := os.ReadFile(filepath.Join(folder, "contents.txt"))
		if got := contentsOf(t, home); got != string(want) {
			t.Errorf("%s holds\n%s\nwant\n%s", folder, got, want)
		}
		term := start(t, home, "resume")
		term.expect("? help")
		term.send(ctrlC)
		if status := term.wait(); status != 0 || strings.Contains(term.sent(), "Not saved") {
			t.Errorf("%s resumes with status %d:\n%s", folder, status, term.screen())
		}
	}
}

func contentsOf(t *testing.T, home string) string {
	db := store.Open(home, time.Now)
	defer db.Close()
	player := db.Player(store.Local)
	var b strings.Builder
	fmt.Fprintln(&b, "theme", player.Setting("ui.theme"))
	results, err := player.Results()
	for _, r := range results {
		fmt.Fprintln(&b, "result", r.Game, r.Mode, r.Day, r.Elapsed, r.Score, r.Outcome, r.Assisted)
	}
	rooms, roomErr := db.Rooms()
	if err != nil || roomErr != nil {
		t.Fatal(err, roomErr)
	}
	for _, save := range player.Unfinished() {
		record, _, err := player.Resume(save)
		if err != nil {
			t.Fatal(err)
		}
		describeRecord(t, &b, record)
	}
	describeHistory(t, &b, player)
	for _, room := range rooms {
		record := room.Matches[0]
		record.Game, record.Puzzle, record.Options = room.Game, room.Puzzle, room.Options
		record.Clock = match.TimeControl{Base: time.Duration(room.Clock) * time.Millisecond, Increment: time.Duration(room.Increment) * time.Millisecond}
		for _, sitter := range room.Sitters {
			record.Players = append(record.Players, sitter.Player)
			fmt.Fprintf(&b, "\nroom %s seats %s, who chose the name %q", room.Code, sitter.Name, db.Player(sitter.ID).Name())
		}
		describeRecord(t, &b, record)
		for _, sitter := range room.Sitters {
			describeHistory(t, &b, db.Player(sitter.ID))
		}
	}
	describeClub(t, &b, db)
	return b.String()
}

// describeClub gives the tournaments with their players' accounts, and the host's sanctions.
func describeClub(t *testing.T, b *strings.Builder, db *store.Store) {
	tournaments, err := db.Tournaments()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range tournaments {
		fmt.Fprintln(b, "\ntournament", c.Format, "of", c.Owner.Name, "at", c.Game, c.Clock, "rated", c.Rated, "over", c.Over)
		for _, g := range c.Games {
			fmt.Fprintln(b, "players", g.Players, "score", g.Points)
		}
		for _, entrant := range c.Entrants {
			describeAccount(t, b, db, db.Player(entrant.ID))
		}
	}
	for _, s := range admin.OpenBook(func() admin.Pages { return db.Player(admin.BookID) }).Sanctions() {
		fmt.Fprintf(b, "%s of %s %q by %s: %s\n", s.Kind, s.Target, s.Name, s.By, s.Reason)
	}
}

func describeAccount(t *testing.T, b *strings.Builder, db *store.Store, player *store.Player) {
	curves, err := player.Ratings()
	keys, keysErr := player.Keys()
	if err != nil || keysErr != nil {
		t.Fatal(err, keysErr)
	}
	for _, curve := range curves {
		r := curve.Latest()
		fmt.Fprintln(b, player.Name(), "is rated", r.Shown(), "provisional", r.Provisional(), "after", r.Games, "in", curve.Kind)
	}
	for _, key := range keys {
		fmt.Fprintln(b, key, "logs in as", db.PlayerOf(key).Name())
	}
}

func describeHistory(t *testing.T, b *strings.Builder, player *store.Player) {
	history, err := player.History()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range history {
		if r.Puzzle == nil {
			continue
		}
		record, err := player.Replay(r.ID)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(b, "\ngame %d, %s in seat %d after %d moves: %s, winner %d, score %d\n",
			r.ID, r.Outcome, r.Seat, r.Moves, record.End.Reason, record.End.Winner, record.End.Score)
		for _, entry := range record.Entries {
			fmt.Fprint(b, entry.Seat, " ", entry.At, " ", entry.Moves, ";")
		}
		describeRecord(t, b, record)
	}
}

func describeRecord(t *testing.T, b *strings.Builder, r match.Record) {
	g := catalog.Games().Find(r.Game)
	code := match.ShareCode(g.Letter, r.Puzzle)
	_, _, codeErr := menu.ReadCode(catalog.Games(), code)
	m, err := match.New(g.Rules, r, time.Now, nil)
	if err != nil || codeErr != nil {
		t.Fatal(err, codeErr)
	}
	fmt.Fprintf(b, "\n%s %s %q %q\n", r.Game, code, r.Mode, r.Tag)
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		fmt.Fprintf(b, "%s=%s ", name, r.Options[name])
	}
	fmt.Fprintln(b, "after", r.Cursor, "of", len(r.Entries), "in", r.Elapsed, "assisted", r.Assisted)
	for _, p := range r.Players {
		fmt.Fprintln(b, "player", p.Number, "computer", p.Computer, "wins", p.Wins)
	}
	for _, hint := range r.Hints {
		fmt.Fprintln(b, "hint", hint.Technique, hint.Stage, hint.Entry)
	}
	view := m.Seat().View()
	if r.Clock.Timed() {
		fmt.Fprintln(b, "clock", r.Clock, "leaves", view.TimeLeft(0), view.TimeLeft(1))
	}
	describeState(b, view.State)
}

func describeState(b *strings.Builder, state game.State) {
	switch s := state.(type) {
	case *sudoku.State:
		b.WriteString(sudoku.NewRecord(s.Givens(), s.Position(), s.Notes).SadMan())
	case *nonogram.State:
		for row := range s.Clues().Height() {
			for col := range s.Clues().Width() {
				fmt.Fprint(b, s.Mark(game.Cell{Row: row, Col: col}))
			}
			fmt.Fprintln(b, " ", s.Clues().Row(row), s.Clues().Column(row))
		}
	case *boggle.State:
		fmt.Fprintln(b, s.Board().Notation(s.Rules().Language), s.Score(), "points in", s.Seconds(), "s")
	case *morpion.State:
		fmt.Fprintln(b, s)
	}
}
