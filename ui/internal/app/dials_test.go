package app_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

func TestATickingFrameIsTheOneThatWouldBeDrawn(t *testing.T) {
	t.Parallel()
	for game, options := range map[string]match.Options{"sudoku": {"size": "4"}, "nonogram": {}, "morpion": {"opponent": "human", "clock": "10+0"}} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			var seconds atomic.Int64
			now := func() time.Time { return apptest.Epoch.Add(time.Duration(seconds.Load()) * time.Second) }
			db := store.Open(t.TempDir(), now)
			defer db.Close()
			root := app.New(t.Context(), app.Config{Player: db.Player(store.Local), Games: catalog.Games(), Now: now, Getenv: func(string) string { return "" }})
			defer root.Close()
			results := make(chan tea.Msg, 100)

			run := func(cmd tea.Cmd) {
				if cmd != nil {
					go func() { results <- cmd() }()
				}
			}
			root.SetSize(80, 24)
			root.Start(screen.Tell(board.Launch{Game: game, Options: options, Seed: new(uint64(1))}))
			run(root.Init())
			for checked := 0; checked < 2; {
				msg := <-results
				if batch, ok := msg.(tea.BatchMsg); ok {
					for _, cmd := range batch {
						run(cmd)
					}
					continue
				}
				before, ticking := root.View().Content, root.Ticking(msg)
				if before != "" && seconds.Add(1) > 50 {
					t.Fatalf("no tick can be done without on:\n%s", before)
				}
				_, cmd := root.Update(msg)
				if run(cmd); ticking == nil {
					continue
				}
				readings, _ := ticking.Read()
				if readings == nil {
					continue
				}
				if frame := strings.Join(ticking.Lines(readings), "\n"); frame == root.View().Content {
					checked++
				} else {
					t.Fatalf("ticking:\n%s\ndrawn:\n%s", frame, root.View().Content)
				}
			}
		})
	}
}
