package rule

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// The codes of [Build]'s errors. Package sudoku documents them.
const (
	BadRule      = "sudoku-bad-rule"
	BadRegions   = "sudoku-bad-regions"
	BadSize      = "sudoku-bad-size"
	TooManyRules = "sudoku-too-many-rules"
)

// The limits of a variant, far above what any setter uses.
const (
	MinSize   = 4
	MaxRules  = 1024
	MaxText   = 4000
	MaxLabel  = 16
	maxValue  = 9999
	maxListed = 8192
)

// A declaration is the meaning of one kind of rule.
type declaration struct {
	kind grid.Kind
	// variant is the name that players know the rule by, if not its kind.
	variant string
	// wellFormed may count on the cells being on the grid.
	wellFormed func(r grid.Rule, size int) bool
	// keepApart adds units and peers. Once every rule has, constrain adds the rest.
	keepApart, constrain func(b *builder)
	// margin lets the Others lie just outside the grid.
	margin bool
	// drawn is a mark that forbids nothing.
	drawn bool
}

// A packed rule names its kind by its rank here, so this list only grows at its end.
var declarations = []*declaration{
	&killer, &jigsaw, &diagonal, &windoku, &thermo, &arrow, &whiteDot, &blackDot, &antiKnight,
	&antiKing, &nonConsecutive, &negativeRatio, &odd, &even, &xv, &negativeXV, &extraRegion,
	&disjointGroups, &littleKiller, &sandwich, &palindrome, &renban, &whispers, &quadruple,
	&betweenLine, &clone, &minimum, &maximum, &pencilMarks, &noBoxes, &drawnLine, &drawnArea, &drawnMark,
}

func rankOf(kind grid.Kind) int {
	return slices.IndexFunc(declarations, func(d *declaration) bool { return d.kind == kind })
}

// Kinds lists every kind of rule.
func Kinds() (kinds []grid.Kind) {
	for _, d := range declarations {
		kinds = append(kinds, d.kind)
	}
	return kinds
}

// Names returns the names of the variants that some rules make, once each.
func Names(rules []grid.Rule) (names []string) {
	for _, d := range declarations {
		name := d.variant
		if name == "" {
			name = string(d.kind)
		}
		if !d.drawn && !slices.Contains(names, name) && slices.ContainsFunc(rules, func(r grid.Rule) bool { return r.Kind == d.kind }) {
			names = append(names, name)
		}
	}
	return names
}

// A builder is a shape in the making, and the rule whose turn it is.
type builder struct {
	*grid.Shape
	grid.Rule
	index         int
	cells, others []int
	relations     map[relationID]*relation
}

// Build returns the shape that some rules make, which keeps the slice.
func Build(size int, rules []grid.Rule, text string) (*grid.Shape, error) {
	if err := check(size, rules); err != nil {
		return nil, err
	}
	if shape := grid.ShapeOf(size); shape != nil && len(rules) == 0 && text == "" {
		return shape, nil
	}
	boxes, err := boxesOf(size, rules)
	if err != nil {
		return nil, err
	}
	b := &builder{Shape: grid.NewVariant(size, boxes), relations: map[relationID]*relation{}}
	b.Rules, b.Text = rules, text
	b.run(func(d *declaration) func(*builder) { return d.keepApart })
	b.run(func(d *declaration) func(*builder) { return d.constrain })
	return b.Shape, nil
}

func (b *builder) run(stage func(*declaration) func(*builder)) {
	for b.index, b.Rule = range b.Rules {
		if add := stage(declarations[rankOf(b.Kind)]); add != nil {
			b.cells, b.others = b.Indexes(b.Rule.Cells), b.Indexes(b.Others)
			add(b)
		}
	}
}

// CheckSize refuses a side that no variant can have.
func CheckSize(size int) error {
	if size < MinSize || size > grid.MaxSize {
		return &game.Error{Code: BadSize, Details: map[string]string{"size": strconv.Itoa(size)}}
	}
	return nil
}

func check(size int, rules []grid.Rule) error {
	if err := CheckSize(size); err != nil {
		return err
	}
	listed := 0
	for i, r := range rules {
		if listed += len(r.Cells) + len(r.Others) + len(r.Digits); listed > maxListed || i >= MaxRules {
			return &game.Error{Code: TooManyRules}
		}
		rank := rankOf(r.Kind)
		if rank < 0 || !declarations[rank].accepts(r, size) {
			return &game.Error{Code: BadRule, Cells: r.Cells[:min(1, len(r.Cells))], Details: map[string]string{"rule": string(r.Kind)}}
		}
	}
	return nil
}

func (d *declaration) accepts(r grid.Rule, size int) bool {
	within := func(cells []game.Cell, margin bool) bool {
		least, most := 0, size-1
		if margin {
			least, most = -1, size
		}
		return !slices.ContainsFunc(cells, func(c game.Cell) bool { return min(c.Row, c.Col) < least || max(c.Row, c.Col) > most })
	}
	return within(r.Cells, d.drawn) && within(r.Others, d.margin) && r.Value >= 0 && r.Value <= maxValue &&
		!slices.ContainsFunc(r.Digits, func(digit int) bool { return digit < 1 || digit > size }) &&
		utf8.RuneCountInString(r.Label) <= MaxLabel && r.Label == Clean(r.Label, MaxLabel, false) && d.wellFormed(r, size)
}

// add gives the rule a constraint on some cells.
func (b *builder) add(cells []int, n grid.Narrower) {
	b.Constraints = append(b.Constraints, grid.Constraint{Rule: b.index, Cells: cells, Narrower: n})
}

func keepDistinct(b *builder) { b.KeepDistinct(b.index, b.cells) }

// everywhere is the form of a rule that lists no cells.
func everywhere(r grid.Rule, _ int) bool { return len(r.Cells) == 0 }

func oneCell(r grid.Rule, _ int) bool   { return len(r.Cells) == 1 }
func someCells(r grid.Rule, _ int) bool { return len(r.Cells) > 0 }

// distinctCells is the form of a rule whose digits cannot repeat.
func distinctCells(r grid.Rule, size int) bool {
	return len(r.Cells) > 0 && len(r.Cells) <= size && !repeats(r.Cells)
}

func repeats(cells []game.Cell) bool {
	for i, c := range cells {
		if slices.Contains(cells[:i], c) {
			return true
		}
	}
	return false
}

// steps visits each pair of cells that one of some moves joins.
func (b *builder) steps(moves []game.Cell, visit func(from, to int)) {
	for from := range b.Shape.Cells {
		for _, move := range moves {
			if to := (game.Cell{Row: b.Row(from) + move.Row, Col: b.Col(from) + move.Col}); b.Contains(to) {
				visit(from, b.Index(to))
			}
		}
	}
}

var sideBySide = []game.Cell{{Col: 1}, {Row: 1}}
