package line

import "context"

// A Grid is what is known of a puzzle's cells. Its lines are numbered rows
// first: row r is line r, and column c is line Height+c.
type Grid struct {
	Width, Height int
	// Clues holds a clue for each line. It is shared, and never changed.
	Clues [][]int
	// Cells holds the rows, one after another.
	Cells []Value
	// Inks holds the colours of each clue, or is nil for black and white.
	Inks []Inks
}

// InksOf returns the colours of a line's clue.
func (g Grid) InksOf(line int) Inks {
	if g.Inks == nil {
		return nil
	}
	return g.Inks[line]
}

// Describe makes a line's clue that of its cells. The clues must be the grid's own.
func (g Grid) Describe(line int) {
	_, _, length := g.Extent(line)
	if cells := g.AppendLine(make([]Value, 0, length), line); g.Inks == nil {
		g.Clues[line] = Blocks(cells)
	} else {
		g.Clues[line], g.Inks[line] = InkBlocks(cells)
	}
}

// Blank returns the same clues, with nothing known.
func (g Grid) Blank() Grid {
	g.Cells = make([]Value, g.Width*g.Height)
	return g
}

// NewGrid returns a grid of which nothing is known.
func NewGrid(width, height int, clues [][]int) Grid {
	return Grid{Width: width, Height: height, Clues: clues}.Blank()
}

// Clone returns a grid with cells of its own.
func (g Grid) Clone() Grid {
	g.Cells = append([]Value(nil), g.Cells...)
	return g
}

// Extent says where a line lies: its cell i is Cells[first+i*step].
func (g Grid) Extent(line int) (first, step, length int) {
	if line < g.Height {
		return line * g.Width, 1, g.Width
	}
	return line - g.Height, g.Width, g.Height
}

// Crossing returns the line that crosses another at its cell i.
func (g Grid) Crossing(line, i int) int {
	if line < g.Height {
		return g.Height + i
	}
	return i
}

// AppendLine appends a line's cells to cells.
func (g Grid) AppendLine(cells []Value, line int) []Value {
	first, step, length := g.Extent(line)
	for i := range length {
		cells = append(cells, g.Cells[first+i*step])
	}
	return cells
}

// Undecided counts the cells that are still unknown.
func (g Grid) Undecided() int {
	count := 0
	for _, v := range g.Cells {
		if v == Unknown {
			count++
		}
	}
	return count
}

// Propagate applies line logic, in place, until it decides nothing more or ctx
// ends. It starts from the lines given, or from all of them. It returns the
// number of lines examined, and false if one has no placement.
func (s *Solver) Propagate(ctx context.Context, g Grid, changed ...int) (examined int, ok bool) {
	if g.Inks != nil {
		return propagateInks(ctx, g)
	}
	queue := append([]int(nil), changed...)
	if len(queue) == 0 {
		for line := range g.Clues {
			queue = append(queue, line)
		}
	}
	queued := make([]bool, len(g.Clues))
	for _, line := range queue {
		queued[line] = true
	}
	var cells []Value
	for ; len(queue) > 0; queue = queue[1:] {
		if examined++; examined%64 == 0 && ctx.Err() != nil {
			break
		}
		line := queue[0]
		queued[line] = false
		cells = g.AppendLine(cells[:0], line)
		if !s.Solve(g.Clues[line], cells) {
			return examined, false
		}
		first, step, _ := g.Extent(line)
		for i, v := range cells {
			if g.Cells[first+i*step] == v {
				continue
			}
			g.Cells[first+i*step] = v
			if crossing := g.Crossing(line, i); !queued[crossing] {
				queued[crossing] = true
				queue = append(queue, crossing)
			}
		}
	}
	return examined, true
}
