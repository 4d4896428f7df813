// Package text reads files as people really save them: with a byte-order
// mark, in UTF-16 or Latin-1, with any line ending and with odd spaces.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"grille/game"
)

// MaxLine is the longest line, in bytes.
const MaxLine = 1 << 20

// The codes of the errors that this package returns.
const (
	LineTooLong  = "line-too-long"  // detail: limit, in bytes
	FileTooLarge = "file-too-large" // detail: limit, in bytes
	NotText      = "not-text"
)

// A Scanner yields the lines of a stream in flat memory, as clean UTF-8.
// Tabs, and spaces at either end, are kept: in some formats they are cells.
type Scanner struct {
	lines  *bufio.Scanner
	line   string
	number int
	limit  int
	err    error
}

// NewScanner returns a Scanner that reads r.
func NewScanner(r io.Reader) *Scanner { return NewWideScanner(r, MaxLine) }

// NewWideScanner returns a Scanner whose lines may have up to limit bytes.
func NewWideScanner(r io.Reader, limit int) *Scanner {
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, limit)
	lines.Split(anyLineEnding())
	return &Scanner{lines: lines, limit: limit}
}

// Scan moves to the next line, and reports whether there is one.
func (s *Scanner) Scan() bool {
	if s.err != nil {
		return false
	}
	if !s.lines.Scan() {
		s.err = s.lines.Err()
		if errors.Is(s.err, bufio.ErrTooLong) {
			s.err = overLimit(LineTooLong, s.number+1, s.limit)
		}
		return false
	}
	s.number++
	raw := s.lines.Bytes()
	if bytes.IndexByte(raw, 0) >= 0 {
		s.err = &game.Error{Code: NotText, Line: s.number}
		return false
	}
	s.line = clean(raw)
	return true
}

// Text returns the current line, without its ending.
func (s *Scanner) Text() string { return s.line }

// Line returns the number of the current line, from 1.
func (s *Scanner) Line() int { return s.number }

// Err returns the error that ended the scan, if any.
func (s *Scanner) Err() error { return s.err }

// Lines reads a whole file of at most limit bytes.
func Lines(r io.Reader, limit int) ([]string, error) {
	var lines []string
	size := 0
	s := NewScanner(r)
	for s.Scan() {
		if size += len(s.Text()) + 1; size > limit {
			return nil, overLimit(FileTooLarge, s.Line(), limit)
		}
		lines = append(lines, s.Text())
	}
	return lines, s.Err()
}

// A file may hold any number of puzzles, but only so much between two of them.
const (
	MaxGapLines = 100_000
	MaxGapBytes = 16 << 20
)

// A Gap measures the text read since the last puzzle, so that an endless
// stream without one is refused. Its zero value is where a puzzle has just ended.
type Gap struct{ lines, bytes int }

// Add counts a line, and reports whether the gap is still within its limits.
func (g *Gap) Add(line string) bool {
	g.lines++
	g.bytes += len(line)
	return g.lines <= MaxGapLines && g.bytes <= MaxGapBytes
}

func overLimit(code string, line, limit int) error {
	return &game.Error{Code: code, Line: line, Details: map[string]string{"limit": strconv.Itoa(limit)}}
}

// anyLineEnding splits at LF, CRLF and CR. It yields a line as soon as its CR
// arrives, and drops the LF later, so that a pipe is never waited on.
func anyLineEnding() bufio.SplitFunc {
	afterCR := false
	searched := 0 // so that a long line is not searched again at each read
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		rest := data[start:]
		if end := bytes.IndexAny(rest[searched:], "\r\n"); end >= 0 {
			end, searched = end+searched, 0
			afterCR = rest[end] == '\r'
			return start + end + 1, rest[:end], nil
		}
		if searched = len(rest); atEOF && len(rest) > 0 {
			searched = 0
			return len(data), rest, nil
		}
		return 0, nil, nil
	}
}

func clean(raw []byte) string {
	if isPlain(raw) {
		return string(raw)
	}
	if !utf8.Valid(raw) {
		// Windows-1252 is what "Latin-1" files really hold. It is judged line by line,
		// as a library's guess rests on a stream's first kilobyte alone.
		raw, _ = charmap.Windows1252.NewDecoder().Bytes(raw)
	}
	return strings.Map(plainRune, string(raw))
}

const endOfFileMark = 0x1a // left by DOS editors

func isPlain(raw []byte) bool {
	for _, b := range raw {
		if b >= utf8.RuneSelf || b == endOfFileMark {
			return false
		}
	}
	return true
}

func plainRune(r rune) rune {
	switch {
	case r == '\ufeff', r == '\u200b', r == '\u2060', r == endOfFileMark:
		return -1
	case r == '\u00a0', r == '\u202f', r == '\u3000', r >= '\u2000' && r <= '\u200a':
		return ' '
	}
	return r
}
