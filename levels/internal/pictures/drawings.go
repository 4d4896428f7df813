package main

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// These are grille's own pictures. A blank line separates them. One in black and
// white is a line "id | English name | French name | strokes", then rows of # and .
// One in colour names its paints in place of strokes, and its rows number them.
//
//go:embed classics/*.txt tiny.txt
var drawingFiles embed.FS

// drawings returns the pictures of the files that match a pattern, as those of an album.
func drawings(pattern, album string) ([]picture, error) {
	names, err := fs.Glob(drawingFiles, pattern)
	if err != nil {
		return nil, err
	}
	var all []picture
	var faults []error
	for _, name := range names {
		content, err := drawingFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(content), "\r", "")), "\n\n") {
			lines := strings.Split(block, "\n")
			p, err := drawing(strings.Split(lines[0], " | "), lines[1:])
			if p.album = album; err != nil {
				faults = append(faults, fmt.Errorf("%s: %q: %w", name, lines[0], err))
			}
			all = append(all, p)
		}
	}
	return all, errors.Join(faults...)
}

func drawing(heading, rows []string) (p picture, err error) {
	if len(heading) != 4 || len(rows) == 0 {
		return p, errors.New("want an id, two names and strokes, then rows")
	}
	p = picture{id: heading[0], english: heading[1], french: heading[2], puzzle: newGrid(len(rows[0]), len(rows), nil)}
	cells, values, palette := strings.Join(rows, ""), ".#", []color.NRGBA{black}
	if len(cells) != len(p.puzzle.cells) {
		return p, errors.New("the rows differ in length")
	}
	plain := strings.Contains(cells, "#")
	if !plain {
		values, palette = ".", nil
		for name := range strings.FieldsSeq(heading[3]) {
			if paints[name].A == 0 {
				return p, fmt.Errorf("no paint is called %q", name)
			}
			values, palette = values+strconv.Itoa(len(values)), append(palette, paints[name])
		}
	}
	p.puzzle.palette = palette
	for cell := range p.puzzle.cells {
		value := strings.IndexByte(values, cells[cell])
		if value < 0 {
			return p, fmt.Errorf("want cells among %q", values)
		}
		p.puzzle.cells[cell] = uint8(value)
	}
	var finished bool
	if p.rating, finished = rate(p.puzzle); !finished {
		return p, fmt.Errorf("the coach cannot finish it; line logic leaves\n%v", undecided(p.puzzle))
	}
	if p.revealed = p.puzzle; plain {
		p.revealed, err = paint(p.puzzle, heading[3])
	}
	return p, err
}

var paints = map[string]color.NRGBA{
	"black": {0x29, 0x2f, 0x33, 255}, "slate": {0x4f, 0x5d, 0x6b, 255}, "grey": {0x99, 0xaa, 0xb5, 255}, "white": {0xf5, 0xf8, 0xfa, 255},
	"red": {0xdd, 0x2e, 0x44, 255}, "orange": {0xf4, 0x80, 0x0c, 255}, "yellow": {0xff, 0xcc, 0x33, 255}, "cream": {0xff, 0xe8, 0xb6, 255},
	"tan": {0xd9, 0x9e, 0x62, 255}, "brown": {0x92, 0x56, 0x32, 255}, "lime": {0x9c, 0xcc, 0x52, 255}, "green": {0x3e, 0x9b, 0x41, 255},
	"sky": {0x88, 0xc9, 0xf9, 255}, "blue": {0x2a, 0x78, 0xd0, 255}, "purple": {0x8a, 0x5c, 0xc8, 255}, "pink": {0xf4, 0x8f, 0xb1, 255},
}

// A stroke names a paint. It covers the ink, unless it says "holes" (the empty
// cells that ink surrounds) or "cells" (any empty cell). It may keep to some
// rows and columns, counted from 0: "white holes r2-4 c7".
var stroke = regexp.MustCompile(`^([a-z]+)(?: (holes|cells))?(?: r(\d+)(?:-(\d+))?)?(?: c(\d+)(?:-(\d+))?)?$`)

// paint colours a black-and-white picture by a list of strokes.
func paint(ink grid, strokes string) (grid, error) {
	painted, isHole := newGrid(ink.width, ink.height, nil), make([]bool, len(ink.cells))
	for _, cell := range slices.Concat(holes(ink)...) {
		isHole[cell] = true
	}
	for text := range strings.SplitSeq(strokes, ", ") {
		parts := stroke.FindStringSubmatch(text)
		if parts == nil || paints[parts[1]].A == 0 {
			return grid{}, fmt.Errorf("bad stroke %q", text)
		}
		var box image.Rectangle
		box.Min.Y, box.Max.Y = span(parts[3], parts[4], ink.height)
		box.Min.X, box.Max.X = span(parts[5], parts[6], ink.width)
		value := painted.valueOf(paints[parts[1]])
		for cell, inked := range ink.cells {
			covered := inked != 0 && parts[2] == "" || inked == 0 && parts[2] == "cells" || isHole[cell] && parts[2] == "holes"
			if covered && image.Pt(cell%ink.width, cell/ink.width).In(box) {
				painted.cells[cell] = value
			}
		}
	}
	return painted.tidied(), nil
}

// span reads "first-last" as a half-open range. With no first, it is the whole.
func span(first, last string, whole int) (from, to int) {
	from, err := strconv.Atoi(first)
	if err != nil {
		return 0, whole
	}
	if to, err = strconv.Atoi(last); err != nil {
		to = from
	}
	return from, to + 1
}

// holes returns the patches of empty cells that ink surrounds.
func holes(ink grid) [][]int {
	return slices.DeleteFunc(ink.patches(), func(patch []int) bool {
		return ink.cells[patch[0]] != 0 || slices.ContainsFunc(patch, ink.onEdge)
	})
}
