package line

import (
	"context"
	"math/bits"
)

// Planes is what line logic knows of a colour grid: the options of each cell,
// kept too as the planes of its row and of its column.
type Planes struct {
	Grid
	// Options holds the rows, one after another.
	Options []Options

	values int // one more than the highest in use
	words  int
	bits   []uint64
	can    []uint64
	solver Solver
	losses []Loss
}

// A Loss is a value that the cell at a place along a line cannot take.
type Loss struct {
	Place int32
	Value Value
}

// NewPlanes starts from a grid's cells. An unknown one may be empty, or of any
// colour that both its row and its column have.
func NewPlanes(g Grid) *Planes {
	p := &Planes{Grid: g, Options: make([]Options, len(g.Cells)), words: wordsFor(max(g.Width, g.Height))}
	has, all := make([]Options, len(g.Clues)), Empty.Options()
	for line, inks := range g.Inks {
		has[line] = Empty.Options()
		for _, ink := range inks {
			has[line] |= ink.Options()
		}
		all |= has[line]
	}
	p.values = bits.Len32(uint32(all))
	p.bits, p.can = make([]uint64, len(g.Clues)*p.values*p.words), make([]uint64, p.values*p.words)
	for row := range g.Height {
		for col := range g.Width {
			for v := range (g.Cells[row*g.Width+col].Options() & has[row] & has[g.Height+col]).All() {
				p.Toggle(row, col, v)
			}
		}
	}
	return p
}

// Toggle rules a value of a cell out, or back in.
func (p *Planes) Toggle(row, col int, v Value) {
	p.Options[row*p.Width+col] ^= 1 << v
	p.bits[(row*p.values+int(v))*p.words+col>>6] ^= 1 << (col & 63)
	p.bits[((p.Height+col)*p.values+int(v))*p.words+row>>6] ^= 1 << (row & 63)
}

// Examine returns the options that no placement of a line uses, valid until
// the next call, or false if it has no placement.
func (p *Planes) Examine(line int) (losses []Loss, ok bool) {
	_, _, length := p.Extent(line)
	may := p.bits[line*len(p.can):][:len(p.can)]
	clear(p.can)
	if p.words == 1 {
		ok = p.solver.sweepInkWord(p.Clues[line], p.Inks[line], length, may, p.can)
	} else {
		p.solver.least = p.words
		ok = p.solver.sweepInks(p.Clues[line], p.Inks[line], length, may, p.can)
	}
	if !ok {
		return nil, false
	}
	losses = p.losses[:0]
	for v, i := 1, p.words; v < p.values; v++ {
		for word := 0; word < p.words; word, i = word+1, i+1 {
			for lost := may[i] &^ p.can[i]; lost != 0; lost &= lost - 1 {
				losses = append(losses, Loss{int32(64*word + bits.TrailingZeros64(lost)), Value(v)})
			}
		}
	}
	p.losses = losses
	return losses, true
}

// Lose takes an option from a cell of a line.
func (p *Planes) Lose(line int, loss Loss) {
	if line < p.Height {
		p.Toggle(line, int(loss.Place), loss.Value)
	} else {
		p.Toggle(int(loss.Place), line-p.Height, loss.Value)
	}
}

// Propagate narrows the options by line logic, as [Solver.Propagate] does. It
// leaves the grid's cells as they were.
func (p *Planes) Propagate(ctx context.Context) (examined int, ok bool) {
	settled := make([]bool, len(p.Clues))
	for line, left := 0, len(settled); left > 0; line = (line + 1) % len(settled) {
		if settled[line] {
			continue
		}
		if examined++; examined%64 == 0 && ctx.Err() != nil {
			break
		}
		losses, ok := p.Examine(line)
		if !ok {
			return examined, false
		}
		for _, loss := range losses {
			p.Lose(line, loss)
			if crossing := p.Crossing(line, int(loss.Place)); settled[crossing] {
				settled[crossing], left = false, left+1
			}
		}
		settled[line], left = true, left-1
	}
	return examined, true
}

// propagateInks is [Solver.Propagate] in colour.
func propagateInks(ctx context.Context, g Grid) (examined int, ok bool) {
	// Search would take very long to find that rows and columns differ in a total.
	var excess [Values]int
	for line, clue := range g.Clues {
		for block, length := range clue {
			if line >= g.Height {
				length = -length
			}
			excess[g.Inks[line][block]] += length
		}
	}
	if excess != [Values]int{} {
		return 0, false
	}
	p := NewPlanes(g)
	if examined, ok = p.Propagate(ctx); ok {
		for i, options := range p.Options {
			g.Cells[i] = options.Value()
		}
	}
	return examined, ok
}
