// Package setter makes variants.
//
// It fills a grid, lays clues that the grid happens to keep, and lets the coach
// work with the techniques of a level. Wherever the coach is stuck it gets more
// help: a given, or in a killer a cage cut in two. Then help is taken away
// again, a piece at a time, as long as the coach still finishes, until the
// puzzle needs the level. That the coach finishes proves the solution unique.
//
// What a seed deals rests on the coach's list for variants, and on the guesses
// of package narrow. A test pins it.
package setter

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
	"grille/game/sudoku/internal/search"
	"grille/game/sudoku/internal/search/narrow"
)

// A Variant is a kind of puzzle that can be made.
type Variant struct {
	Name string
	// lay gives a draft its solution and its rules, and reports whether it could.
	lay func(d *draft) bool
	// tune makes it need its level, and reports whether it could.
	tune func(d *draft) bool
}

// Variants lists what can be made.
var Variants = []Variant{
	{"killer", layCages, tuneCages},
	{"jigsaw", layRegions, tuneGivens},
	{"diagonal", under(rule.Diagonals), tuneGivens},
	{"windoku", under(rule.Windows), tuneGivens},
	{"thermo", layThermos, tuneGivens},
	{"arrow", layArrows, tuneGivens},
	{"kropki", layDots, tuneDots},
	{"anti-knight", under(func(int) []grid.Rule { return []grid.Rule{{Kind: rule.AntiKnight}} }), tuneGivens},
}

// A draft is one attempt at a puzzle.
type draft struct {
	ctx    context.Context
	stream *random.Stream
	size   int
	level  coach.Level
	// techniques is how many of the coach's the level allows.
	techniques int

	shape            *grid.Shape
	solution, givens []uint8
	cages            [][]int
	// start is the coach's empty board, and solver the search, for that shape.
	start  *coach.Board
	solver *narrow.Solver
}

// Make returns a puzzle that needs a level and no more. The variant must be able
// to reach it at that size, for only the end of ctx stops the search.
func (v Variant) Make(ctx context.Context, size int, level coach.Level, stream *random.Stream) (grid.Grid, error) {
	// Nested chains are too long to learn from.
	techniques := slices.IndexFunc(coach.Variants, func(t *coach.Technique) bool {
		return t.Level > max(level, coach.Easy) || t.Code == "nested-forcing-chain"
	})
	for ctx.Err() == nil {
		d := &draft{ctx: ctx, stream: stream, size: size, level: level, techniques: techniques, givens: make([]uint8, size*size)}
		if v.lay(d) && v.tune(d) && d.needsItsRules() && ctx.Err() == nil {
			return d.puzzle(), nil
		}
	}
	return grid.Grid{}, ctx.Err()
}

func (d *draft) puzzle() grid.Grid { return grid.Grid{Shape: d.shape, Cells: d.givens} }

// declare sets the rules, which are well formed by construction.
func (d *draft) declare(rules []grid.Rule) { d.shape, _ = rule.Build(d.size, rules, "") }

// needsItsRules reports whether the givens alone would leave a classic grid in doubt.
func (d *draft) needsItsRules() bool {
	plain := grid.Grid{Shape: grid.ShapeOf(d.size), Cells: d.givens}
	return d.shape.Irregular || search.Solve(d.ctx, plain, search.Options{}).Verdict == game.Multiple
}

// fillGuesses bounds the search for a solution: some jigsaws have none.
const fillGuesses = 400

// fill finds a random solution under the rules declared so far.
func (d *draft) fill() bool {
	d.solution = narrow.New(d.shape).Solve(d.ctx, grid.New(d.shape), grid.SearchOptions{Limit: 1, MaxGuesses: fillGuesses, Random: d.stream}).Solution
	return d.solution != nil
}

func (d *draft) fillClassic() {
	d.shape = grid.ShapeOf(d.size)
	d.solution = search.Fill(d.shape, d.stream).Cells
}

func under(rules func(size int) []grid.Rule) func(*draft) bool {
	return func(d *draft) bool {
		d.declare(rules(d.size))
		return d.fill()
	}
}

// neighbours lists the cells beside one, and those at its corners if asked, in random order.
func (d *draft) neighbours(cell int, corners bool) (cells []int) {
	for _, step := range [...]game.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}, {Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}} {
		row, col := cell/d.size+step.Row, cell%d.size+step.Col
		if min(row, col) >= 0 && max(row, col) < d.size && (corners || step.Row*step.Col == 0) {
			cells = append(cells, row*d.size+col)
		}
	}
	random.Shuffle(d.stream, cells)
	return cells
}

func (d *draft) cells(indexes ...int) []game.Cell {
	cells := make([]game.Cell, len(indexes))
	for i, cell := range indexes {
		cells[i] = game.Cell{Row: cell / d.size, Col: cell % d.size}
	}
	return cells
}

// joined reports whether some cells are all of a piece.
func (d *draft) joined(cells []int) bool {
	reached := slices.Clone(cells[:1])
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			apart := max(cell-reached[i], reached[i]-cell)
			if (apart == d.size || apart == 1 && cell/d.size == reached[i]/d.size) && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}
