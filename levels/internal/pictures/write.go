package main

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grille/game/nonogram"
)

// writeAlbums writes the files that package levels embeds and describes.
func writeAlbums(folder string, pictures []picture) error {
	if err := errors.Join(os.RemoveAll(folder), os.MkdirAll(folder, 0o755)); err != nil {
		return err
	}
	for number, a := range albums {
		chosen := slices.DeleteFunc(slices.Clone(pictures), func(p picture) bool { return p.album != a.id })
		if a.id != classicAlbum {
			slices.SortFunc(chosen, func(p, q picture) int { return cmp.Or(p.rank()-q.rank(), byEffort(p, q)) })
		}
		text := fmt.Appendf(nil, "%s | %s | %s\n", a.id, a.english, a.french)
		for _, p := range chosen {
			text = p.appendTo(text)
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%02d-%s.txt", number, a.id)), text, 0o644); err != nil {
			return err
		}
		fmt.Printf("%s: %d pictures\n", a.id, len(chosen))
	}
	return nil
}

func (p picture) rank() int { return slices.Index(nonogram.Levels(), p.rating.Level) }

func byEffort(p, q picture) int {
	return cmp.Or(p.rating.Effort-q.rating.Effort, strings.Compare(p.id, q.id))
}

func (p picture) appendTo(text []byte) []byte {
	kind := "plain"
	if len(p.puzzle.palette) > 1 {
		kind = "colour"
	}
	text = fmt.Appendf(text, "\n%s | %s | %s | %s | %s |", p.id, p.english, p.french, p.rating.Level, kind)
	for _, colour := range p.revealed.palette {
		text = append(text, " "+hex(colour)...)
	}
	for cell, value := range p.revealed.cells {
		if cell%p.revealed.width == 0 {
			text = append(text, '\n')
		}
		switch {
		case value == 0:
			text = append(text, '.')
		case p.puzzle.cells[cell] == 0:
			text = append(text, 'a'+value-1)
		default:
			text = append(text, 'A'+value-1)
		}
	}
	return append(text, '\n')
}

// The longer side of a daily.
const minDailySide, maxDailySide = 10, 30

// writeDailies shares the pictures among the days of the week by their effort,
// and shuffles each day's. It never replaces the file, since past dailies
// must not change.
func writeDailies(path string, pictures []picture) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	pool := slices.DeleteFunc(slices.Clone(pictures), func(p picture) bool {
		side := max(p.puzzle.width, p.puzzle.height)
		return p.album == classicAlbum || side < minDailySide || side > maxDailySide
	})
	slices.SortFunc(pool, byEffort)
	// The few that do not divide by seven are the slightest.
	pool = pool[len(pool)%7:]
	var text []byte
	for day := range slices.Chunk(pool, len(pool)/7) {
		var ids []string
		for _, p := range day {
			ids = append(ids, p.id)
		}
		slices.SortFunc(ids, byHash)
		text = fmt.Appendln(text, strings.Join(ids, " "))
	}
	return os.WriteFile(path, text, 0o644)
}

// byHash is an order that looks random, and is the same on every run.
func byHash(a, b string) int {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return bytes.Compare(x[:], y[:])
}
