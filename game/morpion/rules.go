package morpion

import (
	"strconv"

	"grille/game"
)

// The limits of a board.
const (
	MinSide  = 3
	MaxSide  = 20
	MinAlign = 2
)

// The codes of this package's errors, beside those of package game.
const (
	BadBoard  = "bad-board"  // details: width, height, min, max
	BadAlign  = "bad-align"  // details: align, min, max
	CellTaken = "cell-taken" // the cell is in Cells
)

// Rules are the size of a board and the length of a winning line.
type Rules struct{ width, height, align int }

// NewRules checks a board. An align of 0 stands for the shorter side, 5 at most.
func NewRules(width, height, align int) (Rules, error) {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return Rules{}, &game.Error{Code: BadBoard, Details: details(map[string]int{
			"width": width, "height": height, "min": MinSide, "max": MaxSide,
		})}
	}
	if align == 0 {
		align = min(width, height, 5)
	}
	if longest := max(width, height); align < MinAlign || align > longest {
		return Rules{}, &game.Error{Code: BadAlign, Details: details(map[string]int{
			"align": align, "min": MinAlign, "max": longest,
		})}
	}
	return Rules{width, height, align}, nil
}

// Width returns the number of columns.
func (r Rules) Width() int { return r.width }

// Height returns the number of rows.
func (r Rules) Height() int { return r.height }

// Align returns how many marks in a line win.
func (r Rules) Align() int { return r.align }

// Contains reports whether a cell is on the board.
func (r Rules) Contains(c game.Cell) bool {
	return c.Row >= 0 && c.Row < r.height && c.Col >= 0 && c.Col < r.width
}

func (r Rules) area() int             { return r.width * r.height }
func (r Rules) index(c game.Cell) int { return c.Row*r.width + c.Col }
func (r Rules) cell(index int) game.Cell {
	return game.Cell{Row: index / r.width, Col: index % r.width}
}

func details(numbers map[string]int) map[string]string {
	texts := make(map[string]string, len(numbers))
	for name, n := range numbers {
		texts[name] = strconv.Itoa(n)
	}
	return texts
}

func (r Rules) cells(indexes []int) []game.Cell {
	var cells []game.Cell
	for _, index := range indexes {
		cells = append(cells, r.cell(index))
	}
	return cells
}
