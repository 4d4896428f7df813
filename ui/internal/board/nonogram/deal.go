package nonogram

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

func deal(ctx context.Context, r board.Request) (board.Deal, error) {
	c := readOptions(r.Form)
	if c.picture != "" {
		picture, _ := levels.PictureByID(c.picture) // the form has checked it
		return pictureDeal(picture), nil
	}
	if c.source != Endless {
		return pictureDeal(nextPicture(c, r)), nil
	}
	d := board.Deal{Mode: c.size.String() + "/" + string(c.level), Options: match.Options{"source": Endless, "size": c.size.String(), "level": string(c.level)}}
	recipe := nonogram.Recipe{Width: c.size.Width, Height: c.size.Height, Level: c.level, Seed: r.Seed}
	if c.colours > 1 {
		recipe.Colours, d.Options["colours"], d.Mode = c.colours, strconv.Itoa(c.colours), d.Mode+"/"+strconv.Itoa(c.colours)
	}
	if picture := unseenPicture(c, r); picture != nil {
		d.State, d.Tag = nonogram.NewState(centred(picture.Solution(), c.size).Puzzle()), tagOf(picture)
		d.Options["picture"] = picture.ID()
		return d, nil
	}
	p, err := nonogram.Generate(ctx, recipe)
	if err != nil {
		return d, err
	}
	d.State = nonogram.NewState(p)
	return d, nil
}

// mostMargin is how many empty rows, or columns, a picture may be given to make up a size.
const mostMargin = 3

// unseenPicture returns one of the kind asked for that the player has not solved, if there is any. A shared puzzle is never one.
func unseenPicture(c choices, r board.Request) *levels.Picture {
	if r.Solved == nil {
		return nil
	}
	var unseen []*levels.Picture
	for _, album := range levels.Albums() {
		for _, picture := range album.Pictures() {
			size := sizeOf(picture)
			if _, solved := r.Solved[tagOf(picture)]; !solved && picture.Level() == c.level && picture.Colours() == c.colours &&
				size.Within(c.size) && max(c.size.Width-size.Width, c.size.Height-size.Height) <= mostMargin {
				unseen = append(unseen, picture)
			}
		}
	}
	if unseen == nil {
		return nil
	}
	return unseen[r.Seed%uint64(len(unseen))]
}

// centred returns a picture in the middle of a size that holds it.
func centred(p *nonogram.Picture, size board.Size) *nonogram.Picture {
	top, left, palette := (size.Height-p.Height())/2, (size.Width-p.Width())/2, p.Palette()
	if palette == nil {
		palette = []nonogram.Colour{{}}
	}
	framed, _ := nonogram.NewColourPicture(size.Width, size.Height, palette, func(row, col int) int { // its size and its colours are valid
		if !board.SizeOf(p).Contains(game.Cell{Row: row - top, Col: col - left}) {
			return 0
		}
		return p.Colour(row-top, col-left)
	})
	return framed
}

func tagOf(picture *levels.Picture) string { return "picture/" + picture.ID() }

func sizeOf(picture *levels.Picture) (size board.Size) {
	size.Width, size.Height = picture.Size()
	return size
}

// nextPicture returns the first unsolved picture from the chosen pack or album
// on. When there is none, or the puzzle is shared, the seed picks one of those chosen.
func nextPicture(c choices, r board.Request) *levels.Picture {
	var shelves [][]*levels.Picture
	for _, pack := range levels.PicturePacks()[slices.Index(Packs, c.pack):] {
		shelves = append(shelves, pack.Pictures())
	}
	for _, album := range levels.Albums()[1:] {
		if c.source == albums && album.ID() == c.album {
			shelves = nil
		}
		shelves = append(shelves, album.Pictures())
	}
	for _, picture := range slices.Concat(shelves...) {
		if _, solved := r.Solved[tagOf(picture)]; r.Solved != nil && !solved {
			return picture
		}
	}
	return shelves[0][r.Seed%uint64(len(shelves[0]))]
}

// placeOfPicture returns the options that name a picture's pack or album, and its number there.
func placeOfPicture(picture *levels.Picture) match.Options {
	for i, pack := range levels.PicturePacks() {
		if index := slices.Index(pack.Pictures(), picture); index >= 0 {
			return match.Options{"source": pictures, "pack": Packs[i], "picture": picture.ID(), "number": strconv.Itoa(index + 1)}
		}
	}
	all := levels.Albums()
	album := all[slices.IndexFunc(all, func(a *levels.Album) bool { return slices.Contains(a.Pictures(), picture) })]
	return match.Options{"source": albums, "album": album.ID(), "picture": picture.ID(), "number": strconv.Itoa(slices.Index(album.Pictures(), picture) + 1)}
}

func pictureDeal(picture *levels.Picture) board.Deal {
	d := board.Deal{State: nonogram.NewState(picture.Puzzle()), Tag: tagOf(picture), Options: placeOfPicture(picture)}
	if d.Mode = d.Options["pack"] + "/" + pictures; d.Options["source"] == albums {
		d.Mode = d.Options["album"] + "/" + albums
	}
	return d
}

// PlayOwn returns the command that plays a player's own puzzle.
func PlayOwn(p *nonogram.Puzzle) tea.Cmd { return board.Start(id, FromPuzzle(p)) }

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
func readFile(ctx context.Context, _ *screen.Env, _ string, r io.Reader) (tea.Cmd, error) {
	p, err := nonogram.Read(r)
	if err != nil {
		return nil, err
	}
	return PlayOwn(p), Check(ctx, p)
}

func adopt(ctx context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	packed, p := state.Puzzle(), state.(*nonogram.State).Clues()
	for _, album := range levels.Albums() {
		for _, picture := range album.Pictures() {
			if sizeOf(picture) == board.SizeOf(p) && bytes.Equal(nonogram.NewState(picture.Puzzle()).Puzzle(), packed) {
				return pictureDeal(picture), nil
			}
		}
	}
	return FromPuzzle(p), Check(ctx, p)
}
