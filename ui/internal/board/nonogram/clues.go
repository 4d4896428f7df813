package nonogram

import (
	"slices"

	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A token is a number of a clue, or the mark of those left out.
type token struct {
	text  string
	style theme.Style
}

// tokens returns a line's whole clue. A number is dim once its block is certain.
func (e *easel) tokens(line nonogram.Line) []token {
	t, status := e.s.Theme, e.status(line)
	var tokens []token
	for block, number := range words.Numbers(e.state.Clues().Clue(line)) {
		style := t.Text
		switch {
		case e.flagged(line):
			style = t.Bad.Plus(theme.Underline)
		case e.light.lines[line] && block >= e.light.blocks.Start && block < e.light.blocks.End:
			style = t.Second.Plus(theme.Bold)
		case status.Met || block < len(status.Certain) && status.Certain[block]:
			style = t.Faint
		case e.holdsCursor(line) && !e.light.proving:
			style = t.Strong
		}
		tokens = append(tokens, token{number, style})
	}
	return tokens
}

func (e *easel) flagged(line nonogram.Line) bool {
	return e.status(line).Impossible && e.s.Setting(flagSetting) == "on"
}

// pinned returns as much of a clue as fits in room, with a mark at each cut.
// It keeps the part that goes with the cells in view, less any finished start.
func (e *easel) pinned(line nonogram.Line, along axis, room int, size func(token) int, cuts [2]string) []token {
	all := e.tokens(line)
	window := func(first, last int) (tokens []token, fits bool) {
		tokens = slices.Clone(all[first:last])
		if first > 0 {
			tokens = slices.Insert(tokens, 0, token{cuts[0], e.s.Theme.Second})
		}
		if last < len(all) {
			tokens = append(tokens, token{cuts[1], e.s.Theme.Second})
		}
		used := 0
		for _, t := range tokens {
			used += size(t)
		}
		return tokens, used <= room
	}
	latest := 0
	for ; latest < len(all)-1; latest++ {
		if _, fits := window(latest, len(all)); fits {
			break
		}
	}
	first := min(max(slices.Index(e.status(line).Certain, false), 0), latest)
	if along.scrolls() {
		first = latest * along.first / (along.total - along.shown)
	}
	for last := len(all); ; last-- {
		if tokens, fits := window(first, last); fits || last == first {
			return tokens
		}
	}
}

func (e *easel) drawRowClue(c screen.Canvas, row int) {
	line := nonogram.Line{Index: row}
	c.Fill(' ', e.clueWash(line))
	_, y := middle(c.W, c.H)
	x := c.W + 1
	for _, t := range slices.Backward(e.pinned(line, e.layout.cols, c.W+1, func(t token) int { return screen.Width(t.text) + 1 }, [2]string{"‹", "›"})) {
		x -= screen.Width(t.text) + 1
		c.Text(x, y, t.text, t.style)
	}
}

func (e *easel) drawColumnClue(c screen.Canvas, col int) {
	line := nonogram.Line{Column: true, Index: col}
	c.Fill(' ', e.clueWash(line))
	x, _ := middle(c.W, c.H)
	tokens := e.pinned(line, e.layout.rows, c.H, func(token) int { return 1 }, [2]string{"▴", "▾"})
	for i, t := range tokens {
		c.Text(x+1-screen.Width(t.text), c.H-len(tokens)+i, t.text, t.style)
	}
}

// clueWash is washOf, with a mark for the terminal that has no washes.
func (e *easel) clueWash(line nonogram.Line) theme.Style {
	if !e.s.Theme.Washes && (e.light.lines[line] || len(e.light.lines) == 0 && e.holdsCursor(line)) {
		return theme.Style{Attr: theme.Reverse}
	}
	return e.washOf(line)
}

// drawWholeClue wraps a line's name and clue in c, and returns the rows used.
func (e *easel) drawWholeClue(c screen.Canvas, line nonogram.Line) int {
	t := e.s.Theme
	name := token{words.Line(e.s.Lang, line) + " ", t.Muted}
	if e.flagged(line) {
		name = token{"✕ " + name.text, t.Bad}
	}
	x, y := 0, 0
	for _, t := range slices.Insert(e.tokens(line), 0, name) {
		if x+screen.Width(t.text) > c.W {
			x, y = 0, y+1
		}
		if y == c.H {
			c.Right(y-1, " ›", e.s.Theme.Second)
			return y
		}
		x = c.Text(x, y, t.text, t.style) + 1
	}
	return y + 1
}
