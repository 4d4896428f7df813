package levels

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"grille/game/nonogram"
)

// A file is a pack, and the packs come in the order of their file names. In a
// file, a blank line separates pictures, which go from the least effort to the
// most. Each is a line "id | English name | French name", then rows of # and .
//
//go:embed pictures/*.txt
var pictureFiles embed.FS

// A Picture is a nonogram level: a named drawing whose clues have no other
// solution, and which line logic alone finishes.
type Picture struct {
	id, english, french string
	solution            *nonogram.Picture
}

// ID returns what identifies the picture among all packs, in every release.
// It gives the subject away, so it is for storing rather than showing.
func (p *Picture) ID() string { return p.id }

// Name returns what the picture shows, in French for "fr" and otherwise in
// English.
func (p *Picture) Name(language string) string {
	if language == "fr" {
		return p.french
	}
	return p.english
}

// Puzzle returns the picture's clues, with no title to spoil them.
func (p *Picture) Puzzle() *nonogram.Puzzle { return p.solution.Puzzle() }

// Solution returns the drawing itself.
func (p *Picture) Solution() *nonogram.Picture { return p.solution }

// A PicturePack is a series of pictures of one size.
type PicturePack struct {
	pictures []*Picture
}

// Size returns the number of columns and rows of the pack's pictures.
func (p *PicturePack) Size() (width, height int) {
	first := p.pictures[0].solution
	return first.Width(), first.Height()
}

// Pictures returns the pack's pictures, easiest first. A later release may add
// or move some: remember a picture by its ID, not by its place.
func (p *PicturePack) Pictures() []*Picture { return slices.Clone(p.pictures) }

// PicturePacks returns every pack, smallest pictures first.
func PicturePacks() []*PicturePack { return slices.Clone(picturePacks()) }

// PictureByID returns the picture with this ID, if there is one.
func PictureByID(id string) (*Picture, bool) {
	for _, pack := range picturePacks() {
		for _, picture := range pack.pictures {
			if picture.id == id {
				return picture, true
			}
		}
	}
	return nil, false
}

var picturePacks = sync.OnceValue(func() []*PicturePack {
	packs, err := readPicturePacks(pictureFiles)
	if err != nil {
		panic(err) // The files are embedded, and the tests read them all.
	}
	return packs
})

func readPicturePacks(files fs.FS) ([]*PicturePack, error) {
	const folder = "pictures"
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return nil, err
	}
	var packs []*PicturePack
	for _, entry := range entries {
		content, err := fs.ReadFile(files, path.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		// Git may check the files out with CRLF.
		text := strings.TrimSpace(strings.ReplaceAll(string(content), "\r\n", "\n"))
		pack := &PicturePack{}
		for block := range strings.SplitSeq(text, "\n\n") {
			lines := strings.Split(block, "\n")
			picture, err := parsePicture(lines[0], lines[1:])
			if err != nil {
				return nil, fmt.Errorf("%s: picture %q: %w", entry.Name(), lines[0], err)
			}
			pack.pictures = append(pack.pictures, picture)
		}
		packs = append(packs, pack)
	}
	return packs, nil
}

func parsePicture(heading string, rows []string) (*Picture, error) {
	fields := strings.Split(heading, " | ")
	if len(fields) != 3 {
		return nil, fmt.Errorf("%d fields, want an id and two names", len(fields))
	}
	solution, err := nonogram.ParsePicture(rows...)
	if err != nil {
		return nil, err
	}
	return &Picture{id: fields[0], english: fields[1], french: fields[2], solution: solution}, nil
}
