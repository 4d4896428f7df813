package rule

// A Foul is why renju forbids a point to the first player.
type Foul uint8

// The fouls. A point that is several of them counts as the first.
const (
	NoFoul Foul = iota
	Overline
	DoubleFour
	DoubleThree
)

// A Grid is a position. Marks holds 0, 1 or, for an empty cell, -1, row by row.
type Grid struct {
	Width, Height int
	Marks         []int8
}

const (
	black, empty, edge = 0, -1, 2
	five               = 5
)

// A ray is a cell and a direction through it.
type ray struct{ row, col, down, across int }

func (r ray) moved(steps int) ray {
	return ray{r.row + steps*r.down, r.col + steps*r.across, r.down, r.across}
}

func (g Grid) index(r ray) int { return r.row*g.Width + r.col }

func (g Grid) at(r ray) int8 {
	if r.row < 0 || r.row >= g.Height || r.col < 0 || r.col >= g.Width {
		return edge
	}
	return g.Marks[g.index(r)]
}

func (g Grid) rays(cell int) [4]ray {
	row, col := cell/g.Width, cell%g.Width
	return [4]ray{{row, col, 0, 1}, {row, col, 1, 0}, {row, col, 1, 1}, {row, col, 1, -1}}
}

// ends returns the cell beyond each end of the black run that a stone at r
// would be part of, and the run's length.
func (g Grid) ends(r ray) (ends [2]ray, length int) {
	length = 1
	for i, step := range [2]int{-1, 1} {
		for ends[i] = r.moved(step); g.at(ends[i]) == black; ends[i] = ends[i].moved(step) {
			length++
		}
	}
	return ends, length
}

// Foul judges a black stone on an empty cell, by the definitions of the Renju
// International Federation. It tries stones on Marks, and takes them off again.
func (g Grid) Foul(cell int) Foul {
	foul, _ := g.judge(cell)
	return foul
}

func (g Grid) judge(cell int) (foul Foul, wins bool) {
	rays := g.rays(cell)
	for _, r := range rays {
		if _, length := g.ends(r); length == five {
			return NoFoul, true // whatever else it makes
		} else if length > five {
			foul = Overline
		}
	}
	if foul != NoFoul {
		return foul, false
	}
	g.Marks[cell] = black
	defer func() { g.Marks[cell] = empty }()
	fours, threes := 0, 0
	for _, r := range rays {
		n, _ := g.fours(r)
		fours += n
	}
	if fours > 1 {
		return DoubleFour, false
	}
	for _, r := range rays {
		if g.isThree(r) {
			threes++
		}
	}
	if threes > 1 {
		return DoubleThree, false
	}
	return NoFoul, false
}

// fours counts the fours through the stone at r. One line can hold two, as in
// X.XXX.X, but a straight four, which either end completes, is one.
func (g Grid) fours(r ray) (count int, straight bool) {
	ends, length := g.ends(r)
	for _, end := range ends {
		if g.at(end) != empty {
			continue
		}
		if _, completed := g.ends(end); completed == five {
			count++
		}
	}
	if count == 2 && length == five-1 {
		return 1, true
	}
	return count, false
}

// isThree reports whether one more stone makes a straight four through the
// stone at r. That stone must make no five, and must be allowed itself, which
// is what makes the definition recursive.
func (g Grid) isThree(r ray) bool {
	ends, _ := g.ends(r)
	for _, end := range ends {
		if g.at(end) != empty {
			continue
		}
		cell := g.index(end)
		g.Marks[cell] = black
		_, straight := g.fours(r)
		g.Marks[cell] = empty
		if !straight {
			continue
		}
		if foul, wins := g.judge(cell); foul == NoFoul && !wins {
			return true
		}
	}
	return false
}

// MakesThree reports whether a black stone on an empty cell makes a true three
// along a row (0), a column (1), a falling diagonal (2) or a rising one (3).
func (g Grid) MakesThree(cell, direction int) bool {
	g.Marks[cell] = black
	defer func() { g.Marks[cell] = empty }()
	return g.isThree(g.rays(cell)[direction])
}
