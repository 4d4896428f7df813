package format

import (
	"context"
	"slices"
	"strings"

	"grille/game/nonogram/internal/line"
)

func isGSeparator(s source) bool { return strings.HasPrefix(s.bare(), ":") }

// readG reads Olšák's format: free text, an optional palette after "#d", and
// the rows and the columns, each after a line that begins with a colon.
func readG(lines []source) (Draft, error) {
	start := slices.IndexFunc(lines, isGSeparator)
	head := Draft{Line: lines[start].number}
	colours, intro, err := gPalette(lines[:start])
	if err != nil {
		return head, err
	}
	head.Title = titleIn(intro)
	rows, rest, found := cutAtSeparator(lines[start+1:])
	if !found && len(colours.entries) == 0 && !slices.ContainsFunc(rows, isNumbers) {
		return head, Fault(Unrecognised, 0)
	}
	if !found {
		return head, Fault(NoColumns, 0)
	}
	columns, _, found := cutAtSeparator(rest)
	if !found {
		columns = withoutLastBlanks(columns)
	}
	tight, all := head, slices.Concat(rows, columns)
	err = colours.fill(&tight, withoutBlanks(rows), withoutBlanks(columns))
	if err != nil || !slices.ContainsFunc(all, source.blank) || slices.ContainsFunc(all, isZero) {
		return tight, err
	}
	// With no size to go by, a blank line may be an empty line's clue. Within a
	// section the other clues tell; at either end it would only add a margin.
	for _, section := range [][]source{rows, columns} {
		for i, s := range section {
			if s.blank() && (i == 0 || i == len(section)-1) {
				return head, Fault(UnclearBlank, s.number)
			}
		}
	}
	spaced := head
	if err := colours.fill(&spaced, rows, columns); err != nil || spaced.holds() || !tight.holds() {
		return spaced, err
	}
	return tight, nil
}

// gPalette reads declarations such as "r:% #FF0000": a suffix, a character and
// a value. The suffix 0 is the background, and 1 the colour of a bare number.
func gPalette(lines []source) (colours *palette, intro []source, err error) {
	colours, intro = &palette{unnamed: "1"}, lines
	for i, s := range lines {
		switch text := s.bare(); {
		case strings.EqualFold(text, "#t"):
			return nil, nil, Fault(Triangular, s.number)
		case len(intro) == len(lines) && strings.HasPrefix(strings.ToLower(text), "#d") && (len(text) == 2 || strings.HasPrefix(text, "#decl")):
			intro = lines[:i]
		case len(text) > 1 && text[1] == ':' && text[0] != '0':
			char, words := text[2:min(3, len(text))], append(fields(text[min(3, len(text)):]), "")
			if slices.ContainsFunc(words[1:], func(w string) bool { return w == "<" || w == ">" }) {
				return nil, nil, Fault(Triangular, s.number) // a half cell, glued to its neighbour
			}
			colours.declare(text[:1], char, words[0], s.number)
		}
	}
	return colours, intro, nil
}

func cutAtSeparator(lines []source) (before, after []source, found bool) {
	if at := slices.IndexFunc(lines, isGSeparator); at >= 0 {
		return lines[:at], lines[at+1:], true
	}
	return lines, nil, false
}

// holds reports whether line logic finds nothing wrong with a draft's clues.
func (d Draft) holds() bool {
	width, height := len(d.Columns), len(d.Rows)
	if min(width, height) == 0 || max(width, height) > MaxSide || len(d.Palette) > line.MaxColours {
		return false
	}
	g := line.NewGrid(width, height, nil)
	for number, clue := range slices.Concat(d.Rows, d.Columns) {
		var inks line.Inks
		if d.Palette != nil {
			inks = line.Inks{}
			for _, colour := range clue.Colours {
				inks = append(inks, line.Ink(colour))
			}
			g.Inks = append(g.Inks, inks)
		}
		_, _, room := g.Extent(number)
		if slices.ContainsFunc(clue.Blocks, func(n int) bool { return n < 1 || n > room }) || inks.Span(clue.Blocks) > room {
			return false
		}
		g.Clues = append(g.Clues, clue.Blocks)
	}
	_, ok := new(line.Solver).Propagate(context.Background(), g)
	return ok
}
