package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// MaxSide is the most rows, and the most columns, of a puzzle.
const MaxSide = 1000

const digits = "0123456789"

func isNumbers(s source) bool {
	return !s.blank() && !strings.ContainsFunc(s.text, func(r rune) bool {
		return (r < '0' || r > '9') && !isSeparator(r)
	})
}

// isNumbered recognises "2: 1 3", the clue of the second line.
func isNumbered(clue string) bool {
	number, blocks, _ := strings.Cut(clue, ":")
	return isNumbers(source{text: number}) && blocks != ""
}

// plainClue takes a clue out of its list: "2: 1 3", "- 1 3", "[1, 3]" or "- [1, 3]".
func plainClue(clue string) string {
	if isNumbered(clue) {
		_, clue, _ = strings.Cut(clue, ":")
	}
	clue = strings.TrimSpace(strings.TrimPrefix(clue, "- "))
	if last := len(clue) - 1; last > 0 && (clue[0] == '[' && clue[last] == ']' || clue[0] == '(' && clue[last] == ')') {
		return cmp.Or(strings.TrimSpace(clue[1:last]), "0")
	}
	return clue
}

// dimension reads a width or a height.
func dimension(word string, line int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > MaxSide {
		return 0, Fault(BadDimension, line, "text", word, "limit", strconv.Itoa(MaxSide))
	}
	return n, nil
}

func dimensions(first, second string, line int) (width, height int, err error) {
	if width, err = dimension(first, line); err == nil {
		height, err = dimension(second, line)
	}
	return width, height, err
}

// clue reads numbers. A declared colour may follow one, as in "3a", or stand
// before several, as in "red 3 1".
func (p *palette) clue(s source) (Clue, error) {
	clue, current := Clue{Line: s.number}, 0
	for word := range strings.FieldsFuncSeq(s.text, isSeparator) {
		suffix := strings.TrimLeft(word, digits)
		if suffix == word && p.named(word) > 0 {
			current = p.named(word)
			continue
		}
		length, err := strconv.Atoi(strings.TrimSuffix(word, suffix))
		colour := current
		if suffix != "" {
			colour = p.named(suffix)
		} else if colour == 0 && len(p.entries) > 0 {
			colour = p.bare(s.number)
		}
		if err != nil || suffix != "" && colour == 0 {
			return clue, Fault(BadClue, s.number, "text", word)
		}
		if clue.Blocks = append(clue.Blocks, length); colour > 0 {
			clue.Colours = append(clue.Colours, colour)
		}
	}
	// Spreadsheets pad short clues with zeros, on one side or the other.
	from, to := 0, len(clue.Blocks)
	for to-from > 1 && clue.Blocks[from] == 0 {
		from++
	}
	for to-from > 1 && clue.Blocks[to-1] == 0 {
		to--
	}
	if clue.Blocks = clue.Blocks[from:to]; clue.Colours != nil {
		clue.Colours = clue.Colours[from:to]
	}
	return clue, nil
}

func (p *palette) clues(lines []source) ([]Clue, error) {
	clues := make([]Clue, len(lines))
	for i, s := range lines {
		var err error
		if clues[i], err = p.clue(s); err != nil {
			return nil, err
		}
	}
	return clues, nil
}

// fill gives a draft the clues on these lines.
func (p *palette) fill(d *Draft, rows, columns []source) (err error) {
	if d.Rows, err = p.clues(rows); err != nil {
		return err
	}
	if d.Columns, err = p.clues(columns); err != nil {
		return err
	}
	return p.finish(d)
}

func withoutBlanks(lines []source) []source {
	return slices.DeleteFunc(slices.Clone(lines), source.blank)
}

func withoutLastBlanks(lines []source) []source {
	for len(lines) > 0 && lines[len(lines)-1].blank() {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isZero(s source) bool { return s.bare() == "0" }

// exactly picks the clues of a section that must hold want of them. Blank
// lines are layout when the others are enough, or when empty lines are written
// 0; otherwise they are the clues of empty lines.
func exactly(lines []source, want int, code string, header int) ([]source, error) {
	written := withoutBlanks(lines)
	switch {
	case len(written) == want:
		return written, nil
	case len(written) > want, len(lines) < want, slices.ContainsFunc(written, isZero):
		return nil, miscount(code, header, len(written), want)
	case len(withoutLastBlanks(lines)) > want:
		return nil, Fault(UnclearBlank, lines[slices.IndexFunc(lines, source.blank)].number)
	}
	return lines[:want], nil
}

func total(clues []Clue) (sum int) {
	for _, clue := range clues {
		for _, length := range clue.Blocks {
			sum += length
		}
	}
	return sum
}
