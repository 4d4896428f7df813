package main

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The classics are grille's own pictures. A blank line separates them. Each is
// a line "id | English name | French name | strokes", then rows of # and .
//
//go:embed classics/*.txt
var classicFiles embed.FS

func classics() ([]picture, error) {
	names, err := fs.Glob(classicFiles, "classics/*.txt")
	if err != nil {
		return nil, err
	}
	var all []picture
	for _, name := range names {
		content, err := classicFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for block := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(string(content), "\r", "")), "\n\n") {
			lines := strings.Split(block, "\n")
			p, err := classic(strings.Split(lines[0], " | "), lines[1:])
			if err != nil {
				return nil, fmt.Errorf("%s: %q: %w", name, lines[0], err)
			}
			all = append(all, p)
		}
	}
	return all, nil
}

func classic(heading, rows []string) (picture, error) {
	if len(heading) != 4 || len(rows) == 0 {
		return picture{}, fmt.Errorf("want an id, two names and strokes, then rows")
	}
	ink := newGrid(len(rows[0]), len(rows), []color.NRGBA{black})
	cells := strings.Join(rows, "")
	if len(cells) != len(ink.cells) {
		return picture{}, fmt.Errorf("the rows differ in length")
	}
	for cell := range ink.cells {
		if cells[cell] == '#' {
			ink.cells[cell] = 1
		}
	}
	rating, ok := rate(ink)
	if !ok {
		return picture{}, fmt.Errorf("the coach cannot finish it; line logic leaves\n%v", undecided(ink))
	}
	colours, err := paint(ink, heading[3])
	return picture{id: heading[0], english: heading[1], french: heading[2], album: classicAlbum, puzzle: ink, revealed: colours, rating: rating}, err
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
