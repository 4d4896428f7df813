package boggle

import (
	"slices"
	"strings"
	"unicode"

	"grille/game/internal/text"
)

// Boards and dice are letters, and so are titles: "Boggle" could be a die, and
// "Wednesday" a board. Such a line is a title when it is not written like the
// next one, and the file makes more sense without it.

// A style is how a line is written.
type style struct{ capitalised, spaced, foreign bool }

func styleOf(line string) style {
	tokens := strings.FieldsFunc(line, isSeparator)
	written := strings.Join(tokens, "")
	letters := []rune(strings.ReplaceAll(written, "Qu", "Q"))
	return style{
		capitalised: len(letters) > 1 && unicode.IsUpper(letters[0]) && slices.ContainsFunc(letters, unicode.IsLower),
		spaced:      len(tokens) > 1,
		foreign: !strings.ContainsFunc(written, unicode.IsLetter) ||
			slices.ContainsFunc(tokens, isNumber) && !isOneBoard(slices.DeleteFunc(tokens, isNumber)),
	}
}

func isFiller(line string) bool {
	return strings.TrimFunc(line, isSeparator) == "" || text.IsComment(line)
}

type numberedLine struct {
	text   string
	number int
}

// headWithoutTitle reads as little of a file of boards as shows whether its
// first line is a title, and returns the lines that are not.
func headWithoutTitle(lines *text.Scanner, language Language) []numberedLine {
	const window = 64
	var head []numberedLine
	var written []int // indexes into head
	ended := false
	readUpTo := func(count int) {
		for len(written) < count && len(head) < window && !ended {
			if ended = !lines.Scan(); ended {
				return
			}
			if !isFiller(lines.Text()) {
				written = append(written, len(head))
			}
			head = append(head, numberedLine{lines.Text(), lines.Line()})
		}
	}
	if readUpTo(1); len(written) == 0 {
		return head
	}
	first := withoutScore(head[written[0]].text)
	if _, _, sized := parseSize(strings.FieldsFunc(first, isSeparator)); sized || opensJSON(first) {
		return head
	}
	if _, err := parseBoard(first, language); err == nil && len(first) > longestRow && !styleOf(first).capitalised {
		return head
	}
	if readUpTo(2); len(written) < 2 || styleOf(first) == styleOf(head[written[1]].text) {
		return head
	}
	readUpTo(window)
	rest := head[written[1]:]
	with, faultsWith := tryBoards(head, language, ended)
	without, faultsWithout := tryBoards(rest, language, ended)
	if len(without) == 0 || faultsWithout >= faultsWith && len(with) <= len(without) {
		return head
	}
	// About as long as the next board, it is one too, though perhaps mistyped.
	excess := len(strings.Join(strings.FieldsFunc(first, isSeparator), "")) - len(without[0].faces)
	if len(first) > longestRow && excess >= -1 && excess <= 1 && !styleOf(first).foreign {
		return head
	}
	return rest
}

func tryBoards(lines []numberedLine, language Language, ended bool) (boards []Board, faults int) {
	reader := boardReader{language: language, atTop: true, yield: func(b Board, err error) bool {
		if err != nil {
			faults++
		} else {
			boards = append(boards, b)
		}
		return true
	}}
	for _, line := range lines {
		reader.read(line.text, line.number)
	}
	if ended {
		reader.end()
	}
	return boards, faults
}

// isTitle reports whether a line is made of words of unlike lengths, which the
// faces or rows of a board never are.
func isTitle(tokens []string) bool {
	words := slices.DeleteFunc(slices.Clone(tokens), isNumber)
	if len(words) < 2 || isOneBoard(words) && !strings.ContainsAny(strings.Join(tokens, ""), "0123456789") {
		return false
	}
	longest := len(slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
	shortest := len(slices.MinFunc(words, func(a, b string) int { return len(a) - len(b) }))
	couldBeRows := len(words) > 2 && shortest >= len(words)-1 && longest <= len(words)+1
	return longest > 2 && !slices.Contains(words, "[qu]") && !couldBeRows
}

// isHeading reports whether a line between two boards names the next, as "Board 2" does.
func isHeading(line string, tokens []string) bool {
	numbered := len(tokens) == 2 && len(tokens[0]) <= longestRow && isNumber(tokens[1])
	return len(tokens) > 1 && styleOf(line).capitalised && styleOf(tokens[0]).capitalised && (numbered || isTitle(tokens))
}

// labelledBoard finds the one board among a line's columns. Nine letters may
// be a word, so they count only as the first column of a table.
func labelledBoard(line string, tokens []string, language Language) (board string, ok bool) {
	const usualFaces = 16
	inTable := strings.ContainsAny(line, ",;\t")
	for i, token := range tokens {
		if token == "/" {
			return "", false
		}
		if len(token) <= longestRow || styleOf(token).capitalised {
			continue
		}
		if _, err := parseBoard(token, language); err != nil {
			continue
		}
		if ok {
			return "", false // the rows of a large board
		}
		if len(token) >= usualFaces || i == 0 && inTable {
			board, ok = token, true
		}
	}
	return board, ok
}
