package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"grille/game/sudoku/internal/grid"
)

// window is how far to look ahead: two of the largest grids, ruled at every row.
const window = 5 * grid.MaxSize

// A run is the rows that lie ahead, up to the next line of another kind.
type run struct {
	lines []line // with the blank lines and the rules between the rows
	rows  []int  // indexes into lines
	open  bool   // it goes on past the window
}

// gather returns the run ahead, which goes on past lines of some more kinds.
func (r *reader) gather(past ...kind) run {
	count := 0
	for ; count < window; count++ {
		if l := r.peek(count); l == nil || l.kind != rowLine && l.kind != blankLine && l.kind != ruleLine && !slices.Contains(past, l.kind) {
			break
		}
	}
	ahead := run{lines: r.ahead[:count], open: count == window}
	dashed := 0 // the width of the rows, if they write an empty cell as a dash
	for _, l := range ahead.lines {
		if l.kind == rowLine && strings.Contains(l.symbols, "-") && grid.ShapeOf(len(l.symbols)) != nil {
			dashed = len(l.symbols)
		}
	}
	for i, l := range ahead.lines {
		if l.kind == rowLine && l.symbols != "" || l.kind == ruleLine && l.marked && len(l.symbols) == dashed {
			ahead.rows = append(ahead.rows, i)
		}
	}
	return ahead
}

func (u run) row(i int) line { return u.lines[u.rows[i]] }

// rest leaves out the first row.
func (u run) rest() run { return run{u.lines, u.rows[1:], u.open} }

// endsParagraph reports whether a blank line, or the end, follows row i.
func (u run) endsParagraph(i int) bool {
	if i+1 == len(u.rows) {
		return !u.open || u.lines[len(u.lines)-1].kind == blankLine
	}
	return slices.ContainsFunc(u.lines[u.rows[i]:u.rows[i+1]], func(l line) bool { return l.kind == blankLine })
}

// A layout is a size, and whether a cell is a word rather than a symbol.
type layout struct {
	size   int
	byWord bool
}

// layouts come largest first, since four symbols of a 16×16 look like one cell of a 4×4.
var layouts = [...]layout{
	{16, false}, {16, true}, {12, false}, {12, true}, {9, false}, {9, true},
	{6, false}, {6, true}, {4, false}, {4, true},
}

func (y layout) cut(l line) []string {
	if y.byWord {
		return l.words
	}
	return strings.Split(l.symbols, "")
}

func (y layout) width(l line) int {
	if y.byWord {
		return len(l.words)
	}
	return utf8.RuneCountInString(l.symbols)
}

func (y layout) fits(l line) bool {
	return y.width(l) == y.size && !slices.ContainsFunc(y.cut(l), func(text string) bool {
		digits, ok := digitsOf(text)
		n := largeNumber(text)
		return (!ok || int(digits)>>y.size != 0) && (n == 0 || n > y.size)
	})
}

// readRows reads the grid that starts here, or else skips a line.
func (r *reader) readRows() (Record, error) {
	ahead := r.gather()
	if whole, y, ok := r.gridAroundComments(ahead); ok {
		r.inList = false
		return r.takeGrid(whole, y)
	}
	beforeSmall := len(ahead.rows) > 1 && len(ahead.row(0).symbols) != 16 && ahead.rest().startsSmallPuzzles(r.inSection)
	// A lone line of cells can only have been meant as a whole puzzle.
	alone := !r.yielded && len(ahead.rows) == 1 && ahead.rows[0] == 0 && ahead.row(0).marked &&
		r.done && len(ahead.lines) == len(r.ahead)
	switch {
	case len(ahead.rows) == 0 || r.ahead[0].kind == ruleLine && ahead.rows[0] != 0:
		r.take()
		return Record{}, errSkipped
	case ahead.rows[0] == 0 && ahead.startsSmallPuzzles(r.inSection), beforeSmall && isNearlySmall(r.ahead[0]), alone:
		r.inList = r.title == ""
		l := r.take()
		l.words = nil
		return l.whole()
	case beforeSmall, len(ahead.rows) == 1 && !ahead.isSpacedAlone(r.blanks.all) && (r.inList || !r.yielded || !ahead.row(0).marked):
		return r.readText()
	}
	r.inList = false
	if ahead.startsWithColumnNumbers() {
		r.take()
		r.blanks = blanks{}
		return Record{}, errSkipped
	}
	if y, ok := ahead.gridAt(0); ok {
		return r.takeGrid(ahead, y)
	}
	if ahead.startsWithTitle() {
		return r.readText()
	}
	if ahead.isSpaced() {
		return r.readSpaced(ahead)
	}
	return Record{}, r.takeDamaged(ahead)
}

