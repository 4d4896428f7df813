package rule

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// The rules that replace the boxes, or add units to them.
const (
	Jigsaw         grid.Kind = "jigsaw"
	NoBoxes        grid.Kind = "no-boxes"
	Diagonal       grid.Kind = "diagonal"
	Windoku        grid.Kind = "windoku"
	ExtraRegion    grid.Kind = "extra-region"
	DisjointGroups grid.Kind = "disjoint-groups"
)

var (
	jigsaw      = declaration{kind: Jigsaw, wellFormed: distinctCells}
	noBoxes     = declaration{kind: NoBoxes, wellFormed: everywhere}
	extraRegion = declaration{kind: ExtraRegion, wellFormed: distinctCells, keepApart: keepDistinct}
	diagonal    = declaration{kind: Diagonal, wellFormed: oneOf(Diagonals), keepApart: keepDistinct}
	windoku     = declaration{kind: Windoku, wellFormed: oneOf(Windows), keepApart: keepDistinct}

	disjointGroups = declaration{kind: DisjointGroups, wellFormed: everywhere, keepApart: func(b *builder) {
		for place := range b.Size {
			var group []int
			for _, box := range b.Units[2*b.Size : 3*b.Size] {
				group = append(group, box[place])
			}
			b.KeepDistinct(b.index, group)
		}
	}}
)

func oneOf(all func(size int) []grid.Rule) func(grid.Rule, int) bool {
	return func(r grid.Rule, size int) bool {
		return slices.ContainsFunc(all(size), func(other grid.Rule) bool { return slices.Equal(other.Cells, r.Cells) })
	}
}

// Diagonals returns the diagonal that falls from the top left, then the other.
func Diagonals(size int) []grid.Rule {
	rules := []grid.Rule{{Kind: Diagonal}, {Kind: Diagonal}}
	for i := range size {
		rules[0].Cells = append(rules[0].Cells, game.Cell{Row: i, Col: i})
		rules[1].Cells = append(rules[1].Cells, game.Cell{Row: i, Col: size - 1 - i})
	}
	return rules
}

// Windows returns the windows of a size whose boxes are square, or nil.
func Windows(size int) (rules []grid.Rule) {
	side := grid.BoxRowsOf(size)
	for top := 1; side*side == size && top+side < size; top += side + 1 {
		for left := 1; left+side < size; left += side + 1 {
			r := grid.Rule{Kind: Windoku}
			for i := range size {
				r.Cells = append(r.Cells, game.Cell{Row: top + i/side, Col: left + i%side})
			}
			rules = append(rules, r)
		}
	}
	return rules
}

// UsualBox returns the box of a cell where no rule moves it.
func UsualBox(size, cell int) int {
	rows := grid.BoxRowsOf(size)
	return cell/size/rows*rows + cell%size/(size/rows)
}

// Regions returns the rules that put each cell in a region, or in none for -1.
// The usual boxes need no rule.
func Regions(size int, regions []int) ([]grid.Rule, error) {
	var rules []grid.Rule
	ranks, usual, rows := map[int]int{}, true, true
	for cell, region := range regions {
		if region < 0 {
			continue
		}
		if _, met := ranks[region]; !met {
			ranks[region], rules = len(rules), append(rules, grid.Rule{Kind: Jigsaw})
		}
		r := &rules[ranks[region]]
		r.Cells = append(r.Cells, game.Cell{Row: cell / size, Col: cell % size})
		usual, rows = usual && ranks[region] == UsualBox(size, cell), rows && ranks[region] == cell/size
	}
	for _, r := range rules {
		if len(r.Cells) != size {
			return nil, misfit(r, size)
		}
	}
	switch {
	case len(rules) == size && usual:
		return nil, nil
	case len(rules) == size && !rows:
		return rules, nil
	case len(rules) == size:
		rules = nil
	}
	for i := range rules {
		rules[i].Kind = ExtraRegion
	}
	return append(rules, grid.Rule{Kind: NoBoxes}), nil
}

func misfit(region grid.Rule, size int) error {
	return &game.Error{Code: BadRegions, Cells: region.Cells[:1], Details: map[string]string{
		"got": strconv.Itoa(len(region.Cells)), "want": strconv.Itoa(size),
	}}
}

// boxesOf returns the box of each cell, or nil for the usual ones.
func boxesOf(size int, rules []grid.Rule) ([]int, error) {
	boxes, regions, covered, boxless := make([]int, size*size), 0, map[game.Cell]bool{}, false
	for _, r := range rules {
		if boxless = boxless || r.Kind == NoBoxes; r.Kind != Jigsaw {
			continue
		}
		if len(r.Cells) != size {
			return nil, misfit(r, size)
		}
		for _, c := range r.Cells {
			boxes[c.Row*size+c.Col], covered[c] = regions, true
		}
		regions++
	}
	switch {
	case regions > 0 && (regions != size || len(covered) != size*size || boxless):
		return nil, &game.Error{Code: BadRule, Details: map[string]string{"rule": string(Jigsaw)}}
	case boxless:
		for cell := range boxes {
			boxes[cell] = cell / size
		}
	case regions == 0:
		return nil, nil
	}
	return boxes, nil
}
