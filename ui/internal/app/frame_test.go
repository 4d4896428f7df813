package app_test

import (
	"slices"
	"testing"
	"time"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// BenchmarkKeyToFrame sets a key and its frame at 120×40 beside a Lip Gloss table with as many cells as the board.
func BenchmarkKeyToFrame(b *testing.B) {
	for _, c := range []struct {
		game    string
		side    int
		options match.Options
		// setUp is pressed first, and keys in turn.
		setUp string
		keys  []string
	}{
		{"sudoku", 9, match.Options{"size": "9", "level": "hard"}, "N", []string{"right", "down"}},
		{"sudoku", 16, match.Options{"size": "16"}, "N", []string{"right", "down"}},
		{"nonogram", 10, match.Options{"size": "10x10"}, "", []string{"right", "down"}},
		{"nonogram", 25, match.Options{"size": "25x25"}, "", []string{"right", "down"}},
		{"boggle", 4, match.Options{"size": "4"}, "", []string{"e", "backspace"}},
		{"boggle", 5, match.Options{"size": "5"}, "", []string{"e", "backspace"}},
		{"morpion", 3, match.Options{"opponent": "human"}, "space", []string{"right", "down"}},
		{"morpion", 15, match.Options{"board": "15x15", "opponent": "human"}, "space", []string{"right", "down"}},
	} {
		b.Run(c.game+"/"+board.Size{Width: c.side, Height: c.side}.String(), func(b *testing.B) {
			term := apptest.New(b, i18n.English, catalog.Games()...)
			term.Resize(120, 40)
			term.Do(screen.Tell(board.Launch{Game: c.game, Options: c.options, Seed: new(uint64(1))}))
			term.Skip(5 * time.Second)
			term.Press(c.setUp)
			rows := slices.Repeat([][]string{slices.Repeat([]string{"5"}, c.side)}, c.side)
			cell := lipgloss.NewStyle().Foreground(lipgloss.Color("75")).Padding(0, 1)
			var ours, peer time.Duration
			for i := 0; b.Loop(); i++ {
				began := time.Now()
				term.Update(apptest.Key(c.keys[i%len(c.keys)]))
				term.View()
				between := time.Now()
				_ = table.New().BorderRow(true).StyleFunc(func(_, _ int) lipgloss.Style { return cell }).Rows(rows...).String()
				ours, peer = ours+between.Sub(began), peer+time.Since(between)
			}
			b.ReportMetric(ours.Seconds()*1e6/float64(b.N), "µs/key")
			b.ReportMetric(float64(ours)/float64(peer), "x-table")
		})
	}
}
