package editor

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
)

const (
	maxSide     = 200
	blankSide   = 15
	importSide  = 20
	loadTimeout = 10 * time.Second
)

// A drawing is one state of a document.
type drawing struct {
	*nonogram.Picture
	title, author string
}

func (d drawing) puzzle() *nonogram.Puzzle {
	return d.Puzzle().WithTitle(d.title).WithAuthor(d.author)
}

// text returns the drawing as a .non file.
func (d drawing) text() string { return d.puzzle().Non() }

func (d drawing) at(cell game.Cell) int { return d.Colour(cell.Row, cell.Col) }

// filled counts the cells that are not empty.
func (d drawing) filled() int { return d.Width()*d.Height() - strings.Count(d.String(), ".") }

func (d drawing) isBlank() bool { return d.filled() == 0 }

// redrawn returns the drawing with other cells. The size must be a valid one.
func (d drawing) redrawn(size board.Size, colour func(row, col int) int) drawing {
	return d.repainted(size, d.palette(), colour)
}

func (d drawing) repainted(size board.Size, palette []nonogram.Colour, colour func(row, col int) int) drawing {
	d.Picture, _ = nonogram.NewColourPicture(size.Width, size.Height, palette, colour)
	return d
}

func blank() drawing {
	return drawing{}.repainted(board.Size{Width: blankSide, Height: blankSide}, []nonogram.Colour{{}}, func(int, int) int { return 0 })
}

// A Document is a drawing, and the file that it came from. The zero value is
// the drawing that has no name yet.
type Document struct {
	path string
	// saved is the drawing as the file holds it, if the file exists.
	saved drawing
}

// Load reads the picture of a puzzle file in any format, or of an image. A
// file that does not exist yet gives a blank document of that name.
func Load(ctx context.Context, path string) (Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Document{}, err
	}
	isImage := slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif"}, strings.ToLower(filepath.Ext(path)))
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) && !isImage {
		return Document{path: path}, nil
	} else if err != nil {
		return Document{}, err
	}
	defer file.Close()
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	doc := Document{path: path}
	if isImage {
		doc.saved, err = readImage(ctx, file)
	} else {
		doc.saved, err = readDrawing(ctx, file)
	}
	return doc, err
}

// readImage takes small pixel art as it is, and reduces any other image to black and white.
func readImage(ctx context.Context, file io.ReadSeeker) (d drawing, err error) {
	const largestPixelArt = 50
	if d, err = readDrawing(ctx, file); err == nil && max(d.Width(), d.Height()) <= largestPixelArt {
		return d, nil
	}
	if _, err = file.Seek(0, io.SeekStart); err != nil {
		return d, err
	}
	d.Picture, _, err = nonogram.FromImage(ctx, file, nonogram.ImageOptions{Width: importSide, Height: importSide, Fit: true, NoEnlarge: true})
	return d, err
}

// Read reads a piped puzzle. It is named after its content, so that each one
// has a draft of its own.
func Read(ctx context.Context, r io.Reader) (Document, error) {
	ctx, cancel := context.WithTimeout(ctx, loadTimeout)
	defer cancel()
	saved, err := readDrawing(ctx, r)
	if err != nil {
		return Document{}, err
	}
	name := fmt.Sprintf("nonogram-%08x", crc32.ChecksumIEEE([]byte(saved.String())))
	return Document{typedPath(name), saved}, nil
}

func readDrawing(ctx context.Context, r io.Reader) (drawing, error) {
	puzzle, err := nonogram.Read(r)
	if err != nil {
		return drawing{}, err
	}
	if err := checkSize(puzzle.Width(), puzzle.Height()); err != nil {
		return drawing{}, err
	}
	picture := puzzle.Goal()
	if picture == nil {
		picture = nonogram.Solve(ctx, puzzle, nonogram.Full).Solution
	}
	if picture == nil {
		if err := ctx.Err(); err != nil {
			return drawing{}, err
		}
		return drawing{}, &game.Error{Code: "no-picture"}
	}
	return drawing{picture, puzzle.Title(), puzzle.Author()}, nil
}

func checkSize(width, height int) error {
	if min(width, height) >= 1 && max(width, height) <= maxSide {
		return nil
	}
	return &game.Error{Code: nonogram.BadSize, Details: map[string]string{
		"width": strconv.Itoa(width), "height": strconv.Itoa(height), "limit": strconv.Itoa(maxSide),
	}}
}

// original is the drawing before any change.
func (d Document) original() drawing {
	if d.saved.Picture == nil {
		return blank()
	}
	return d.saved
}

// wouldLose reports whether writing to path would destroy something that the
// editor does not hold: another file, a change made elsewhere, or the notes
// and further puzzles of a file that another program wrote.
func (d Document) wouldLose(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	if path != d.path || d.saved.Picture == nil {
		return true
	}
	known := d.saved.text()
	found, _ := io.ReadAll(io.LimitReader(file, int64(len(known)+1)))
	return string(found) != known
}
