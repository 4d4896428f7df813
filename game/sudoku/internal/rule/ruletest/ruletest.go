// Package ruletest states each rule plainly, on a full grid, and makes random
// rules. Tests hold the constraints, the solver and the coach to it.
package ruletest

import (
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
	"grille/game/sudoku/internal/search"
)

// Kinds are those that [Random] makes.
var Kinds = []grid.Kind{
	rule.Killer, rule.Diagonal, rule.Thermo, rule.Arrow, rule.WhiteDot, rule.BlackDot, rule.AntiKnight, rule.AntiKing,
	rule.NonConsecutive, rule.NegativeRatio, rule.Odd, rule.Even, rule.XV, rule.NegativeXV, rule.ExtraRegion,
	rule.DisjointGroups, rule.LittleKiller, rule.Sandwich, rule.Palindrome, rule.Renban, rule.Whispers, rule.Quadruple,
	rule.BetweenLine, rule.Clone, rule.Minimum, rule.Maximum, rule.PencilMarks,
}

func digitsAt(g grid.Grid, cells []game.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(g.Cells[g.Shape.Index(c)]))
	}
	return digits
}

func sum(digits []int) (total int) {
	for _, digit := range digits {
		total += digit
	}
	return total
}

func filling(digits []int) int {
	low, high := slices.Index(digits, 1), slices.Index(digits, len(digits))
	return sum(digits[min(low, high)+1 : max(low, high)])
}

func gap(x, y int) int { return max(x-y, y-x) }

// Holds reports whether a full grid keeps one of some rules.
func Holds(r grid.Rule, rules []grid.Rule, g grid.Grid) bool {
	d, others := digitsAt(g, r.Cells), digitsAt(g, slices.DeleteFunc(slices.Clone(r.Others), func(c game.Cell) bool { return !g.Shape.Contains(c) }))
	differ := len(slices.Compact(slices.Sorted(slices.Values(d)))) == len(d)
	switch r.Kind {
	case rule.Killer:
		return differ && (r.Value == 0 || sum(d) == r.Value)
	case rule.Diagonal, rule.ExtraRegion:
		return differ
	case rule.Thermo:
		return differ && slices.IsSorted(d)
	case rule.Arrow:
		return sum(d[1:]) == others[len(others)-1]+10*sum(others[:len(others)-1])
	case rule.WhiteDot:
		return gap(d[0], d[1]) == r.Value
	case rule.BlackDot:
		return slices.Max(d) == r.Value*slices.Min(d)
	case rule.XV, rule.LittleKiller:
		return sum(d) == r.Value
	case rule.Odd, rule.Even:
		return (d[0]%2 == 1) == (r.Kind == rule.Odd)
	case rule.PencilMarks:
		return slices.Contains(r.Digits, d[0])
	case rule.Sandwich:
		return filling(d) == r.Value
	case rule.Palindrome:
		return d[0] == d[2]
	case rule.Clone:
		return slices.Equal(d, others)
	case rule.Renban:
		return differ && slices.Max(d)-slices.Min(d) == len(d)-1
	case rule.Whispers:
		return gap(d[0], d[1]) >= r.Value && gap(d[1], d[2]) >= r.Value
	case rule.BetweenLine:
		ends, inner := []int{d[0], d[len(d)-1]}, d[1:len(d)-1]
		return slices.Min(ends) < slices.Min(inner) && slices.Max(inner) < slices.Max(ends)
	case rule.Quadruple:
		for _, digit := range r.Digits {
			at := slices.Index(d, digit)
			if at < 0 {
				return false
			}
			d[at] = 0
		}
		return true
	}
	for a := range g.Cells {
		for b := range g.Cells {
			if a != b && forbids(r, rules, g, g.Shape.Cell(a), g.Shape.Cell(b)) {
				return false
			}
		}
	}
	return true
}

func forbids(r grid.Rule, rules []grid.Rule, g grid.Grid, a, b game.Cell) bool {
	x, y := int(g.Cells[g.Shape.Index(a)]), int(g.Cells[g.Shape.Index(b)])
	down, across := gap(a.Row, b.Row), gap(a.Col, b.Col)
	beside := down+across == 1
	has := func(kind grid.Kind, cells ...game.Cell) bool {
		return slices.ContainsFunc(rules, func(other grid.Rule) bool {
			return other.Kind == kind && slices.Contains(other.Cells, cells[0]) && slices.Contains(other.Cells, cells[len(cells)-1])
		})
	}
	switch r.Kind {
	case rule.AntiKnight:
		return x == y && down*across == 2
	case rule.AntiKing:
		return x == y && down*across == 1
	case rule.DisjointGroups:
		return x == y && down%g.Shape.BoxRows == 0 && across%g.Shape.BoxCols == 0
	case rule.NonConsecutive:
		return beside && x == y+1 && !has(rule.WhiteDot, a, b) && !has(rule.BlackDot, a, b)
	case rule.NegativeRatio:
		return beside && x == y*r.Value && !has(rule.WhiteDot, a, b) && !has(rule.BlackDot, a, b)
	case rule.NegativeXV:
		return beside && (x+y == 5 || x+y == 10) && !has(rule.XV, a, b)
	}
	return beside && a == r.Cells[0] && !has(r.Kind, b) && (x > y) == (r.Kind == rule.Minimum)
}

