package rule

import (
	"encoding/binary"

	"grille/game"
	"grille/game/sudoku/internal/grid"
)

// Packed rules are a list of unsigned varints, with texts between them: the
// number of rules, each rule, then the setter's text. A rule opens with its
// kind's rank and a bit for each field that follows. A cell is its place on
// the grid with a margin of one around it, which takes a byte up to 9×9.

const (
	hasValue = 1 << iota
	hasOthers
	hasDigits
	hasLabel
	fieldSets
)

// Append packs a shape's rules and text.
func Append(data []byte, shape *grid.Shape) []byte {
	put := func(n int) { data = binary.AppendUvarint(data, uint64(n)) }
	putCells := func(cells []game.Cell) {
		put(len(cells))
		for _, c := range cells {
			put((c.Row+1)*(shape.Size+2) + c.Col + 1)
		}
	}
	putText := func(text string) {
		put(len(text))
		data = append(data, text...)
	}
	put(len(shape.Rules))
	for _, r := range shape.Rules {
		put(rankOf(r.Kind)*fieldSets + hasValue*min(r.Value, 1) + hasOthers*min(len(r.Others), 1) +
			hasDigits*min(len(r.Digits), 1) + hasLabel*min(len(r.Label), 1))
		putCells(r.Cells)
		if r.Value > 0 {
			put(r.Value)
		}
		if len(r.Others) > 0 {
			putCells(r.Others)
		}
		if len(r.Digits) > 0 {
			put(len(r.Digits))
			for _, digit := range r.Digits {
				put(digit)
			}
		}
		if r.Label != "" {
			putText(r.Label)
		}
	}
	putText(shape.Text)
	return data
}

// An unpacker reads zeros once it has failed.
type unpacker struct {
	data   []byte
	size   int
	failed bool
}

func (u *unpacker) number(most int) int {
	n, read := binary.Uvarint(u.data)
	if u.failed = u.failed || read <= 0 || n > uint64(most); u.failed {
		return 0
	}
	u.data = u.data[read:]
	return int(n)
}

func (u *unpacker) numbers() (list []int) {
	for range u.number(len(u.data)) {
		list = append(list, u.number(maxValue))
	}
	return list
}

func (u *unpacker) cells() (cells []game.Cell) {
	for _, n := range u.numbers() {
		cells = append(cells, game.Cell{Row: n/(u.size+2) - 1, Col: n%(u.size+2) - 1})
	}
	return cells
}

func (u *unpacker) text() string {
	n := u.number(len(u.data))
	n = min(n, len(u.data))
	text := string(u.data[:n])
	u.data = u.data[n:]
	return text
}

// Unpack reads back [Append], and returns what follows. The shape is nil if the data is bad.
func Unpack(data []byte, size int) (shape *grid.Shape, rest []byte) {
	u := &unpacker{data: data, size: size}
	var rules []grid.Rule
	for range u.number(MaxRules) {
		head := u.number(len(declarations)*fieldSets - 1)
		r := grid.Rule{Kind: declarations[head/fieldSets].kind, Cells: u.cells()}
		if head&hasValue != 0 {
			r.Value = u.number(maxValue)
		}
		if head&hasOthers != 0 {
			r.Others = u.cells()
		}
		if head&hasDigits != 0 {
			r.Digits = u.numbers()
		}
		if head&hasLabel != 0 {
			r.Label = u.text()
		}
		rules = append(rules, r)
	}
	if text := u.text(); !u.failed && text == Clean(text, MaxText, true) {
		shape, _ = Build(size, rules, text)
	}
	return shape, u.data
}