// gridAroundComments finds the grid of which a run is only the rows above a comment.
func (r *reader) gridAroundComments(above run) (whole run, y layout, ok bool) {
	if above.open || len(above.rows) == 0 || above.rows[0] != 0 || len(r.ahead) == len(above.lines) || r.ahead[len(above.lines)].kind != commentLine {
		return whole, y, false
	}
	if _, complete := above.gridAt(0); complete || above.startsSmallPuzzles(r.inSection) {
		return whole, y, false
	}
	whole = r.gather(commentLine)
	y, ok = whole.gridAt(0)
	return whole, y, ok
}

// startsSmallPuzzles tells 4×4 puzzles, one a line, from the rows of a 16×16:
// they have no digit above 4, and repeat digits as no row may. Where a single
// puzzle is expected, sixteen lines can only be rows.
func (u run) startsSmallPuzzles(single bool) bool {
	small, large, rows := 0, 0, 0
	for i := range min(len(u.rows), grid.MaxSize) {
		l := u.row(i)
		if len(l.symbols) != 16 || len(l.words) != 1 && len(l.words) != 16 && !l.marked {
			break
		}
		rows++
		digits := strings.Map(func(c rune) rune {
			if digit, _ := digitOf(c); digit == 0 {
				return -1
			}
			return c
		}, l.symbols)
		if _, distinct := digitsOf(digits); strings.Trim(digits, "1234") != "" {
			large++
		} else if !distinct {
			small++
		}
	}
	return small > large && (!single || rows == 1) || rows > 0 && large == 0 && rows < grid.MaxSize
}

// isNearlySmall reports whether a line may be a 4×4, give or take a few cells.
func isNearlySmall(l line) bool {
	return len(l.symbols) >= 13 && len(l.symbols) <= 19 && strings.Trim(l.symbols, ".01234") == ""
}

// gridAt finds the layout of a grid that starts at a row and ends where a grid may.
func (u run) gridAt(first int) (layout, bool) {
	for _, y := range layouts {
		end := first
		for end < len(u.rows) && y.fits(u.row(end)) && (end < first+y.size || !u.endsParagraph(end-1)) {
			end++
		}
		count := end - first
		if count < y.size {
			continue
		}
		if count%y.size == 0 || u.open && end == len(u.rows) || u.damagedAt(end, y) {
			return y, true
		}
	}
	return layout{}, false
}

// damagedAt reports whether the grids before row i stop only at a mistyped row.
func (u run) damagedAt(i int, y layout) bool {
	return i+1 < len(u.rows) && !u.endsParagraph(i-1) && y.fits(u.row(i+1))
}

