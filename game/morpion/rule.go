package morpion

import (
	"slices"

	"grille/game"
	"grille/game/morpion/internal/rule"
)

// A Rule decides which lines win and which moves are forbidden. All but
// Freestyle are for five in a row.
type Rule string

// The rules.
const (
	// Freestyle lets a line win that is longer than needed.
	Freestyle Rule = "freestyle"
	// Exact counts five in a row, and not six.
	Exact Rule = "exact"
	// Renju forbids X an overline, a double four and a double three, unless the
	// move also makes five. O wins with five or more.
	Renju Rule = "renju"
	// Caro does not count a five that the other side has shut at both ends. Six
	// or more always win, and an edge shuts nothing.
	Caro Rule = "caro"
	// ExactCaro is Caro in which six do not win.
	ExactCaro Rule = "exact-caro"
)

var ruleNames = [rule.Count]Rule{
	rule.Freestyle: Freestyle, rule.Exact: Exact, rule.Renju: Renju, rule.Caro: Caro, rule.ExactCaro: ExactCaro,
}

// AllRules returns the rules, the default first.
func AllRules() []Rule { return slices.Clone(ruleNames[:]) }

// A Foul is why a point is forbidden. It is also the code of the error that
// refuses a move there, with the cell in Cells.
type Foul string

// The fouls of [Renju]. A point that is several of them counts as the first.
const (
	FoulOverline    Foul = "overline"
	FoulDoubleFour  Foul = "double-four"
	FoulDoubleThree Foul = "double-three"
)

var foulNames = [...]Foul{rule.Overline: FoulOverline, rule.DoubleFour: FoulDoubleFour, rule.DoubleThree: FoulDoubleThree}

// A ForbiddenPoint is an empty cell that X may not mark.
type ForbiddenPoint struct {
	Cell   game.Cell
	Reason Foul
}

// Forbidden returns the points forbidden to X, whoever is to move, in reading
// order. Only [Renju] has any.
func (s *State) Forbidden() []ForbiddenPoint {
	if !s.rules.rule.Restricts(X) {
		return nil
	}
	var points []ForbiddenPoint
	grid := s.grid()
	for _, cell := range s.emptyCells() {
		if foul := grid.Foul(cell); foul != rule.NoFoul {
			points = append(points, ForbiddenPoint{s.rules.cell(cell), foulNames[foul]})
		}
	}
	return points
}

// grid returns a copy of the marks, on which stones may be tried.
func (s *State) grid() rule.Grid {
	return rule.Grid{Width: s.rules.width, Height: s.rules.height, Marks: slices.Clone(s.marks)}
}

// foulAt returns why the side to move may not mark an empty cell, or "".
func (s *State) foulAt(cell int) Foul {
	if !s.rules.rule.Restricts(s.mark) {
		return ""
	}
	return foulNames[s.grid().Foul(cell)]
}

// passIfStuck gives the move to the other side when every empty cell is forbidden.
func (s *State) passIfStuck() {
	for cell, mark := range s.marks {
		if mark == Empty && s.foulAt(cell) == "" {
			return
		}
	}
	if !s.Outcome().Over {
		s.mark = 1 - s.mark
	}
}

var directions = [4]game.Cell{{Col: 1}, {Row: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}

func along(c, direction game.Cell, steps int) game.Cell {
	return game.Cell{Row: c.Row + steps*direction.Row, Col: c.Col + steps*direction.Col}
}

// linesThrough returns the winning lines that a mark has, or would have, at c.
func (s *State) linesThrough(c game.Cell, mark int) []game.Cell {
	var cells []game.Cell
	for _, direction := range directions {
		from, to := 0, 0
		for s.At(along(c, direction, from-1)) == mark {
			from--
		}
		for s.At(along(c, direction, to+1)) == mark {
			to++
		}
		run := rule.Run{
			Overline: to-from+1 > s.rules.align,
			Shut:     s.At(along(c, direction, from-1)) == 1-mark && s.At(along(c, direction, to+1)) == 1-mark,
		}
		if to-from+1 < s.rules.align || !s.rules.rule.Wins(mark, run) {
			continue
		}
		for step := from; step <= to; step++ {
			if cell := along(c, direction, step); !slices.Contains(cells, cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// clubError is the refusal of a club's rule or opening, which names its cell as clubs do.
func clubError(code string, c game.Cell) *game.Error {
	return &game.Error{Code: code, Cells: []game.Cell{c}, Details: map[string]string{"cell": CellName(c)}}
}
