package levels

import (
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"grille/game/nonogram"
)

//go:generate go run ./internal/pictures -o pictures

var (
	// A file is an album, and the albums come in the order of their file names.
	// A file opens with "id | English name | French name". After each blank line
	// comes "id | English name | French name | level | kind | colours", and rows.
	//
	//go:embed pictures/albums/*.txt
	albumFiles embed.FS
	//go:embed pictures/NOTICE
	pictureNotice string
)

// An Album is a series of pictures on one theme.
type Album struct {
	id string
	names
	pictures []*Picture
}

// ID returns what identifies the album, in every release.
func (a *Album) ID() string { return a.id }

// Name returns the album's theme, in French for "fr" and otherwise in English.
func (a *Album) Name(language string) string { return a.in(language) }

// Pictures returns the album's pictures by level, and within a level from the
// least effort to the most. The classics go by size instead of level. A later
// release may add or move some: remember a picture by its ID, not by its place.
func (a *Album) Pictures() []*Picture { return slices.Clone(a.pictures) }

// Albums returns every album, the classics first. A picture is in only one.
func Albums() []*Album { return append([]*Album{classics()}, themes()...) }

// PictureByID returns the picture with this ID, from any album.
func PictureByID(id string) (*Picture, bool) {
	for _, album := range Albums() {
		for _, picture := range album.pictures {
			if picture.id == id {
				return picture, true
			}
		}
	}
	return nil, false
}

// PictureNotice returns the credits and licences of the pictures.
func PictureNotice() string { return pictureNotice }

var (
	classics = sync.OnceValue(func() *Album { return readAlbum(albumPaths()[0]) })
	themes   = sync.OnceValue(func() (albums []*Album) {
		for _, path := range albumPaths()[1:] {
			albums = append(albums, readAlbum(path))
		}
		return albums
	})
)

func albumPaths() []string { return embedded(fs.Glob(albumFiles, "pictures/albums/*.txt")) }

func readAlbum(path string) *Album {
	return embedded(parseAlbum(string(embedded(albumFiles.ReadFile(path)))))
}

func parseAlbum(text string) (*Album, error) {
	// Git may check the files out with CRLF.
	blocks := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")), "\n\n")
	fields := strings.Split(blocks[0], " | ")
	if len(fields) != 3 {
		return nil, fmt.Errorf("album %q: want an id and two names", blocks[0])
	}
	album := &Album{id: fields[0], names: names{fields[1], fields[2]}}
	for _, block := range blocks[1:] {
		lines := strings.Split(block, "\n")
		picture, err := parsePicture(strings.Split(lines[0], " | "), lines[1:])
		if err != nil {
			return nil, fmt.Errorf("album %s: picture %q: %w", album.id, lines[0], err)
		}
		album.pictures = append(album.pictures, picture)
	}
	return album, nil
}

func parsePicture(fields, rows []string) (*Picture, error) {
	if len(fields) != 6 || len(rows) == 0 {
		return nil, fmt.Errorf("%d fields and %d rows, want 6 fields and a drawing", len(fields), len(rows))
	}
	p := &Picture{
		id: fields[0], names: names{fields[1], fields[2]},
		level: nonogram.Level(fields[3]), drawing: &drawing{inColour: fields[4] == "colour", rows: rows},
	}
	for digits := range strings.FieldsSeq(fields[5]) {
		rgb, err := hex.DecodeString(digits)
		if err != nil || len(rgb) != 3 {
			return nil, fmt.Errorf("%q is not a colour", digits)
		}
		p.palette = append(p.palette, nonogram.Colour{R: rgb[0], G: rgb[1], B: rgb[2]})
	}
	return p, nil
}
