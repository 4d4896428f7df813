package exchange

// A Solo id is its parameters, a colon, and lists between commas: the givens,
// a jigsaw's walls, then a killer's walls and sums. Numbers are written with _
// between them and a letter for each run of empty cells. Walls are a letter for
// each run of open edges before a wall: the upright edges row by row, then the
// level ones column by column, then one wall to end on.

import (
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

var soloParameters = text.Pattern(`^(\d+)(?:x(\d+))?(.*)$`)

// soloSettings are the difficulty and the symmetry, which only steer Solo's generator.
var soloSettings = text.Pattern(`d[tbiaeuk]|[rm]d?\d+|a`)

func readSolo(parameters, description string) (Puzzle, error) {
	p := soloParameters().FindStringSubmatch(parameters)
	boxRows, _ := strconv.Atoi(p[1])
	boxCols, _ := strconv.Atoi(p[2])
	flags := soloSettings().ReplaceAllString(p[3], "")
	jigsaw, killer := strings.Contains(flags, "j") || boxCols == 1, strings.Contains(flags, "k")
	if p[2] == "" {
		if boxCols = boxRows; jigsaw {
			boxCols = 1
		}
	}
	size, bad := boxRows*boxCols, &game.Error{Code: BadSoloID}
	if unknown := strings.Trim(flags, "jkx"); unknown != "" {
		return Puzzle{}, unknownRule(unknown)
	}
	if err := rule.CheckSize(size); err != nil {
		return Puzzle{}, err
	}
	lists := strings.Split(description, ",")
	next := func() (list string) {
		if len(lists) > 0 {
			list, lists = lists[0], lists[1:]
		}
		return list
	}
	givens, regions := soloNumbers(next(), size), make([]int, size*size)
	for cell := range regions {
		regions[cell] = cell/size/boxRows*boxRows + cell%size/boxCols
	}
	if jigsaw {
		regions = soloAreas(next(), size)
	}
	var cages, sums []int
	if killer {
		cages, sums = soloAreas(next(), size), soloNumbers(next(), size)
	}
	if givens == nil || regions == nil || killer && (cages == nil || sums == nil) || len(lists) > 0 {
		return Puzzle{}, bad
	}
	rules, err := rule.Regions(size, regions)
	if err != nil {
		return Puzzle{}, err
	}
	if strings.Contains(flags, "x") {
		rules = append(rules, rule.Diagonals(size)...)
	}
	shape, err := rule.Build(size, append(rules, soloCages(cages, sums, size)...), "")
	if err != nil {
		return Puzzle{}, err
	}
	g := grid.New(shape)
	for cell, digit := range givens {
		if g.Cells[cell] = uint8(digit); digit > size {
			return Puzzle{}, bad
		}
	}
	return Puzzle{Givens: g, Position: g}, nil
}

// soloNumbers returns a number for each cell, or nil.
func soloNumbers(list string, size int) (numbers []int) {
	for list != "" && len(numbers) <= size*size {
		length := len(list) - len(strings.TrimLeft(list, "0123456789"))
		switch n, err := strconv.Atoi(list[:length]); {
		case length > 0 && err != nil:
			return nil
		case length > 0:
			numbers = append(numbers, n)
		case list[0] != '_':
			numbers = append(numbers, make([]int, list[0]-'a'+1)...)
		}
		list = list[max(length, 1):]
	}
	if len(numbers) != size*size {
		return nil
	}
	return numbers
}

// soloAreas returns for each cell the first cell of its area, or nil.
func soloAreas(walls string, size int) []int {
	areas, upright, edge := make([]int, size*size), size*(size-1), 0
	for cell := range areas {
		areas[cell] = cell
	}
	for _, letter := range walls {
		// z is as many open edges as y, with no wall after them.
		open := int(min(letter, 'y')) - 'a' + 1
		if letter != '_' && open < 1 || edge+max(open, 0) > 2*upright {
			return nil
		}
		for range open {
			line, along := edge%upright/(size-1), edge%(size-1)
			a, b := areas[line*size+along], areas[line*size+along+1]
			if edge >= upright {
				a, b = areas[along*size+line], areas[(along+1)*size+line]
			}
			for cell, area := range areas {
				if area == max(a, b) {
					areas[cell] = min(a, b)
				}
			}
			edge++
		}
		if letter != 'z' {
			edge++
		}
	}
	if edge != 2*upright+1 {
		return nil
	}
	return areas
}

func soloCages(areas, sums []int, size int) (cages []grid.Rule) {
	ranks := map[int]int{}
	for cell, area := range areas {
		if area == cell {
			ranks[area], cages = len(cages), append(cages, grid.Rule{Kind: rule.Killer})
		}
		cage := &cages[ranks[area]]
		cage.Cells, cage.Value = append(cage.Cells, game.Cell{Row: cell / size, Col: cell % size}), max(cage.Value, sums[cell])
	}
	return cages
}
