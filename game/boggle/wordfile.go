package boggle

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"errors"
	"io"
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
// one line. Of a table with a column of words, the other columns are skipped.
// So are a title, numbers, comments, phrases, the marks after a word, as in
// "meal+", and words that cannot be played. In JSON, words are the strings of a
// list, the "word" of each object, or the keys of one object.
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
	lines := text.NewWideScanner(limited, maxWordFile)
	var document strings.Builder
	for lines.Scan() {
		if document.Len() > 0 || list.written == 0 && opensJSON(lines.Text()) {
			document.WriteString(lines.Text() + "\n")
		} else if list.read(lines.Text(), lines.Line()); list.isFull() {
			return nil, tooManyWords(lines.Line())
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	if limited.N == 0 {
		return nil, fault(text.FileTooLarge, lines.Line(), details{"limit": strconv.Itoa(maxWordFile)})
	}
	if document.Len() > 0 {
		if list.readDocument(document.String()); list.isFull() {
			return nil, tooManyWords(0)
		}
	}
	return list.finish()
}

func (l *wordList) isFull() bool { return len(l.entries)+len(l.listed) > maxWords }

func tooManyWords(line int) error {
	return fault(TooManyWords, line, details{"limit": strconv.Itoa(maxWords)})
}