// walk returns a line of cells that touch, and do not repeat.
func walk(shape *grid.Shape, length int, stream *random.Stream) []game.Cell {
	line := []game.Cell{shape.Cell(stream.IntN(shape.Cells))}
	for tries := 0; len(line) < length; tries++ {
		last := line[len(line)-1]
		next := game.Cell{Row: last.Row + stream.IntN(3) - 1, Col: last.Col + stream.IntN(3) - 1}
		if shape.Contains(next) && !slices.Contains(line, next) {
			line = append(line, next)
		} else if tries > 100 {
			return walk(shape, length, stream)
		}
	}
	return line
}

// Random returns a rule of a kind. Its numbers suit a full grid, which may yet break it.
func Random(kind grid.Kind, g grid.Grid, stream *random.Stream) grid.Rule {
	size := g.Shape.Size
	r := grid.Rule{Kind: kind, Cells: walk(g.Shape, 3+stream.IntN(min(size-2, 3)), stream)}
	corner := game.Cell{Row: stream.IntN(size - 1), Col: stream.IntN(size - 1)}
	square := []game.Cell{corner, {Row: corner.Row, Col: corner.Col + 1}, {Row: corner.Row + 1, Col: corner.Col}, {Row: corner.Row + 1, Col: corner.Col + 1}}
	switch d := digitsAt(g, square); kind {
	case rule.Killer:
		r.Value = sum(digitsAt(g, r.Cells))
	case rule.Diagonal:
		return rule.Diagonals(size)[stream.IntN(2)]
	case rule.Arrow:
		if r.Others = r.Cells[:1]; size <= 9 && len(r.Cells) > 3 && stream.IntN(2) == 0 {
			r.Cells, r.Others = r.Cells[1:], r.Cells[:2]
		}
	case rule.WhiteDot:
		r.Cells, r.Value = square[:2], gap(d[0], d[1])
	case rule.BlackDot:
		r.Cells, r.Value = square[:2], 2
	case rule.XV:
		r.Cells, r.Value = square[:2], 5+5*stream.IntN(2)
	case rule.Odd, rule.Even, rule.Minimum, rule.Maximum:
		r.Cells = r.Cells[:1]
	case rule.PencilMarks:
		r.Cells, r.Digits = square[:1], d[:2]
	case rule.Quadruple:
		r.Cells, r.Digits = square, d[stream.IntN(4):]
	case rule.Palindrome, rule.Whispers:
		if r.Cells = r.Cells[:3]; kind == rule.Whispers {
			r.Value = size / 2
		}
	case rule.Clone:
		r.Cells, r.Others = r.Cells[:1], square[:1]
	case rule.LittleKiller, rule.Sandwich:
		r.Others = []game.Cell{{Row: -1, Col: corner.Col}}
		if r.Cells = rule.Sight(size, r.Others[0], game.Cell{Col: corner.Col}); kind == rule.Sandwich {
			r.Value = filling(digitsAt(g, r.Cells))
		} else {
			r.Cells = rule.Sight(size, r.Others[0], game.Cell{Col: corner.Col + 1})
			r.Value = sum(digitsAt(g, r.Cells))
		}
	case rule.NegativeRatio:
		r.Cells, r.Value = nil, 2
	case rule.AntiKnight, rule.AntiKing, rule.NonConsecutive, rule.NegativeXV, rule.DisjointGroups:
		r.Cells = nil
	}
	return r
}

// Puzzle returns a full grid whose shape has a number of rules, of many kinds, that it keeps.
func Puzzle(size, count int, stream *random.Stream) grid.Grid {
	full := search.Fill(grid.ShapeOf(size), stream)
	var rules []grid.Rule
	for len(rules) < count {
		kind := Kinds[stream.IntN(len(Kinds))]
		for range 30 {
			r := Random(kind, full, stream)
			if r.Cells == nil && size > 4 {
				break
			}
			if Holds(r, nil, full) && !slices.ContainsFunc(rules, func(other grid.Rule) bool {
				return other.Kind == kind && (slices.Equal(other.Cells, r.Cells) || kind == rule.PencilMarks && other.Cells[0] == r.Cells[0])
			}) {
				rules = append(rules, r)
				break
			}
		}
	}
	full.Shape, _ = rule.Build(size, rules, "")
	return full
}
