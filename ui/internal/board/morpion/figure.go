package morpion

import (
	"math"
	"strings"

	"grille/game/morpion"
)

// figure returns the lines of a mark that fills a cell of some height.
func figure(mark, height int, ascii bool) []string {
	switch {
	case height < 3:
		return letters[mark : mark+1]
	case ascii:
		return plainFigure(mark, height)
	case height > 3:
		return largeFigure(mark, height)
	}
	return [2][]string{{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"}, {"▄▀▀▀▄", "█   █", "▀▄▄▄▀"}}[mark]
}

// largeFigure draws in half blocks, which are square, with one to spare above and below.
func largeFigure(mark, height int) []string {
	side := 2*height - 2
	radius, stroke := float64(side)/2, 0.8+float64(side)/10
	inked := func(col, row int) int {
		x, y := math.Abs(float64(col)+0.5-radius), math.Abs(float64(row)+0.5-radius)
		onCross := math.Abs(x-y) < stroke*0.7 && y < radius
		depth := radius + 0.1 - math.Hypot(x, y)
		if mark == morpion.X && onCross || mark == morpion.O && depth >= 0 && depth < stroke {
			return 1
		}
		return 0
	}
	glyphs := [4]string{" ", "▀", "▄", "█"}
	lines := make([]string, height)
	for y := range lines {
		var line strings.Builder
		for x := range side {
			line.WriteString(glyphs[inked(x, 2*y-1)+2*inked(x, 2*y)])
		}
		lines[y] = line.String()
	}
	return lines
}

// plainFigure draws in ASCII. The height is odd.
func plainFigure(mark, height int) []string {
	lines := make([]string, height)
	for y := range lines {
		fromMiddle := max(y-height/2, height/2-y)
		gap := strings.Repeat(" ", max(4*fromMiddle-3, 0))
		switch edge := strings.Repeat("-", 2*height-3); {
		case mark == morpion.O && y == 0:
			lines[y] = "." + edge + "."
		case mark == morpion.O && y == height-1:
			lines[y] = "'" + edge + "'"
		case mark == morpion.O:
			lines[y] = "(" + strings.Repeat(" ", len(edge)+min(height-3, 2)) + ")"
		case y < height/2:
			lines[y] = `\\` + gap + "//"
		case y > height/2:
			lines[y] = "//" + gap + `\\`
		default:
			lines[y] = ">X<"
		}
	}
	return lines
}
