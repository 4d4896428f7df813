package rule

import (
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// Sandwich is a row or a column in which the digits between 1 and the highest
// digit add up to the Value. Its clue stands at the one cell of the Others.
const Sandwich grid.Kind = "sandwich"

var sandwich = declaration{
	kind: Sandwich, margin: true,
	wellFormed: func(r grid.Rule, size int) bool {
		return inSight(r, size) && (r.Others[0].Row == r.Cells[0].Row || r.Others[0].Col == r.Cells[0].Col)
	},
	constrain: func(b *builder) {
		s := &filling{cells: b.cells, all: b.All}
		for count := range b.Size - 1 {
			for _, set := range combinationsOf(b.Size).of(count, b.Value) {
				if !set.Has(1) && !set.Has(b.Size) {
					s.sets[count] = append(s.sets[count], set)
				}
			}
		}
		b.add(b.cells, s)
	},
}

// Sight returns the cells that a clue outside the grid sees past its neighbour.
func Sight(size int, clue, first game.Cell) (cells []game.Cell) {
	inside := func(c game.Cell) bool { return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < size }
	down, right := first.Row-clue.Row, first.Col-clue.Col
	if inside(clue) || max(down, -down, right, -right) != 1 {
		return nil
	}
	for c := first; inside(c); c = (game.Cell{Row: c.Row + down, Col: c.Col + right}) {
		cells = append(cells, c)
	}
	return cells
}

func inSight(r grid.Rule, size int) bool {
	return len(r.Others) == 1 && len(r.Cells) > 0 && slices.Equal(r.Cells, Sight(size, r.Others[0], r.Cells[0]))
}

// A filling has, for each number of cells, the sets that may lie between the crusts.
type filling struct {
	cells []int
	all   grid.Digits
	sets  [grid.MaxSize][]grid.Digits
}

func (f *filling) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	var now, kept [grid.MaxSize]grid.Digits
	size := len(f.cells)
	for i, cell := range f.cells {
		now[i] = candidates[cell]
	}
	low, high := grid.Only(1), grid.Only(size)
	for left := range size {
		for right := left + 1; now[left]&(low|high) != 0 && right < size; right++ {
			var atLeft, atRight grid.Digits
			if now[left]&low != 0 && now[right]&high != 0 {
				atLeft, atRight = low, high
			}
			if now[left]&high != 0 && now[right]&low != 0 {
				atLeft, atRight = atLeft|high, atRight|low
			}
			if atLeft != 0 && f.fill(now[:size], kept[:size], left, right) {
				kept[left], kept[right] = kept[left]|atLeft, kept[right]|atRight
			}
		}
	}
	for i, cell := range f.cells {
		candidates[cell] = kept[i]
	}
	return 0, kept[0] != 0
}

// fill adds to kept what the other cells can hold with the crusts in two places.
func (f *filling) fill(now, kept []grid.Digits, left, right int) (fits bool) {
	plain := f.all &^ grid.Only(1) &^ grid.Only(len(now))
next:
	for _, set := range f.sets[right-left-1] {
		var trial [grid.MaxSize]grid.Digits
		var reached grid.Digits
		for i, digits := range now {
			switch {
			case i == left || i == right:
				continue
			case i > left && i < right:
				digits &= set
			default:
				digits &= plain &^ set
			}
			if digits == 0 {
				continue next
			}
			trial[i], reached = digits, reached|digits
		}
		if reached == plain {
			for i := range kept {
				kept[i] |= trial[i]
			}
			fits = true
		}
	}
	return fits
}
