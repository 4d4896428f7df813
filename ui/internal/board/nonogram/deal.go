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
	if picture, found := levels.FindPicture(c.picture); found {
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
	p, err := nonogram.Generate(ctx, recipe)
	if err != nil {
		return d, err
	}
	d.State = nonogram.NewState(p)
	return d, nil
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
