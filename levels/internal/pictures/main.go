// Command pictures rebuilds the nonogram's albums and their notice.
//
// It has npm download three sets of icons and Unicode's names for emoji, and
// draws the icons with rsvg-convert, from Debian's librsvg2-bin. Each line of
// selection.txt then becomes a picture in one of three styles:
//
//   - colour: an emoji is reduced to a few colours, and then to cells;
//   - ink: the same, carved into black and white, and revealed in those colours;
//   - mini: a pixel icon is copied, and revealed in the colours that its line gives.
//
// A picture is kept only if the coach finishes it with no trial, after a few
// cells are retouched if need be. grille's own are in classics/ and tiny.txt.
//
// With -sheets it also draws contact sheets, on which to check that every
// picture can be named without its title.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
)

func main() {
	out := flag.String("o", "pictures", "the `folder` to write to")
	sheets := flag.String("sheets", "", "a `folder` for contact sheets")
	cache := flag.String("cache", "", "a `folder` that keeps the packages and drawn icons between runs")
	flag.Parse()
	if err := run(*out, *sheets, *cache); err != nil {
		log.Fatal(err)
	}
}

func run(out, sheets, cache string) (err error) {
	if cache == "" {
		if cache, err = os.MkdirTemp("", "pictures"); err != nil {
			return err
		}
		defer os.RemoveAll(cache)
	}
	s, err := install(cache)
	if err != nil {
		return err
	}
	pictures, err := s.buildAll()
	if err != nil {
		return err
	}
	text, err := s.notice()
	if err != nil {
		return err
	}
	err = errors.Join(
		writeAlbums(filepath.Join(out, "albums"), pictures),
		writeDailies(filepath.Join(out, "dailies.txt"), pictures),
		os.WriteFile(filepath.Join(out, "NOTICE"), text, 0o644),
	)
	if err != nil || sheets == "" {
		return err
	}
	return writeSheets(sheets, pictures)
}

// buildAll names every picture that fails, not only the first.
func (s *sources) buildAll() ([]picture, error) {
	if err := retitle(s.subjects, titlesText); err != nil {
		return nil, err
	}
	choices, err := readSelection(selectionText)
	if err != nil {
		return nil, err
	}
	classics, classicsErr := drawings("classics/*.txt", classicAlbum)
	tiny, tinyErr := drawings("tiny.txt", tinyAlbum)
	pictures, faults := slices.Concat(classics, tiny), []error{classicsErr, tinyErr}
	for _, c := range choices {
		p, err := s.build(c)
		if err != nil {
			faults = append(faults, fmt.Errorf("selection.txt: %s %s: %w", c.subject, c.style, err))
		}
		pictures = append(pictures, p)
	}
	return pictures, errors.Join(faults...)
}
