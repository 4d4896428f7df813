package boggle

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"errors"
	"io"
	"strconv"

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
// "meal+", and words that cannot be played.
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
	return list.finish()
}
