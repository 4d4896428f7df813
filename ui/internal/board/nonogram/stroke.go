package nonogram

import (
	"maps"
	"slices"

	"grille/game"
	"grille/game/nonogram"
)

// A stroke paints the cells from its anchor to its tip, in one line and as one
// undo. Each time the tip moves, the marks are worked out afresh from the
// position before the stroke, so drawing back gives cells their marks again.
type stroke struct {
	before      *nonogram.State
	anchor, tip game.Cell
	// brush is what it writes. An erasing stroke takes only the anchor's mark.
	brush nonogram.Mark
	// line is nil until the tip has left the anchor.
	line *nonogram.Line
	// written holds the cells that it has changed.
	written             map[game.Cell]nonogram.Mark
	byMouse, submitting bool
}

func (e *easel) begin(brush nonogram.Mark) {
	e.stroke = &stroke{before: e.state, anchor: e.cursor, tip: e.cursor, brush: brush}
	e.repaint()
}

// paintToward carries on the last mark, or the one under the cursor, to the next cell.
func (e *easel) paintToward(direction string) {
	vertical := directions[direction].Row != 0
	if k := e.stroke; k == nil {
		brush := e.state.Mark(e.cursor)
		if brush == nonogram.Blank {
			brush = e.toggled(nonogram.Filled)
		}
		e.begin(brush)
	} else if k.line != nil && k.line.Column != vertical {
		e.begin(k.brush)
	}
	if e.stroke != nil {
		e.follow(e.beside(direction, 1))
		e.dragTo(e.cursor)
	}
}

// dragTo moves the tip as near to a cell as the stroke's line allows.
func (e *easel) dragTo(cell game.Cell) {
	k := e.stroke
	if k.line == nil && cell != k.anchor {
		k.line = &nonogram.Line{Index: k.anchor.Row}
		if distance(cell.Row, k.anchor.Row) > distance(cell.Col, k.anchor.Col) {
			k.line = &nonogram.Line{Column: true, Index: k.anchor.Col}
		}
	}
	if k.line == nil {
		return
	}
	if tip := k.line.Cell(placeOf(*k.line, cell)); tip != k.tip {
		k.tip, e.cursor = tip, tip
		e.layout.rows.reveal(tip.Row)
		e.layout.cols.reveal(tip.Col)
		e.repaint()
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

func placeOf(line nonogram.Line, cell game.Cell) int {
	if line.Column {
		return cell.Row
	}
	return cell.Col
}

func linesThrough(cell game.Cell) [2]nonogram.Line {
	return [2]nonogram.Line{{Index: cell.Row}, {Column: true, Index: cell.Col}}
}

// length returns the number of cells that the stroke spans.
func (k *stroke) length() int {
	return distance(k.anchor.Row, k.tip.Row) + distance(k.anchor.Col, k.tip.Col) + 1
}

// marks returns what the stroke writes. Past the anchor it spares firm marks.
func (k *stroke) marks() map[game.Cell]nonogram.Mark {
	marks := map[game.Cell]nonogram.Mark{k.anchor: k.brush}
	for row := min(k.anchor.Row, k.tip.Row); row <= max(k.anchor.Row, k.tip.Row); row++ {
		for col := min(k.anchor.Col, k.tip.Col); col <= max(k.anchor.Col, k.tip.Col); col++ {
			cell := game.Cell{Row: row, Col: col}
			if old := k.before.Mark(cell); k.brush == nonogram.Blank && old == k.before.Mark(k.anchor) || k.brush != nonogram.Blank && !firm(old) {
				marks[cell] = k.brush
			}
		}
	}
	return marks
}

func firm(m nonogram.Mark) bool { return m == nonogram.Filled || m == nonogram.Crossed }

func (e *easel) repaint() {
	k := e.stroke
	marks := k.marks()
	e.addCrosses(k.before, marks)
	wanted := maps.Clone(marks)
	for cell := range k.written {
		if _, kept := marks[cell]; !kept {
			wanted[cell] = k.before.Mark(cell)
		}
	}
	moves, _ := movesTo(e.state, wanted)
	if len(moves) == 0 {
		return
	}
	k.submitting = true
	accepted := e.submit(moves, k.written != nil)
	k.submitting, k.written = false, marks
	if !accepted || e.state.Outcome().Over {
		e.stroke = nil
	}
}

// addCrosses adds to some marks the crosses of the lines that they finish, if
// the player has asked for that.
func (e *easel) addCrosses(before *nonogram.State, marks map[game.Cell]nonogram.Mark) {
	if e.s.Setting(crossSetting) != "on" {
		return
	}
	_, after := movesTo(before, marks)
	for _, cell := range slices.Collect(maps.Keys(marks)) {
		for _, line := range linesThrough(cell) {
			if marks[cell] != nonogram.Filled || before.Mark(cell) == nonogram.Filled || !after.Status(line).Met {
				continue
			}
			for place := range after.Clues().Len(line) {
				if other := line.Cell(place); !firm(after.Mark(other)) {
					marks[other] = nonogram.Crossed
				}
			}
		}
	}
}

// movesTo returns the moves that write some marks, in reading order and no
// further than a win, and the position that they lead to.
func movesTo(state *nonogram.State, marks map[game.Cell]nonogram.Mark) ([]game.Move, *nonogram.State) {
	var moves []game.Move
	for _, cell := range slices.SortedFunc(maps.Keys(marks), func(a, b game.Cell) int { return (a.Row-b.Row)*nonogram.MaxSide + a.Col - b.Col }) {
		if state.Mark(cell) == marks[cell] {
			continue
		}
		move := nonogram.MoveAt(cell, marks[cell])
		next, err := state.Apply(move)
		if err != nil {
			break
		}
		moves, state = append(moves, move), next.(*nonogram.State)
	}
	return moves, state
}

// settleTentative makes every tentative mark firm, or erases them all. It
// reports whether there was any.
func (e *easel) settleTentative(keep bool) bool {
	marks := map[game.Cell]nonogram.Mark{}
	for row := range e.layout.rows.total {
		for col := range e.layout.cols.total {
			cell := game.Cell{Row: row, Col: col}
			if mark := e.state.Mark(cell); mark >= nonogram.MaybeFilled && keep {
				marks[cell] = mark - (nonogram.MaybeFilled - nonogram.Filled)
			} else if mark >= nonogram.MaybeFilled {
				marks[cell] = nonogram.Blank
			}
		}
	}
	e.addCrosses(e.state, marks)
	moves, _ := movesTo(e.state, marks)
	e.stroke, e.tentative = nil, false
	return len(moves) > 0 && e.submit(moves, false)
}
