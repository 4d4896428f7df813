package nonogram

import (
	"strings"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
)

const (
	// band is how many cells lie between two rules.
	band = 5
	// The most room that pinned clues take.
	maxClueRows, maxClueColumns = 6, 24
	// crampedClueColumns is what they give way to, for the grid to show more.
	crampedClueColumns = 13
	minSide, maxSide   = 22, 34
)

// An axis places the rows, or the columns, of a grid on the screen.
type axis struct {
	// total cells, of which shown are in view from first on.
	total, first, shown int
	// pitch is the size of a cell. A rule adds 1 to it; where there is no room
	// for that, rule is 0 and the rule is drawn within the cell before it.
	pitch, rule int
}

// at returns where a cell starts, from the start of those in view.
func (a axis) at(cell int) int { return (cell-a.first)*a.pitch + (cell/band-a.first/band)*a.rule }

func (a axis) size() int { return a.at(a.end()-1) + a.pitch }

func (a axis) end() int { return a.first + a.shown }

func (a axis) scrolls() bool { return a.shown < a.total }

// ruledAfter reports whether a rule follows a cell, inside the frame.
func (a axis) ruledAfter(cell int) bool { return cell%band == band-1 && cell < a.end()-1 }

// cellAt is the inverse of at. Outside the view it gives the next cell beyond.
func (a axis) cellAt(offset int) int {
	cell := a.first - 1
	for cell < a.end()-1 && a.at(cell+1) <= offset {
		cell++
	}
	if offset > a.size() {
		cell++
	}
	return a.clamp(cell)
}

func (a axis) clamp(cell int) int { return max(min(cell, a.total-1), 0) }

// reveal scrolls as little as will bring a cell into view.
func (a *axis) reveal(cell int) { a.first = board.Reveal(a.first, a.shown, a.total, cell) }

// A layout is how a puzzle fits a window.
type layout struct {
	rows, cols axis
	// clueW and clueH are the room for the clues, left of and above the frame.
	clueW, clueH int
	// foot is 1 if there is room for the bottom of the frame.
	foot int
	side int
}

func (l layout) width() int  { return l.clueW + l.cols.size() + 1 + l.cols.rule }
func (l layout) height() int { return l.clueH + 1 + l.rows.size() + l.foot }

// clueSizes are what a puzzle's clues need to show in full.
type clueSizes struct {
	rowWidth, columnWidth, columnDepth int
	// digits is the length of the longest number in a column's clue.
	digits int
}

func measure(p *nonogram.Puzzle) (m clueSizes) {
	for row := range p.Height() {
		m.rowWidth = max(m.rowWidth, len(strings.Join(words.Numbers(p.Row(row)), " ")))
	}
	for col := range p.Width() {
		numbers := words.Numbers(p.Column(col))
		m.columnWidth, m.columnDepth = max(m.columnWidth, len(strings.Join(numbers, " "))), max(m.columnDepth, len(numbers))
		for _, number := range numbers {
			m.digits = max(m.digits, len(number))
		}
	}
	return m
}

// fit returns the most generous layout that shows the whole grid beside the
// side panel or, failing that, a compact one that scrolls. A cell is at least
// one wider than the numbers above it, which keeps them apart.
func fit(p *nonogram.Puzzle, m clueSizes, c screen.Canvas) layout {
	room, narrowest := c.W-minSide-1, max(m.digits+1, 3)
	var l layout
	for _, cell := range [][2]int{{8, 4}, {6, 3}, {4, 2}, {narrowest, 1}} {
		l = layout{
			cols:  axis{total: p.Width(), shown: p.Width(), pitch: cell[0], rule: 1},
			rows:  axis{total: p.Height(), shown: p.Height(), pitch: cell[1], rule: 1},
			clueW: min(m.rowWidth, maxClueColumns), clueH: m.columnDepth, foot: 1,
		}
		if l.height() > c.H {
			l.rows.rule, l.clueH = 0, min(l.clueH, maxClueRows)
		}
		if l.width() > room {
			l.cols.rule = 0
		}
		if l.width() <= room && l.height() <= c.H {
			break
		}
	}
	if over := l.width() - room; over > 0 {
		// A few numbers are cut to show the whole width; more only if it scrolls anyway.
		if l.clueW-over >= band+2 {
			l.clueW -= over
		} else {
			l.clueW = min(l.clueW, max(crampedClueColumns, room/4))
		}
		l.cols.shown = min((room-l.clueW-1)/l.cols.pitch, p.Width())
	}
	if l.height() > c.H {
		l.rows.shown = min(c.H-l.clueH-1, p.Height())
		l.foot = c.H - l.clueH - 1 - l.rows.shown
	}
	l.side = max(min(c.W-l.width()-5, maxSide), minSide)
	return l
}
