package main

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Both files explain their columns.
var (
	//go:embed selection.txt
	selectionText string
	//go:embed titles.txt
	titlesText string
)

const maxSide = 40

// A choice is a line of the selection.
type choice struct {
	subject, style string
	// art is a set of emoji, or the name of a pixel icon.
	art     string
	side    int
	strokes string
}

func readSelection(text string) ([]choice, error) {
	var choices []choice
	for _, line := range entries(text) {
		recipe, strokes, _ := strings.Cut(line, " | ")
		fields := strings.Fields(recipe)
		if len(fields) != 4 || fields[1] != inColour && fields[1] != inInk && fields[1] != inPixels {
			return nil, fmt.Errorf("selection.txt: %q: want a subject, a style, its art and a side", line)
		}
		side, err := strconv.Atoi(fields[3])
		if err != nil || side < minSide || side > maxSide {
			return nil, fmt.Errorf("selection.txt: %q: want a side from %d to %d", line, minSide, maxSide)
		}
		choices = append(choices, choice{fields[0], fields[1], fields[2], side, strokes})
	}
	return choices, nil
}

// retitle capitalises Unicode's titles, and replaces those that titles.txt lists.
func retitle(subjects map[string]subject, text string) error {
	for key, s := range subjects {
		s.english, s.french = capitalised(s.english), capitalised(s.french)
		subjects[key] = s
	}
	for _, line := range entries(text) {
		fields := strings.Split(line, " | ")
		s, known := subjects[fields[0]]
		if len(fields) != 3 || !known {
			return fmt.Errorf("titles.txt: %q: want an emoji's name and two titles", line)
		}
		s.english, s.french = fields[1], fields[2]
		subjects[fields[0]] = s
	}
	return nil
}

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// entries returns the lines that are neither blank nor comments.
func entries(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}
