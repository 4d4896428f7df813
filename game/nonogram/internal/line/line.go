// Package line is exact line logic: what one clue says of one row or column,
// and what all the clues say when rows and columns take turns.
package line

// A Value is what is known of a cell.
type Value uint8

// The values of a cell. A colour puzzle has more: see [Ink].
const (
	Unknown Value = iota
	Filled
	Empty
)

// Blocks returns the clue of a line: the lengths of its runs of filled cells.
func Blocks(cells []Value) []int {
	var blocks []int
	for i, v := range cells {
		if v != Filled {
			continue
		}
		if i == 0 || cells[i-1] != Filled {
			blocks = append(blocks, 0)
		}
		blocks[len(blocks)-1]++
	}
	return blocks
}

// Span returns the fewest cells that hold a clue.
func Span(clue []int) int {
	span := max(len(clue)-1, 0)
	for _, length := range clue {
		span += length
	}
	return span
}
