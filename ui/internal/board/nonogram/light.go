package nonogram

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
)

// A light is what a hint draws over the grid, and the message that brings it.
type light struct {
	lines map[nonogram.Line]paint.Role
	// blocks are the numbers of a lit clue that the proof is about.
	blocks nonogram.Span
	faces  map[game.Cell]paint.Face
	// roles are those of cells that keep their own marks.
	roles map[game.Cell]paint.Role
	// proving dims the rest of the grid, and hides the cursor until it moves.
	proving bool
	// visit are the cells to bring into view in turn, or else the cursor goes to the line across.
	visit  []game.Cell
	across *nonogram.Line
	// applied are the marks of an answer that has been given.
	applied entries
}

func lightOn(lines ...nonogram.Line) light {
	l := light{lines: map[nonogram.Line]paint.Role{}, faces: map[game.Cell]paint.Face{}, roles: map[game.Cell]paint.Role{}}
	for _, line := range lines {
		l.lines[line] = paint.Look
	}
	return l
}

func (m *model) shine(l light) {
	if m.light, m.stroke = l, (stroke{}); m.task != nil && m.task.worked {
		_, state := movesTo(m.task.start, l.applied)
		m.show(state)
	}
	if l.across != nil {
		m.Reveal(l.across.Cell(placeOf(*l.across, m.Cursor.Cell)))
	}
	for _, cell := range l.visit {
		m.Reveal(cell)
	}
}

// entriesOf returns what a deduction writes.
func entriesOf(d nonogram.Deduction) entries {
	marks := entries{}
	for i, place := range d.Fill {
		if marks[d.Line.Cell(place)] = (entry{nonogram.Filled, 1}); d.Colours != nil {
			marks[d.Line.Cell(place)] = entry{nonogram.Filled, d.Colours[i]}
		}
	}
	for _, place := range d.Cross {
		marks[d.Line.Cell(place)] = entry{mark: nonogram.Crossed}
	}
	return marks
}

func proposed(e entry, role paint.Role, label string) paint.Face {
	return paint.Face{Mark: e.mark, Colour: e.colour, Role: role, Proposed: true, Label: label}
}

// propose shows the marks of a deduction before they are made, with the cursor on the first.
func (l *light) propose(d nonogram.Deduction, role paint.Role) {
	for cell, e := range entriesOf(d) {
		l.faces[cell] = proposed(e, role, "")
	}
	if places := slices.Concat(d.Fill, d.Cross); len(places) > 0 {
		l.visit = []game.Cell{d.Line.Cell(slices.Max(places)), d.Line.Cell(slices.Min(places))}
	}
}

func lightStep(p *nonogram.Puzzle, step nonogram.Step, stage board.Stage, link int) (l light) {
	switch {
	case stage == board.Look && words.Linear(step):
		l = lightOn(step.Line)
		l.across = &step.Line
	case stage == board.Look:
		lines := paint.Through(step.Cells[0])
		l = lightOn(lines[:]...)
		l.visit = step.Cells[:1]
	case stage == board.Applied:
		l = lightOn(step.Line)
		l.applied = entriesOf(step.Deduction)
		for cell := range l.applied {
			l.roles[cell] = paint.Gain
		}
	case step.Refutation != nil:
		l = lightRefutation(step.Refutation, link)
	default:
		l = lightProof(p, step)
	}
	return l
}

// lightProof draws a step on its line, with the two packings in the lines on either side.
func lightProof(p *nonogram.Puzzle, step nonogram.Step) light {
	l := lightOn(step.Line)
	l.proving, l.blocks = true, step.Blocks
	for place := step.Focus.Start; place < step.Focus.End; place++ {
		l.roles[step.Line.Cell(place)] = paint.Focus
	}
	for _, bar := range step.Bars {
		l.lines[nonogram.Line{Column: !step.Line.Column, Index: bar.Place}] = paint.Current
	}
	l.propose(step.Deduction, paint.Gain)
	lines := p.Len(nonogram.Line{Column: !step.Line.Column})
	if len(step.Left) == 0 || lines < 3 {
		return l
	}
	first := min(max(step.Line.Index-1, 0), lines-3)
	lanes := slices.DeleteFunc([]int{first, first + 1, first + 2}, func(i int) bool { return i == step.Line.Index })
	for i, starts := range [][]int{step.Left, step.Right} {
		lane := nonogram.Line{Column: step.Line.Column, Index: lanes[i]}
		for place := range p.Len(lane) {
			l.faces[lane.Cell(place)] = paint.Face{Label: " "}
		}
		for block, start := range starts {
			for offset := range step.Clue[block] {
				label := strconv.Itoa(step.Clue[block] % 100)
				if len(label) > 1 && offset%2 == 1 { // in narrow cells, the numbers would run together
					label = "──"
				}
				l.faces[lane.Cell(start+offset)] = paint.Face{Label: label, Role: paint.Proof + paint.Role(i)}
			}
		}
	}
	return l
}

// lightRefutation draws a supposition and what follows from it, up to a link.
func lightRefutation(r *nonogram.Refutation, link int) light {
	l, chain := lightOn(), r.Chain
	if l.proving = true; link != board.WholeProof && link < len(chain) {
		chain, l.lines[chain[link].Line] = chain[:link+1], paint.Look
	} else {
		l.lines[r.Broken] = paint.Loss
	}
	for _, d := range chain {
		l.propose(d, paint.Proof)
	}
	supposed := entry{mark: r.Supposed}
	if r.Supposed == nonogram.Filled {
		supposed.colour = max(r.Colour, 1)
	}
	l.faces[r.Cell] = proposed(supposed, paint.Proof2, "?")
	switch link {
	case board.WholeProof:
		l.visit = []game.Cell{r.Cell}
	case len(r.Chain):
		l.visit, l.across = nil, &r.Broken
	}
	return l
}

func lightMistakes(state *nonogram.State, wrong []game.Cell, stage board.Stage) (l light) {
	switch row := (nonogram.Line{Index: wrong[0].Row}); stage {
	case board.Look:
		l = lightOn(row)
		l.across = &row
	case board.Why:
		l = lightOn()
		l.proving, l.visit = true, wrong[:1]
		for _, cell := range wrong {
			l.faces[cell] = proposed(entryAt(state, cell), paint.Loss, "!")
		}
	}
	return l
}
