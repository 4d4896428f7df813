package nonogram

import (
	"slices"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/theme"
)

// A light is what a hint draws over the grid.
type light struct {
	lines  map[nonogram.Line]bool
	broken *nonogram.Line
	// blocks are the numbers of a lit clue that the proof is about.
	blocks nonogram.Span
	faces  map[game.Cell]face
	// proving dims the rest of the grid, and hides the cursor until it moves.
	proving bool
}

func lightOn(lines ...nonogram.Line) light {
	l := light{lines: map[nonogram.Line]bool{}, faces: map[game.Cell]face{}}
	for _, line := range lines {
		l.lines[line] = true
	}
	return l
}

// propose shows the marks of a deduction before they are made.
func (l light) propose(t theme.Theme, d nonogram.Deduction, wash theme.Style) {
	for mark, places := range map[nonogram.Mark][]int{nonogram.Filled: d.Fill, nonogram.Crossed: d.Cross} {
		for _, place := range places {
			l.faces[d.Line.Cell(place)] = ghost(t, mark, wash)
		}
	}
}

func (e *easel) lightStep(step nonogram.Step, stage board.Stage, link int) {
	t := e.s.Theme
	e.light = light{}
	switch {
	case stage == board.Hidden:
	case stage == board.Look && words.Linear(step):
		e.light = lightOn(step.Line)
		e.goTo(step.Line.Cell(placeOf(step.Line, e.cursor)))
	case stage == board.Look:
		lines := linesThrough(step.Cells[0])
		e.light = lightOn(lines[:]...)
		e.goTo(step.Cells[0])
	case stage == board.Applied:
		e.light = lightOn(step.Line)
		for _, place := range slices.Concat(step.Fill, step.Cross) {
			cell := step.Line.Cell(place)
			e.light.faces[cell] = face{mark: e.state.Mark(cell), ink: t.Good, wash: t.Look}
		}
	case step.Refutation != nil:
		e.lightRefutation(step.Refutation, link)
	default:
		e.lightProof(step)
	}
}

// lightProof draws a step on its line, with the two packings in the lines on either side.
func (e *easel) lightProof(step nonogram.Step) {
	t, p := e.s.Theme, e.state.Clues()
	e.light = lightOn(step.Line)
	e.light.proving, e.light.blocks = true, step.Blocks
	for place := step.Focus.Start; place < step.Focus.End; place++ {
		cell := step.Line.Cell(place)
		e.light.faces[cell] = face{mark: e.state.Mark(cell), ink: t.Second, wash: t.Look}
	}
	e.light.propose(t, step.Deduction, t.Gain)
	e.bringIntoView(step.Deduction)
	lines := p.Len(nonogram.Line{Column: !step.Line.Column})
	if len(step.Left) == 0 || lines < 3 {
		return
	}
	first := min(max(step.Line.Index-1, 0), lines-3)
	lanes := slices.DeleteFunc([]int{first, first + 1, first + 2}, func(i int) bool { return i == step.Line.Index })
	for i, starts := range [][]int{step.Left, step.Right} {
		lane := nonogram.Line{Column: step.Line.Column, Index: lanes[i]}
		for place, f := range bandFaces(t, step.Clue, starts, p.Len(lane), []theme.Style{t.Proof, t.Proof2}[i]) {
			e.light.faces[lane.Cell(place)] = f
		}
	}
}

// bringIntoView shows as many of a deduction's cells as fit, with the cursor on the first.
func (e *easel) bringIntoView(d nonogram.Deduction) {
	places := slices.Concat(d.Fill, d.Cross)
	e.goTo(d.Line.Cell(slices.Max(places)))
	e.goTo(d.Line.Cell(slices.Min(places)))
}

// lightRefutation draws a supposition and what follows from it, up to a link.
func (e *easel) lightRefutation(r *nonogram.Refutation, link int) {
	t := e.s.Theme
	chain, lit := r.Chain, r.Broken
	if link != board.WholeProof && link < len(chain) {
		chain, lit = chain[:link+1], chain[link].Line
	}
	e.light = lightOn(lit)
	e.light.proving = true
	for _, d := range chain {
		e.light.propose(t, d, t.Proof)
	}
	supposed := ghost(t, r.Supposed, t.Proof2)
	supposed.label = "?" + supposed.label
	e.light.faces[r.Cell] = supposed
	switch {
	case link == board.WholeProof:
		e.light.broken = &r.Broken
		e.goTo(r.Cell)
	case link == len(r.Chain):
		e.light.broken = &r.Broken
		e.goTo(r.Broken.Cell(placeOf(r.Broken, e.cursor)))
	default:
		e.bringIntoView(r.Chain[link])
	}
}

func (e *easel) lightMistakes(wrong []game.Cell, stage board.Stage) {
	t, row := e.s.Theme, nonogram.Line{Index: wrong[0].Row}
	e.light = light{}
	switch stage {
	case board.Look:
		e.light = lightOn(row)
		e.goTo(row.Cell(e.cursor.Col))
	case board.Why:
		e.light = lightOn()
		for _, cell := range wrong {
			f := ghost(t, e.state.Mark(cell), t.Loss)
			f.label = "!" + f.label
			e.light.faces[cell] = f
		}
		e.light.proving = true
		e.goTo(wrong[0])
	}
}
