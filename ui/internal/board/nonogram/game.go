// Package nonogram is the nonogram's board, with its gallery, tutorial and drills.
package nonogram

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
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

func deal(ctx context.Context, r board.Request) (board.Deal, error) {
	if r.Options["source"] != Endless {
		return pictureDeal(nextPicture(r)), nil
	}
	size, _ := board.ParseSize(r.Options["size"]) // Generate refuses what is left at 0
	level := r.Options["level"]
	p, err := nonogram.Generate(ctx, nonogram.Recipe{Width: size.Width, Height: size.Height, Level: nonogram.Level(level), Seed: r.Seed})
	if err != nil {
		return board.Deal{}, err
	}
	return board.Deal{
		State: nonogram.NewState(p), Mode: size.String() + "/" + level,
		Options: match.Options{"source": Endless, "size": size.String(), "level": level},
	}, nil
}

func tagOf(picture *levels.Picture) string { return "picture/" + picture.ID() }

// nextPicture returns the first unsolved picture from the chosen pack on. When
// there is none, or the puzzle is shared, the seed picks one of that pack.
func nextPicture(r board.Request) (pack []*levels.Picture, index int) {
	packs := levels.PicturePacks()
	packs = packs[max(slices.IndexFunc(packs, func(p *levels.PicturePack) bool { return packName(p) == r.Options["pack"] }), 0):]
	unsolved := func(picture *levels.Picture) bool {
		_, solved := r.Solved[tagOf(picture)]
		return r.Solved != nil && !solved
	}
	for _, p := range packs {
		if index := slices.IndexFunc(p.Pictures(), unsolved); index >= 0 {
			return p.Pictures(), index
		}
	}
	pack = packs[0].Pictures()
	return pack, int(r.Seed % uint64(len(pack)))
}

func packName(pack *levels.PicturePack) string {
	return board.SizeOf(pack.Pictures()[0].Solution()).String()
}

func pictureDeal(pack []*levels.Picture, index int) board.Deal {
	picture := pack[index]
	size := board.SizeOf(picture.Solution()).String()
	return board.Deal{
		State: nonogram.NewState(picture.Puzzle()), Mode: size + "/" + pictures, Tag: tagOf(picture),
		Options: match.Options{"source": pictures, "pack": size, "picture": picture.ID(), "number": strconv.Itoa(index + 1)},
	}
}

// FromPuzzle returns the deal of a player's own puzzle.
func FromPuzzle(p *nonogram.Puzzle) board.Deal {
	return board.Deal{State: nonogram.NewState(p), Options: match.Options{"size": board.SizeOf(p).String(), "title": i18n.Plain(p.Title())}}
}

// Check refuses a puzzle that is too large to play, blank, or plainly impossible.
func Check(ctx context.Context, p *nonogram.Puzzle) error {
	if max(p.Width(), p.Height()) > MaxSide {
		return &game.Error{Code: "too-large-to-play", Details: map[string]string{"size": board.SizeOf(p).String(), "limit": strconv.Itoa(MaxSide)}}
	}
	state := nonogram.NewState(p)
	if state.Outcome().Over {
		return &game.Error{Code: "nothing-to-fill"}
	}
	_, err := mistakesInTime(ctx, state)
	return err
}

// readFile takes a file's first puzzle, as the command does.
func readFile(ctx context.Context, _ string, r io.Reader) (func(board.Launcher), error) {
	p, err := nonogram.Read(r)
	if err != nil {
		return nil, err
	}
	return func(l board.Launcher) { l.Start(FromPuzzle(p)) }, Check(ctx, p)
}

func adopt(ctx context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	packed := state.Puzzle()
	for _, pack := range levels.PicturePacks() {
		for index, picture := range pack.Pictures() {
			if bytes.Equal(nonogram.NewState(picture.Puzzle()).Puzzle(), packed) {
				return pictureDeal(pack.Pictures(), index), nil
			}
		}
	}
	p := state.(*nonogram.State).Clues()
	return FromPuzzle(p), Check(ctx, p)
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
