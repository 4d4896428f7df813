package nonogram

import (
	"cmp"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/widget"
)

// An entry is what a cell holds. Only a fill has a colour.
type entry struct {
	mark   nonogram.Mark
	colour int
}

func entryAt(s *nonogram.State, cell game.Cell) entry { return entry{s.Mark(cell), s.Colour(cell)} }

func (e entry) firm() bool { return e.mark == nonogram.Filled || e.mark == nonogram.Crossed }

// entries are some to write.
type entries map[game.Cell]entry

// A stroke paints the cells from its anchor to its tip, in one line and as one
// undo. Each time the tip moves, the marks are worked out afresh from the
// position before the stroke, so drawing back gives cells their marks again.
// The zero value is none.
type stroke struct {
	before      *nonogram.State
	anchor, tip game.Cell
	// brush is what it writes. An erasing stroke takes only the anchor's mark.
	brush entry
	// line is nil until the tip has left the anchor.
	line    *nonogram.Line
	written entries
	// sent is set until the position that it asked for has come.
	byMouse, sent bool
}

// inHand returns a mark as the pen or the pencil writes it, in the colour in hand.
func (m *model) inHand(mark nonogram.Mark) (e entry) {
	if e.mark = mark; mark == nonogram.Filled {
		e.colour = m.colour
	}
	if m.tentative && mark != nonogram.Blank {
		e.mark += nonogram.MaybeFilled - nonogram.Filled
	}
	return e
}

// toggled returns what a key writes under the cursor: its mark, or nothing if that is there already.
func (m *model) toggled(mark nonogram.Mark) entry {
	if e := m.inHand(mark); e != entryAt(m.state, m.Cursor.Cell) {
		return e
	}
	return entry{}
}

func (m *model) begin(brush entry, byMouse bool) tea.Cmd {
	m.stroke, m.light.proving = stroke{before: m.state, anchor: m.Cursor.Cell, tip: m.Cursor.Cell, brush: brush, byMouse: byMouse}, false
	return m.repaint()
}

// paintToward carries on the last mark, or the one under the cursor, to the next cell.
func (m *model) paintToward(key string) tea.Cmd {
	k, from, to := m.stroke, m.Cursor.Cell, m.Toward(key, 1)
	if m.alone() {
		to.Row = aloneRow
	}
	if turns := k.line != nil && k.line.Cell(placeOf(*k.line, to)) != to; k.before == nil || turns {
		brush := cmp.Or(entryAt(m.state, from), m.inHand(nonogram.Filled))
		if turns {
			brush = k.brush
		}
		m.stroke = stroke{before: m.state, anchor: from, tip: from, brush: brush}
	}
	return m.dragTo(to)
}

// dragTo moves the tip as near to a cell as the stroke's line allows.
func (m *model) dragTo(cell game.Cell) tea.Cmd {
	k := &m.stroke
	if k.line == nil && cell != k.anchor {
		k.line = &nonogram.Line{Index: k.anchor.Row}
		if distance(cell.Row, k.anchor.Row) > distance(cell.Col, k.anchor.Col) && !m.alone() {
			k.line = &nonogram.Line{Column: true, Index: k.anchor.Col}
		}
	}
	if k.line != nil {
		k.tip = k.line.Cell(placeOf(*k.line, cell))
	}
	if m.Cursor.Cell = k.tip; k.byMouse {
		m.Point(k.tip)
	}
	return m.repaint()
}

func distance(a, b int) int { return max(a-b, b-a) }

func placeOf(line nonogram.Line, cell game.Cell) int {
	if line.Column {
		return cell.Row
	}
	return cell.Col
}

// between returns the cells of the rectangle that has two corners.
func between(a, b game.Cell) (cells []game.Cell) {
	for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
		for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
			cells = append(cells, game.Cell{Row: row, Col: col})
		}
	}
	return cells
}

// marks returns what the stroke writes. Past the anchor it spares firm marks.
func (k stroke) marks() entries {
	marks, erasing := entries{k.anchor: k.brush}, k.brush == entry{}
	for _, cell := range between(k.anchor, k.tip) {
		if old := entryAt(k.before, cell); erasing && old == entryAt(k.before, k.anchor) || !erasing && !old.firm() {
			marks[cell] = k.brush
		}
	}
	return marks
}

func (m *model) repaint() tea.Cmd {
	k := &m.stroke
	if k.sent || !m.playing() { // it was refused, or it won
		*k = stroke{}
		return nil
	}
	marks := m.withCrosses(k.before, k.marks())
	wanted := maps.Clone(marks)
	for cell := range k.written {
		if _, kept := marks[cell]; !kept {
			wanted[cell] = entryAt(k.before, cell)
		}
	}
	moves, _ := movesTo(m.state, wanted)
	if len(moves) == 0 {
		return nil
	}
	extend := k.written != nil
	k.sent, k.written = true, marks
	return m.submit(moves, extend)
}

// withCrosses adds to some marks the crosses of the lines that they finish, if the player has asked for that.
func (m *model) withCrosses(before *nonogram.State, marks entries) entries {
	if m.task != nil || !crossSetting.In(m.env) {
		return marks
	}
	_, after := movesTo(before, marks)
	for cell, e := range maps.Clone(marks) {
		for _, line := range paint.Through(cell) {
			if e.mark != nonogram.Filled || entryAt(before, cell) == e || !after.Status(line).Met {
				continue
			}
			for place := range after.Clues().Len(line) {
				if other := line.Cell(place); !entryAt(after, other).firm() {
					marks[other] = entry{mark: nonogram.Crossed}
				}
			}
		}
	}
	return marks
}

// movesTo returns the moves that write some marks, in reading order and no
// further than a win, and the position that they lead to.
func movesTo(state *nonogram.State, marks entries) ([]game.Move, *nonogram.State) {
	var moves []game.Move
	for _, cell := range slices.SortedFunc(maps.Keys(marks), func(a, b game.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }) {
		if entryAt(state, cell) == marks[cell] {
			continue
		}
		move := nonogram.PaintAt(cell, marks[cell].mark, marks[cell].colour)
		next, err := state.Apply(move)
		if err != nil {
			break
		}
		moves, state = append(moves, move), next.(*nonogram.State)
	}
	return moves, state
}

// settleTentative makes every tentative mark firm, or erases them all.
func (m *model) settleTentative(keep bool) tea.Cmd {
	marks := entries{}
	for _, cell := range cellsOf(m.state.Clues()) {
		if e := entryAt(m.state, cell); e.mark >= nonogram.MaybeFilled && keep {
			marks[cell] = entry{e.mark - (nonogram.MaybeFilled - nonogram.Filled), e.colour}
		} else if e.mark >= nonogram.MaybeFilled {
			marks[cell] = entry{}
		}
	}
	if m.stroke, m.tentative = (stroke{}), false; len(marks) == 0 {
		return widget.Refuse(m.env.T("nonogram-board.no-tentative"))
	}
	moves, _ := movesTo(m.state, m.withCrosses(m.state, marks))
	return m.submit(moves, false)
}
