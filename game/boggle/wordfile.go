package boggle

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"grille/game/internal/text"
)

// The limits of a word list, once unzipped.
const (
	maxWordFile = 32 << 20 // bytes
	maxWords    = 3_000_000
)

// ReadDictionary reads a word list, plain or gzipped, whose words are all
// [Common]. Words are one a line, or in the cells of a spreadsheet, or all on
// one line. Numbers, comments, phrases and words that cannot be played are
// skipped.
func ReadDictionary(r io.Reader) (*Dictionary, error) {
	buffered := bufio.NewReader(r)
	if magic, _ := buffered.Peek(2); string(magic) != "\x1f\x8b" {
		return readWords(buffered)
	}
	zip, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, fault(BadGzip, 0, nil)
	}
	d, err := readWords(zip)
	var corrupt flate.CorruptInputError
	if errors.As(err, &corrupt) || errors.Is(err, gzip.ErrChecksum) || errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, fault(BadGzip, 0, nil)
	}
	return d, err
}

func readWords(r io.Reader) (*Dictionary, error) {
	var list wordList
	limited := &io.LimitedReader{R: r, N: maxWordFile + 1}
	lines := text.NewScanner(limited)
	for lines.Scan() {
		list.read(lines.Text(), lines.Line())
		if len(list.entries) > maxWords {
			return nil, fault(TooManyWords, lines.Line(), details{"limit": strconv.Itoa(maxWords)})
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, fault(text.FileTooLarge, lines.Line(), details{"limit": strconv.Itoa(maxWordFile)})
	}
	if list.phrases == 1 && len(list.entries) == 0 {
		for _, word := range list.firstPhrase {
			list.add(word, Common)
		}
	}
	switch {
	case list.phrases > max(len(list.entries), 1):
		return nil, fault(WordsPerLine, list.firstPhraseLine, nil)
	case len(list.entries) == 0:
		return nil, fault(NoWords, 0, nil)
	}
	return list.build(), nil
}

type wordList struct {
	builder
	// phrases counts the lines that begin with several words in one cell: a
	// title, "ice cream", or prose that is no word list.
	phrases         int
	firstPhrase     []string
	firstPhraseLine int
	// written counts the first two lines that hold anything.
	written   int
	firstLine string
}

// dropHeading forgets the first line if the second shows that it names the
// columns of a table, as "word,count" does above "apple,12".
func (l *wordList) dropHeading(line string) {
	if l.written++; l.written == 1 {
		l.firstLine = line
		return
	}
	names, cells := strings.FieldsFunc(l.firstLine, isSeparator), strings.FieldsFunc(line, isSeparator)
	if len(names) > 1 && len(names) == len(cells) && !slices.ContainsFunc(names, isNumber) && slices.ContainsFunc(cells, isNumber) {
		l.entries = l.entries[:0]
	}
}

func (l *wordList) read(line string, number int) {
	if l.written < 2 && !isFiller(line) {
		l.dropHeading(line)
	}
	if line == "" || l.add(line, Common) || isComment(line) {
		return
	}
	before := len(l.entries)
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return r != ' ' && isSeparator(r) }) {
		words := slices.DeleteFunc(strings.Fields(cell), isNumber)
		if len(words) == 1 {
			stem, _, _ := strings.Cut(words[0], "/") // a spelling dictionary's flags
			l.add(stem, Common)
		} else if len(words) > 1 {
			if len(l.entries) == before {
				if l.phrases++; l.phrases == 1 {
					l.firstPhrase, l.firstPhraseLine = words, number
				}
			}
			return // the rest is a title or a definition
		}
	}
}
