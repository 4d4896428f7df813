package words

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// Palette words the colours with their numbers. Black and white has none.
func Palette(l i18n.Lang, palette []nonogram.Colour) string {
	var names []string
	for i := range palette {
		name, _ := nameOf(l, palette, i+1)
		names = append(names, strconv.Itoa(i+1)+" "+name)
	}
	if names == nil {
		return ""
	}
	return l.T("nonogram-board.say.colours", "list", strings.Join(names, ", "))
}

// SayNumbered says the row or the column whose number was typed, or why there is none.
func SayNumbered(l i18n.Lang, size board.Size, column bool, number string, say func(nonogram.Line) string) tea.Cmd {
	n, _ := strconv.Atoi(number) // 0 is refused
	if line := (nonogram.Line{Column: column, Index: n - 1}); size.Contains(line.Cell(0)) {
		return widget.Say(say(line))
	}
	return widget.Refuse(noLine(l, size, column))
}

func noLine(l i18n.Lang, size board.Size, column bool) string {
	if column {
		return l.T("plain.no-column", "last", strconv.Itoa(size.Width))
	}
	return l.T("plain.no-row", "last", strconv.Itoa(size.Height))
}

var typedCells = sync.OnceValue(func() *regexp.Regexp {
	const span = `(\d{1,4})(?: ?- ?[rlc]?(\d{1,4}))?`
	return regexp.MustCompile(`(?i)^[rl]? ?` + span + `(?:[ ,]*c ?|[ ,]+)` + span + `(?:[ ,]+(.+))?$`)
})

// ReadCells reads a rectangle as people say it, "r3 c2-6" or "3 2", then any
// colour by its name or its number. Otherwise it words a refusal.
func ReadCells(l i18n.Lang, size board.Size, palette []nonogram.Colour, text string) (from, to game.Cell, colour int, refusal string) {
	parts := typedCells().FindStringSubmatch(text)
	if parts == nil || parts[5] != "" && palette == nil {
		return from, to, 0, l.T("nonogram.moves")
	}
	index := func(number, otherwise string) int {
		n, _ := strconv.Atoi(cmp.Or(number, otherwise)) // they are digits
		return n - 1
	}
	from, to = game.Cell{Row: index(parts[1], ""), Col: index(parts[3], "")}, game.Cell{Row: index(parts[2], parts[1]), Col: index(parts[4], parts[3])}
	switch {
	case min(from.Row, to.Row) < 0 || max(from.Row, to.Row) >= size.Height:
		return from, to, 0, noLine(l, size, false)
	case !size.Contains(from) || !size.Contains(to):
		return from, to, 0, noLine(l, size, true)
	}
	for i := range palette {
		if parts[5] == strconv.Itoa(i+1) || strings.EqualFold(theme.ToASCII(parts[5]), theme.ToASCII(Colour(l, palette, i+1))) {
			colour = i + 1
		}
	}
	if parts[5] != "" && colour == 0 {
		refusal = Palette(l, palette)
	}
	return from, to, colour, refusal
}
