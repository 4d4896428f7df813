// Package nonogram is the nonogram's board, with its gallery and its course.
package nonogram

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/editor"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/picker"
	"grille/ui/internal/screen"
)

const id = "nonogram"

// MaxSide is the most rows or columns that the board plays.
const MaxSide = 200

// The sources of a new puzzle.
const (
	pictures = "pictures"
	albums   = "albums"
	// Endless asks for a puzzle by its size and its level.
	Endless = "endless"
)

// Packs name the first pictures by their size, in the order of [levels.PicturePacks].
var Packs = []string{"5x5", "10x10", "15x15", "20x20", "25x25"}

var (
	crossSetting = option.Switch{Area: id, Name: "cross"}
	flagSetting  = option.Switch{Area: id, Name: "flag", Default: true}
)

// Game is the nonogram's line in the catalog.
var Game = &board.Game{
	Rules:    match.Rules{ID: id, Letter: 'N', Open: nonogram.Open, Undo: true},
	Options:  func(f *option.Form) { readOptions(f) },
	Settings: []option.Setting{crossSetting, flagSetting, paint.SymbolSetting},
	Deal:     deal, Adopt: adopt, Dailies: []board.Daily{{Options: daily}}, Preview: preview,
	NewBoard: newBoard, Commands: commands().All, AutoSolve: true,
	Pages: []board.Page{
		{Label: "nonogram.page.gallery", Open: newGallery},
		picker.Page(id, id, readFile),
		{Label: "nonogram.page.editor", Local: true, Open: func(env *screen.Env, stored board.Progress) screen.Page {
			return editor.Resume(env, stored, PlayOwn)
		}},
	},
	Technique: words.Technique, Course: &board.Course{Topics: topics, Lesson: lesson, Drill: drill}, Analyse: analyse,
}

// choices are the options of a new game.
type choices struct {
	source, pack, album string
	// picture, if set, is the one to play, whatever the rest.
	picture string
	size    board.Size
	level   nonogram.Level
	colours int
}

func readOptions(f *option.Form) (c choices) {
	// A deal records its picture beside its source, and the next game must not ask for it again.
	dealt := f.Has("source")
	named := f.Has("picture") && !dealt
	c.source = option.Ask(f, option.Of[string]{Name: "source", Offer: sourcesFor(f), Use: option.If(!named, option.Unused), Label: option.Never})
	use := func(source string) option.Use { return option.If(c.source == source && !named, option.Unused) }
	c.pack = option.Ask(f, option.Of[string]{Name: "pack", Offer: Packs, Use: use(pictures)})
	c.album = option.Ask(f, albumOption(use(albums)))
	sizes := []board.Size{{Width: 5, Height: 5}, {Width: 10, Height: 10}, {Width: 15, Height: 10}, {Width: 15, Height: 15}, {Width: 20, Height: 15}}
	for _, side := range []int{20, 25, 30, 50, 100} {
		if side <= 25 || !f.AtTable {
			sizes = append(sizes, board.Size{Width: side, Height: side})
		}
	}
	size := option.Of[board.Size]{Name: "size", Offer: sizes, Default: sizes[1], Use: use(Endless), Parse: parseSize}
	colours := option.Of[int]{Name: "colours", Offer: []int{1, 2, 3, 4, 5, 6}, Use: use(Endless), Label: option.IfUnusual, Parse: parseColours, Word: wordColours}
	if f.AtTable {
		size.Parse = nil
	}
	c.size = option.Ask(f, size)
	c.level = option.Ask(f, option.Of[nonogram.Level]{Name: "level", Offer: nonogram.Levels(), Use: use(Endless)})
	const cellsPerColour = 12
	most := max(c.size.Width*c.size.Height/cellsPerColour, 1)
	colours.Offer = colours.Offer[:min(most, len(colours.Offer))]
	if c.colours = option.Ask(f, colours); c.colours > most {
		f.Refuse(&game.Error{Code: nonogram.CannotColour, Details: map[string]string{
			"width": strconv.Itoa(c.size.Width), "height": strconv.Itoa(c.size.Height), "limit": strconv.Itoa(most),
		}})
	}
	picture := option.Of[string]{Name: "picture", Use: option.FlagOnly, Parse: parsePicture, Word: wordPicture}
	if dealt {
		picture.Use, picture.Label, picture.Parse = option.Fact, option.Never, option.Text
	}
	if c.picture = option.Ask(f, picture); dealt {
		c.picture = ""
	}
	option.Ask(f, option.Of[string]{Name: "number", Use: option.Fact, Parse: option.Text, Word: func(l i18n.Lang, n string) string {
		return l.T("nonogram.picture", "n", n)
	}})
	option.Ask(f, option.Of[string]{Name: "title", Use: option.Fact, Parse: option.Text})
	return c
}

// sourcesFor lets an option that belongs to one source imply it.
func sourcesFor(f *option.Form) []string {
	switch {
	case f.AtTable:
		return []string{Endless}
	case f.Has("source"):
	case f.Has("size", "level", "colours"):
		return []string{Endless}
	case f.Has("album"):
		return []string{albums}
	case f.Has("pack"):
		return []string{pictures}
	}
	return []string{pictures, albums, Endless}
}

// albumOption lists the themes only when they are in use, so that no other start reads them.
func albumOption(use option.Use) option.Of[string] {
	o := option.Of[string]{Name: "album", Use: use, Parse: option.Text}
	if use == option.Unused {
		return o
	}
	themes := levels.Albums()[1:]
	for _, album := range themes {
		o.Offer = append(o.Offer, album.ID())
	}
	o.Parse, o.Word = nil, func(l i18n.Lang, id string) string { return themes[slices.Index(o.Offer, id)].Name(string(l)) }
	return o
}

func parseSize(text string) (board.Size, error) {
	size, ok := board.ParseSize(text)
	if !ok {
		return size, strconv.ErrSyntax
	}
	return size, nonogram.CanGenerate(size.Width, size.Height)
}

func parseColours(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if n < 1 || n > nonogram.MaxColours {
		return n, cmp.Or(err, strconv.ErrRange)
	}
	return n, nil
}

func wordColours(l i18n.Lang, n int) string { return l.N("nonogram.colours", n) }

func parsePicture(id string) (string, error) {
	if _, found := levels.PictureByID(id); !found {
		return id, errors.ErrUnsupported
	}
	return id, nil
}

// wordPicture says what kind of picture an id names, but not what it shows.
func wordPicture(l i18n.Lang, id string) string {
	picture, found := levels.PictureByID(id)
	if !found {
		return ""
	}
	return sizeOf(picture).Label() + " · " + wordColours(l, picture.Colours()) + " · " + l.T("nonogram.option.level."+string(picture.Level()))
}

func daily(day time.Time, _ i18n.Lang) match.Options {
	if picture, found := levels.DailyPicture(day); found {
		return match.Options{"picture": picture.ID()}
	}
	choice := [...][2]string{
		time.Monday: {"10x10", "easy"}, time.Tuesday: {"15x10", "easy"}, time.Wednesday: {"15x10", "medium"},
		time.Thursday: {"15x15", "medium"}, time.Friday: {"15x15", "hard"}, time.Saturday: {"20x15", "hard"},
		time.Sunday: {"20x15", "expert"},
	}[day.Weekday()]
	return match.Options{"source": Endless, "size": choice[0], "level": choice[1]}
}
