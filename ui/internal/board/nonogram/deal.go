package nonogram

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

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
	if p.Palette() != nil {
		return &game.Error{Code: "colour-on-board"}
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
