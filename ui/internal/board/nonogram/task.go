package nonogram

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// aloneRow is the row of a drill on one line. Those on either side only show its packings.
const aloneRow = 1

// A task is what an exercise asks for. It never changes.
type task struct {
	start *nonogram.State
	// wanted are the marks that finish it, and allowed all those that are right.
	wanted, allowed entries
	// others are single marks that are as good an answer, each with its proof.
	others map[game.Cell]board.Hint
	// line, if set, is where to look.
	line   *nonogram.Line
	cursor game.Cell
	// worked is set when it is only shown, alone when it is one row, and guided when the wanted cells are ringed.
	worked, alone, guided bool
}

func (m *model) alone() bool { return m.task != nil && m.task.alone }

func (t *task) pointsOut(line nonogram.Line) bool {
	return !t.worked && t.line != nil && *t.line == line
}

func (t task) newBoard(env *screen.Env) board.Board {
	m := newModel(env, t.start)
	m.task = &t
	m.measure()
	m.Reveal(t.cursor)
	return m
}

// attempt makes some moves if they are all right, and gives a verdict once there is one.
func (m *model) attempt(moves []game.Move) tea.Cmd {
	t, after := m.task, m.state
	for _, move := range moves {
		if next, err := after.Apply(move); err == nil {
			after = next.(*nonogram.State)
		}
	}
	var other *board.Hint
	left := 0
	for _, cell := range cellsOf(m.state.Clues()) {
		e, given := entryAt(after, cell), entryAt(t.start, cell)
		switch right, decided := t.allowed[cell]; {
		case e == given:
		case given.firm():
			return m.refuse("nonogram-learn.drill.taken")
		case !decided:
			return m.refuse("nonogram-learn.drill.open")
		case e != right && t.alone:
			return m.refuse("nonogram-learn.drill.opposite")
		case e != right:
			return m.refuse("nonogram-learn.tutorial.wrong")
		default:
			if hint, found := t.others[cell]; found {
				other = cmp.Or(other, &hint)
			}
		}
		if wanted, asked := t.wanted[cell]; asked && e != wanted {
			left++
		}
	}
	m.show(after)
	if left == 0 || m.solved() {
		return screen.Tell(board.Verdict{Right: true})
	} else if other != nil {
		return screen.Tell(board.Verdict{Right: true, Answer: other})
	}
	return nil
}

func (m *model) refuse(why string) tea.Cmd {
	m.stroke = stroke{}
	return screen.Tell(board.Verdict{Text: m.env.T(why)})
}

// solutionEntries returns what a solution has in some cells.
func solutionEntries(solution *nonogram.Picture, cells []game.Cell) entries {
	marks := entries{}
	for _, cell := range cells {
		if marks[cell] = (entry{mark: nonogram.Crossed}); solution.Filled(cell.Row, cell.Col) {
			marks[cell] = entry{nonogram.Filled, solution.Colour(cell.Row, cell.Col)}
		}
	}
	return marks
}

func cellsOf(p *nonogram.Puzzle) []game.Cell {
	return between(game.Cell{}, game.Cell{Row: p.Height() - 1, Col: p.Width() - 1})
}
