package morpion

import (
	"cmp"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/morpion/internal/rule"
)

// The limits of a board.
const (
	MinSide  = 3
	MaxSide  = 20
	MinAlign = 2
)

// The codes of this package's errors, beside those of package game.
const (
	BadBoard       = "bad-board"       // details: width, height, min, max
	BadAlign       = "bad-align"       // details: align, min, max
	CellTaken      = "cell-taken"      // the cell is in Cells
	UnknownRule    = "unknown-rule"    // detail: name
	UnknownOpening = "unknown-opening" // detail: name
	NeedsFive      = "needs-five"      // a rule or an opening is for five in a row; details: name, side (the least)
)

const fiveInARow = 5

// Rules are the size of a board, the length of a winning line, a [Rule] and an [Opening].
type Rules struct {
	width, height, align int
	rule                 rule.Rule
	opening              uint8 // an index of openings
}

// NewRules checks a board, which is [Freestyle] and [Free]. An align of 0 stands for the shorter side, 5 at most.
func NewRules(width, height, align int) (Rules, error) {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return Rules{}, &game.Error{Code: BadBoard, Details: details(map[string]int{
			"width": width, "height": height, "min": MinSide, "max": MaxSide,
		})}
	}
	if align == 0 {
		align = min(width, height, fiveInARow)
	}
	if longest := max(width, height); align < MinAlign || align > longest {
		return Rules{}, &game.Error{Code: BadAlign, Details: details(map[string]int{
			"align": align, "min": MinAlign, "max": longest,
		})}
	}
	return Rules{width: width, height: height, align: align}, nil
}

// With returns the same board under a rule and an opening. "" is the default of either.
func (r Rules) With(name Rule, opening Opening) (Rules, error) {
	ruleAt, openingAt := slices.Index(ruleNames[:], cmp.Or(name, Freestyle)), slices.Index(Openings(), cmp.Or(opening, Free))
	switch {
	case ruleAt < 0:
		return Rules{}, &game.Error{Code: UnknownRule, Details: map[string]string{"name": string(name)}}
	case openingAt < 0:
		return Rules{}, &game.Error{Code: UnknownOpening, Details: map[string]string{"name": string(opening)}}
	}
	r.rule, r.opening = rule.Rule(ruleAt), uint8(openingAt)
	side, demanding := max(openings[openingAt].minSide, fiveInARow), string(name)
	if openingAt > 0 {
		demanding = string(opening)
	}
	if ruleAt+openingAt > 0 && (r.align != fiveInARow || min(r.width, r.height) < side) {
		return Rules{}, &game.Error{Code: NeedsFive, Details: map[string]string{"name": demanding, "side": strconv.Itoa(side)}}
	}
	return r, nil
}

// Rule returns which lines win and which moves are forbidden.
func (r Rules) Rule() Rule { return ruleNames[r.rule] }

// Opening returns how the game starts.
func (r Rules) Opening() Opening { return openings[r.opening].name }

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

func (r Rules) centre() game.Cell     { return game.Cell{Row: r.height / 2, Col: r.width / 2} }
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
