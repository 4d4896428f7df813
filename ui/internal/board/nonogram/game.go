// Package nonogram is the nonogram's board, with its gallery, tutorial and drills.
package nonogram

import (
	"strings"
	"time"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/board/picker"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

const id = "nonogram"

// MaxSide is the most rows or columns that the board plays.
const MaxSide = 200

// The sources of a new puzzle.
const (
	pictures = "pictures"
	// Endless asks for a generated puzzle.
	Endless = "endless"
)

var (
	sourceOption = screen.Option{Area: id, Name: "source", Values: []string{pictures, Endless}}
	packOption   = screen.Option{Area: id, Name: "pack", Values: []string{"5x5", "10x10", "15x15", "20x20", "25x25"}}
	sizeOption   = screen.Option{Area: id, Name: "size", Default: "10x10", Values: []string{
		"5x5", "10x10", "15x10", "15x15", "20x15", "20x20", "25x25", "30x30", "50x50", "100x100",
	}}
	// LevelOption is the level of a generated puzzle.
	LevelOption = screen.Option{Area: id, Name: "level", Values: []string{"easy", "medium", "hard", "expert"}}

	crossSetting = screen.Option{Area: id, Name: "cross", Values: []string{"off", "on"}}
	flagSetting  = screen.Option{Area: id, Name: "flag", Values: []string{"on", "off"}}
)

// Game is the nonogram's line in the catalog.
var Game = &board.Game{
	Rules: match.Rules{ID: id, Letter: 'N', Open: nonogram.Open, Undo: true},
	Options: func(chosen match.Options) []screen.Option {
		if chosen["source"] == Endless {
			return []screen.Option{sourceOption, sizeOption, LevelOption}
		}
		return []screen.Option{sourceOption, packOption}
	},
	AtTable:  map[string][]string{"source": {Endless}, "size": sizeOption.Values[:7]},
	Settings: []screen.Option{crossSetting, flagSetting},
	Deal:     deal, Adopt: adopt, Daily: daily, Describe: describe, Preview: preview,
	NewBoard: newBoard, AutoSolve: true,
	Pages: []board.Page{
		{Label: "nonogram.page.gallery", Open: newGallery},
		{Label: "nonogram.page.tutorial", Open: newTutorial},
		{Label: "nonogram.page.drills", Open: newDrills},
		picker.Page(id, id, readFile),
		{Label: "nonogram.page.editor", Local: true, Open: ResumeEditor},
	},
	Technique: words.Technique, Drill: newDrill,
}

func daily(day time.Weekday, _ i18n.Lang) match.Options {
	choice := [...][2]string{
		time.Monday: {"10x10", "easy"}, time.Tuesday: {"15x10", "easy"}, time.Wednesday: {"15x10", "medium"},
		time.Thursday: {"15x15", "medium"}, time.Friday: {"15x15", "hard"}, time.Saturday: {"20x15", "hard"},
		time.Sunday: {"20x15", "expert"},
	}[day]
	return match.Options{"source": Endless, "size": choice[0], "level": choice[1]}
}

func describe(l i18n.Lang, o match.Options) string {
	size, detail := o["size"], o["title"]
	switch {
	case o["source"] == Endless:
		detail = LevelOption.Word(l, o["level"])
	case o["number"] != "":
		size, detail = o["pack"], l.T("nonogram.picture", "n", o["number"])
	case o["source"] == pictures:
		size, detail = o["pack"], sourceOption.Word(l, pictures)
	}
	return strings.TrimSuffix(strings.ReplaceAll(size, "x", "×")+" · "+detail, " · ")
}

func preview(s *screen.Session, c screen.Canvas) {
	rows := []string{
		"         2       3",
		"         2   1   1",
		"     2 4 1 8 6 8 1 4 2",
		"   ╭──────────────────╮",
		"  5│ ✕ ✕██████████ ✕ ✕│",
		"3 3│ ✕██████ ✕██████ ✕│",
		"2 6│████ ✕████████████│",
		"6 2│████████████ ✕████│",
		"  7│ ✕██████████████ ✕│",
		"  3│ · · · ·██ · · · ·│",
		"  3│ · · · ·██ · · · ·│",
		"  5│ · · · ·██ · · · ·│",
		"   ╰──────────────────╯",
	}
	t := s.Theme
	c = c.Centre(screen.Width(rows[len(rows)-1]), len(rows))
	for y, row := range rows {
		for x, glyph := range []rune(row) {
			style := t.Faint
			if glyph == '█' {
				style = t.Accent
			} else if glyph < '·' {
				style = t.Text
			}
			c.Set(x, y, glyph, style)
		}
	}
}
