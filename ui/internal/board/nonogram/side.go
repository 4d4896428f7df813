package nonogram

import (
	"strconv"
	"strings"

	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
)

const (
	// messageRows is the least that the play page is left for its words.
	messageRows = 4
	// hintRows is what it is left for a hint.
	hintRows = 18
	// longestName is the width of "✕ Colonne 100  ".
	longestName = 15
)

// drawSide draws the miniature, the cursor's two clues in full and the length
// of its runs, leaving at least some rows below. It returns those rows. Each
// part keeps the room of the longest clue, so nothing shifts with the cursor.
func (e *easel) drawSide(c screen.Canvas, leave int) screen.Canvas {
	rowsFor := func(width int) int { return (longestName+width)/(c.W-1) + 1 }
	room := c.H - leave - 2
	heights := [2]int{min(rowsFor(e.sizes.rowWidth), room/2), min(rowsFor(e.sizes.columnWidth), room/2)}
	e.miniature = screen.Canvas{}
	y := e.drawMiniature(c.Sub(0, 0, c.W, room-heights[0]-heights[1]))
	used := 0
	for i, line := range linesThrough(e.cursor) {
		used += e.drawWholeClue(c.Sub(0, y+used, c.W, heights[i]), line)
	}
	e.drawRuns(c.Sub(0, y+used, c.W, 1))
	return c.Below(y + heights[0] + heights[1] + 2)
}

// drawCutClues is drawSide where a hint needs the room: it gives only the lit
// clues that the grid cuts short.
func (e *easel) drawCutClues(c screen.Canvas) screen.Canvas {
	const mostRows = 5
	e.miniature = screen.Canvas{}
	y := 0
	for _, line := range linesThrough(e.cursor) {
		numbers := words.Numbers(e.state.Clues().Clue(line))
		cut := line.Column && len(numbers) > e.layout.clueH || !line.Column && len(strings.Join(numbers, " ")) > e.layout.clueW
		if cut && e.light.lines[line] {
			y += e.drawWholeClue(c.Sub(0, y, c.W, mostRows), line)
		}
	}
	return c.Below(y + min(y, 1))
}

// drawMiniature draws the whole grid with the part in view lit, and returns the rows used.
func (e *easel) drawMiniature(c screen.Canvas) int {
	const leastRows, mostRows = 3, 13
	if c.H-1 < leastRows {
		return 0
	}
	t, d, rows, cols := e.s.Theme, drawingOf(e.state), e.layout.rows, e.layout.cols
	zoom := max(10/max(d.width, d.height), 1)
	framed := c.H-2 >= leastRows+1
	if framed {
		w, h := d.size(c.W-2, min(c.H-2, mostRows), zoom)
		c = c.Sub(0, 0, w+2, h+2).Box(screen.Round, t.Faint)
	} else {
		w, h := d.size(c.W, c.H, zoom)
		c = c.Sub(0, 0, w, h)
	}
	e.miniature = c
	d.draw(c, zoom, t.Accent)
	if rows.scrolls() || cols.scrolls() {
		x, y := cols.first*c.W/cols.total, rows.first*c.H/rows.total
		c.Sub(x, y, (cols.end()*c.W-1)/cols.total+1-x, (rows.end()*c.H-1)/rows.total+1-y).Tint(t.Same)
	}
	if framed {
		return c.H + 2
	}
	return c.H
}

// drawRuns gives the length of the stroke while there is one, and otherwise of
// the runs through the cursor, across and down.
func (e *easel) drawRuns(c screen.Canvas) {
	s, lines := e.s, linesThrough(e.cursor)
	if e.tentative {
		c.Sub(0, 0, minSide, 1).Right(0, s.T("nonogram-board.tentative"), s.Theme.Second)
	}
	if k := e.stroke; k != nil && k.line != nil {
		length := k.length()
		if k.brush == nonogram.Filled {
			length = e.run(*k.line)
		}
		c.Text(0, 0, s.T("nonogram-board.length", "n", strconv.Itoa(length)), s.Theme.Title)
	} else if e.state.Mark(e.cursor) != nonogram.Blank {
		c.Text(0, 0, s.T("nonogram-board.runs", "across", strconv.Itoa(e.run(lines[0])), "down", strconv.Itoa(e.run(lines[1]))), s.Theme.Muted)
	}
}

// run counts the cells in a row, along a line, that have the cursor's mark.
func (e *easel) run(line nonogram.Line) int {
	mark, length := e.state.Mark(e.cursor), 1
	for _, step := range []int{-1, 1} {
		for place := placeOf(line, e.cursor) + step; place >= 0 && place < e.state.Clues().Len(line) && e.state.Mark(line.Cell(place)) == mark; place += step {
			length++
		}
	}
	return length
}
