package nonogram

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"slices"

	"grille/game"
	"grille/game/nonogram/internal/format"
)

const pngSignature = "\x89PNG"

// Read returns the first puzzle of a file. See [ReadAll].
func Read(r io.Reader) (puzzle *Puzzle, err error) {
	for puzzle, err = range ReadAll(r) {
		break
	}
	return puzzle, err
}

// ReadAll yields each puzzle of a file, or in its place the reason it cannot
// be read; it yields at least once. The format is recognised by the content:
// .non, .nin, .mk, .cwd, .g, webpbn XML, Tatham ids, a tournament set, JSON, a
// puzz.link address, a picture typed in # and dots or in bits, or a small PNG at
// one cell a pixel. Triangular puzzles are refused.
func ReadAll(r io.Reader) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		file := bufio.NewReader(r)
		if start, err := file.Peek(len(pngSignature)); err != nil && !errors.Is(err, io.EOF) {
			yield(nil, err)
			return
		} else if string(start) == pngSignature {
			yield(readPixelArt(file))
			return
		}
		for draft, err := range format.Read(file) {
			var puzzle *Puzzle
			if err == nil {
				puzzle, err = fromDraft(draft)
			}
			// A fault of the whole puzzle must still say which one, in a collection.
			var coded *game.Error
			if errors.As(err, &coded) && coded.Line == 0 {
				coded.Line = draft.Line
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}

func fromDraft(d format.Draft) (puzzle *Puzzle, err error) {
	palette := paletteOf(d.Palette)
	goal, goalErr := goalOf(d.Goal, palette)
	if d.Rows == nil && d.Columns == nil {
		if goalErr != nil {
			return nil, goalErr
		}
		puzzle = goal.Puzzle()
	} else {
		clues := slices.Concat(d.Rows, d.Columns)
		blocks := make([][]Block, len(clues))
		for i, clue := range clues {
			blocks[i] = blocksOf(clue.Blocks, nil)
			for j, colour := range clue.Colours {
				blocks[i][j].Colour = colour
			}
		}
		source := func(clue int) int { return clues[clue].Line }
		if puzzle, err = newPuzzle(palette, blocks[:len(d.Rows)], blocks[len(d.Rows):], source); err != nil {
			return nil, err
		}
		if goalErr == nil && puzzle.SolvedBy(goal) {
			puzzle.goal = goal
		}
	}
	puzzle.title, puzzle.author = d.Title, d.Author
	return puzzle, nil
}

func paletteOf(swatches []format.Swatch) (palette []Colour) {
	for _, s := range swatches {
		palette = append(palette, Colour(s))
	}
	return palette
}

func goalOf(rows [][]uint8, palette []Colour) (*Picture, error) {
	width := 0
	for _, row := range rows {
		if width = len(rows[0]); len(row) != width {
			return nil, fault(format.RaggedPicture, 0, "got", itoa(len(row)), "want", itoa(width))
		}
	}
	return NewColourPicture(width, len(rows), palette, func(row, col int) int { return int(rows[row][col]) })
}
