package boggle

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"grille/game"
)

// MaxFaces is the largest number of dice on a board.
const MaxFaces = 10_000

// A Board is a rectangle of faces. Boards may be compared with ==.
type Board struct {
	rows, cols int
	faces      string
}

// ParseBoard reads a board's faces, in one word if it is square and otherwise
// with a slash between rows (or after the only row). Letter case, accents and
// separators between faces are ignored. The language says what q is; "[qu]"
// and "[q]" mean the same in every language, and so does a "Qu" set apart.
func ParseBoard(notation string, language Language) (Board, error) {
	b, err := parseBoard(notation, language)
	if err != nil {
		return Board{}, err
	}
	return b, nil
}

func parseBoard(notation string, language Language) (Board, *game.Error) {
	b, err := parseShape(notation, language, false)
	if err != nil && err.Code != NotALetter {
		// People write the Qu face out; it is one face if only that makes the shape right.
		if spelt, again := parseShape(notation, language, true); again == nil {
			return spelt, nil
		}
	}
	return b, err
}

func parseShape(notation string, language Language, joinQu bool) (Board, *game.Error) {
	rows := strings.Split(strings.TrimSuffix(strings.TrimFunc(notation, isSeparator), "/"), "/")
	var faces []byte
	cols := 0
	for i, row := range rows {
		next, err := parseFaces(row, language, joinQu)
		if err != nil {
			return Board{}, err
		}
		if i == 0 {
			cols = len(next)
		} else if len(next) != cols {
			return Board{}, unevenRow(i+1, len(next), cols)
		}
		if faces = append(faces, next...); len(faces) > MaxFaces {
			return Board{}, fault(BoardTooLarge, 0, details{"limit": strconv.Itoa(MaxFaces)})
		}
	}
	if !strings.Contains(notation, "/") {
		if cols = int(math.Sqrt(float64(len(faces)))); cols*cols != len(faces) {
			cols = 0
		}
	}
	if cols == 0 {
		return Board{}, fault(BoardNotSquare, 0, details{"count": strconv.Itoa(len(faces))})
	}
	return Board{len(faces) / cols, cols, string(faces)}, nil
}

func unevenRow(row, count, want int) *game.Error {
	return fault(BoardUneven, 0, details{"row": strconv.Itoa(row), "count": strconv.Itoa(count), "want": strconv.Itoa(want)})
}

// parseFaces reads a run of faces. With joinQu, every "qu" is one face.
func parseFaces(text string, language Language, joinQu bool) ([]byte, *game.Error) {
	faces := make([]byte, 0, len(text))
	tokens := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	for _, token := range tokens {
		if token == "qu" && len(tokens) > 1 {
			token = "[qu]"
		}
		for token != "" {
			plain, rest, bracketed := strings.Cut(token, "[")
			letters, ok := Fold(plain)
			if !ok {
				return nil, fault(NotALetter, 0, details{"text": firstNonLetter(plain)})
			}
			for i := 0; i < len(letters); i++ {
				if joinQu && strings.HasPrefix(letters[i:], "qu") {
					faces = append(faces, faceQu)
					i++
				} else {
					faces = append(faces, language.faceOf(letters[i]))
				}
			}
			switch {
			case !bracketed:
				token = ""
			case strings.HasPrefix(rest, "qu]"):
				faces, token = append(faces, faceQu), rest[len("qu]"):]
			case strings.HasPrefix(rest, "q]"):
				faces, token = append(faces, faceQ), rest[len("q]"):]
			default:
				return nil, fault(NotALetter, 0, details{"text": "["})
			}
		}
	}
	return faces, nil
}

// Notation returns the board as [ParseBoard] reads it in that language.
func (b Board) Notation(language Language) string {
	var s strings.Builder
	for i := range len(b.faces) {
		if i > 0 && i%b.cols == 0 && b.rows != b.cols {
			s.WriteByte('/')
		}
		if letters := faceLetters(b.faces[i]); language.faceOf(letters[0]) == b.faces[i] {
			s.WriteByte(letters[0])
		} else {
			s.WriteString("[" + letters + "]")
		}
	}
	if b.rows == 1 && b.cols > 1 {
		s.WriteByte('/')
	}
	return s.String()
}

// Size returns the number of rows and columns.
func (b Board) Size() (rows, cols int) { return b.rows, b.cols }

// Face returns what the die at a cell shows: a capital letter, or "Qu".
func (b Board) Face(c game.Cell) string { return faceLabel(b.faces[b.index(c)]) }

// Spell returns the letters along a path. It reports false if the cells are
// not a path on this board.
func (b Board) Spell(path []game.Cell) (letters string, ok bool) {
	for i, c := range path {
		inside := c.Row >= 0 && c.Row < b.rows && c.Col >= 0 && c.Col < b.cols
		if !inside || slices.Contains(path[:i], c) || i > 0 && !touch(path[i-1], c) {
			return "", false
		}
		letters += faceLetters(b.faces[b.index(c)])
	}
	return letters, true
}

func touch(a, b game.Cell) bool {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) == 1
}

func (b Board) index(c game.Cell) int { return c.Row*b.cols + c.Col }

func (b Board) cell(index int) game.Cell { return game.Cell{Row: index / b.cols, Col: index % b.cols} }

func (b Board) cells(indices []int) []game.Cell {
	cells := make([]game.Cell, len(indices))
	for i, index := range indices {
		cells[i] = b.cell(index)
	}
	return cells
}

// neighbours yields the dice that touch one, in reading order.
func (b Board) neighbours(index int) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := b.cell(index)
		for row := max(at.Row-1, 0); row <= min(at.Row+1, b.rows-1); row++ {
			for col := max(at.Col-1, 0); col <= min(at.Col+1, b.cols-1); col++ {
				if next := row*b.cols + col; next != index && !yield(next) {
					return
				}
			}
		}
	}
}
