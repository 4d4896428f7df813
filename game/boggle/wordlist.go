package boggle

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"grille/game/internal/text"
)

// wordMarks follow a word in the lists of word games, to say that it is new,
// British or rare.
const wordMarks = "+#*$%!&=^~@<>?†‡°¢§¹²³"

// wordHeadings name the column that holds the words.
var wordHeadings = []string{"word", "words", "headword", "term", "entry", "lemma", "mot", "mots", "terme", "entree", "lemme", "ortho"}

// glossHeadings name a column that says what the words before it mean.
var glossHeadings = []string{"definition", "definitions", "meaning", "translation", "sens", "traduction"}

// listedWord finds the word of a line that holds more: after a bullet or between
// quotes, or before its gloss, as in "mat: a rug", "mat (n)" and "MAT a rug".
var listedWord = text.Pattern(`^\s*(?:(?:[-*•]|\d+[.)])\s+)?` +
	`(?:'?(\pL+)'?[+#*$]?(?:\s*,?\s*$|\s*[:=(\[]|\s+[-–—]\s)|(\p{Lu}{2,})[+#*$]?\s+[\p{Ll}<{(])`)

// A wordList gathers the words of a file, a line at a time. Whether the first
// line is a title, and whether later cells are words or definitions, shows
// only at the end.
type wordList struct {
	builder
	written   int // lines that hold anything
	firstLine string
	// firstWords is how many entries the first line gave, and firstWord one of them.
	firstWord  string
	firstWords int
	underlined bool // the first line has a rule under it
	// inCapitals, inLowerCase and mixed count the words after the first line.
	inCapitals, inLowerCase, mixed int

	// comma is the separator of a table that names its column of words.
	comma  rune
	column int
	// rows counts the lines with a word and more, glossed those where the more is
	// a phrase, and later lists the entries that were not first on their line.
	rows, glossed int
	later         []uint32

	// phrases counts the lines that begin with several words in one cell: a
	// title, "ice cream", or prose that is no word list.
	phrases         int
	firstPhrase     []string
	firstPhraseLine int
	// listed are the words of lines that hold more. They belong to the list if
	// they outnumber the rest, and are otherwise notes such as "Source: …".
	listed []string
}

func (l *wordList) read(line string, number int) {
	if !isLetters(line) && text.IsComment(line) {
		return
	}
	if !strings.ContainsFunc(line, unicode.IsLetter) {
		l.underlined = l.underlined || l.written == 1 && (strings.Contains(line, "--") || strings.Contains(line, "=="))
		return
	}
	if l.written++; l.written == 2 && namesColumns(l.firstLine, line) {
		l.entries, l.later, l.firstWords = l.entries[:0], nil, 0
	}
	switch {
	case l.comma != 0:
		if cells := cellsOf(line, l.comma); l.column < len(cells) {
			l.take(strings.TrimSpace(cells[l.column]))
		}
	case l.written <= longestTitle+1 && len(l.entries) <= l.firstWords && l.readHeading(line):
		l.entries, l.later, l.firstWords, l.phrases = l.entries[:0], nil, 0, 0
	case !l.take(line):
		before := len(l.entries)
		if l.readCells(line, number); len(l.entries) > before {
			break
		}
		if found := listedWord().FindStringSubmatch(line); found != nil {
			l.listed = append(l.listed, found[1]+found[2])
		}
	}
	if l.written == 1 {
		l.firstLine, l.firstWords = line, len(l.entries)
	}
}

// take adds a word, less its marks or a spelling dictionary's flags.
func (l *wordList) take(cell string) bool {
	if !isLetters(cell) {
		if stem, flags, _ := strings.Cut(cell, "/"); !strings.ContainsFunc(flags, isSeparator) {
			cell = strings.Trim(stem, wordMarks)
		}
	}
	if !l.add(cell, note{tier: Common}) {
		return false
	}
	switch {
	case l.written == 1:
		l.firstWord = cell
	case cell == strings.ToLower(cell):
		l.inLowerCase++
	case cell == strings.ToUpper(cell):
		l.inCapitals++
	default:
		l.mixed++
	}
	return true
}