// startsWithColumnNumbers recognises a spreadsheet's heading, from 0 or from 1, by the row too many.
func (u run) startsWithColumnNumbers() bool {
	heading := u.row(0).fields
	size := len(heading)
	if grid.ShapeOf(size) == nil || u.rows[0] != 0 || len(u.rows) != size+1 || u.endsParagraph(size-1) {
		return false
	}
	first, _ := strconv.Atoi(heading[0])
	for i, name := range heading {
		if first > 1 || name != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// startsWithTitle recognises a date, say, or the numbers of the columns, above a grid.
func (u run) startsWithTitle() bool {
	for first := 1; first <= 3 && first < len(u.rows); first++ {
		y, ok := u.gridAt(first)
		if !ok {
			continue
		}
		title := u.row(0)
		return !y.fits(title) || u.endsParagraph(0) || title.symbols == grid.ShapeOf(y.size).All.String()
	}
	// Above rows of digits and spaces, a dot or a letter gives a title away.
	rest := u.rest()
	isPlain := func(i int) bool { return strings.Trim(u.lines[i].symbols, "123456789") == "" }
	return len(rest.rows) > 1 && rest.isSpaced() && u.row(0).fields == nil && !isPlain(u.rows[0]) &&
		!slices.ContainsFunc(rest.rows, func(i int) bool { return !isPlain(i) })
}

func (r *reader) takeGrid(ahead run, y layout) (Record, error) {
	rows := make([]row, y.size)
	for i := range rows {
		rows[i] = row{ahead.row(i).number, y.cut(ahead.row(i)), ahead.row(i).placed}
	}
	r.drop(ahead.rows[y.size-1] + 1)
	return assemble(grid.ShapeOf(y.size), rows)
}

// takeDamaged consumes what was meant for one grid, and says what is wrong with it.
func (r *reader) takeDamaged(ahead run) error {
	if first, size := ahead.otherSize(); size > 0 {
		err := otherSize(ahead.row(first).number, size)
		r.drop(ahead.rows[first+size-1] + 1)
		return err
	}
	y := ahead.likeliestLayout()
	count := ahead.extent(y.size)
	first := ahead.row(0).number
	var err error = miscount(RowCount, first, count, y.size)
	for i := range count {
		if l := ahead.row(i); y.width(l) != y.size {
			err = miscount(RowLength, l.number, y.width(l), y.size)
			break
		}
		if count == y.size && i == count-1 {
			_, err = r.takeGrid(ahead, y) // only a symbol can be wrong
			if err != nil {
				return err
			}
			return miscount(RowCount, first, len(ahead.rows), y.size)
		}
	}
	r.drop(ahead.rows[count-1] + 1)
	// A row with too many foreign symbols to pass for one is what cut the grid short.
	if next := r.peek(0); count < y.size && next != nil && next.kind == textLine && len(next.words) == y.size {
		rows := append(make([]row, count), row{line: next.number, cells: next.words})
		if _, symbolErr := assemble(grid.ShapeOf(y.size), rows); symbolErr != nil {
			return symbolErr
		}
	}
	return err
}

// otherSize finds a square of a size that no sudoku has here, perhaps under a line that gives it.
func (u run) otherSize() (first, size int) {
	for first := range min(2, len(u.rows)) {
		for _, y := range []layout{{byWord: true}, {}} {
			size := y.width(u.row(first))
			end := first
			for end < len(u.rows) && end < first+size && y.width(u.row(end)) == size {
				end++
			}
			if size > 4 && grid.ShapeOf(size) == nil && end == first+size && u.endsParagraph(end-1) {
				return first, size
			}
		}
	}
	return 0, 0
}

func (u run) likeliestLayout() layout {
	best, most := layout{size: 9}, 0
	for _, y := range layouts {
		count := 0
		for i := range min(len(u.rows), grid.MaxSize) {
			if y.width(u.row(i)) == y.size {
				count++
			}
		}
		if count > most {
			best, most = y, count
		}
	}
	return best
}

// extent returns how many rows were meant for a grid: up to the end of
// paragraph that is nearest to the size, or the size if none is near.
func (u run) extent(size int) int {
	for distance := range size/2 + 1 {
		for _, count := range []int{size - distance, size + distance} {
			if count <= len(u.rows) && u.endsParagraph(count-1) {
				return count
			}
		}
	}
	return min(size, len(u.rows))
}