func cellsOf(line string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = comma, true
	cells, _ := reader.Read() // with lazy quotes, any line is a record
	return cells
}

func isWordHeading(cell string) bool { return isNamed(cell, wordHeadings) }

func isNamed(cell string, names []string) bool {
	letters, _ := Fold(strings.TrimFunc(cell, isSeparator))
	return slices.Contains(names, letters)
}

// widestHeading tells a table's heading from a whole list on one line.
const widestHeading = 40

// readHeading reports whether a line names the columns of a table, one of
// which holds the words.
func (l *wordList) readHeading(line string) bool {
	for _, comma := range "\t;,|" {
		cells := cellsOf(line, comma)
		column := slices.IndexFunc(cells, isWordHeading)
		if column < 0 && l.written == 1 && len(cells) == 2 && isNamed(cells[1], glossHeadings) {
			column = 0
		}
		named := slices.DeleteFunc(slices.Clone(cells), isFiller)
		if column >= 0 && len(named) > 1 && len(named) <= widestHeading && (l.written == 1 || l.rows == 0) {
			l.comma, l.column = comma, column
			return true
		}
	}
	return false
}

// namesColumns reports whether a first line heads a table, as "fruit,count"
// does above "apple,12".
func namesColumns(first, second string) bool {
	names, cells := strings.FieldsFunc(first, isSeparator), strings.FieldsFunc(second, isSeparator)
	return len(names) > 1 && len(names) == len(cells) && !slices.ContainsFunc(names, isNumber) && slices.ContainsFunc(cells, isNumber)
}

func (l *wordList) readCells(line string, number int) {
	taken := 0
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != ' ' && isSeparator(r) }) {
		words := slices.DeleteFunc(strings.Fields(cell), func(w string) bool { return isNumber(w) || strings.Trim(w, wordMarks) == "" })
		if len(words) > 0 && taken == 1 {
			l.rows++
		}
		switch {
		case len(words) == 1 && l.take(words[0]):
			if taken++; taken > 1 {
				l.later = append(l.later, uint32(len(l.entries)-1))
			}
		case len(words) > 1 && taken > 0:
			l.glossed++
			return
		case len(words) > 1:
			if l.phrases++; l.phrases == 1 {
				l.firstPhrase, l.firstPhraseLine = words, number
			}
			return
		}
	}
}

// hasTitle reports whether the first line is one word that is not of the list:
// it is underlined, or alone in its letter case, or it says "words".
func (l *wordList) hasTitle() bool {
	if l.firstWords != 1 || len(l.entries) < 3 {
		return false
	}
	title := l.firstWord
	if isWordHeading(title) && sharedPrefix(l.entries[0].letters, l.entries[1].letters) < 2 {
		return true
	}
	lower, capitals := title == strings.ToLower(title), title == strings.ToUpper(title)
	return l.underlined || !lower && l.inCapitals+l.mixed == 0 || !capitals && l.inLowerCase+l.mixed == 0
}

func (l *wordList) finish() (*Dictionary, error) {
	var words []string
	switch {
	case len(l.listed) > max(len(l.entries), 1):
		words = l.listed
	case l.phrases == 1 && len(l.entries) == 0:
		words = l.firstPhrase
	}
	for _, word := range words {
		l.take(word)
	}
	if l.comma != 0 && l.written == 1 { // no table, but a list on one line
		l.readCells(l.firstLine, 1)
	}
	title, definitions := l.hasTitle(), l.glossed*2 >= l.rows && l.written > 1
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		_, later := slices.BinarySearch(l.later, e.order)
		return title && e.order == 0 || definitions && later
	})
	switch {
	case l.phrases > max(len(l.entries), 1):
		return nil, fault(WordsPerLine, l.firstPhraseLine, nil)
	case len(l.entries) == 0:
		return nil, fault(NoWords, 0, nil)
	}
	return l.build(), nil
}
