package read

import (
	"strings"

	"grille/game/internal/text"
)

// A source is the lines of a stream, with a look ahead.
type source struct {
	scanner *text.Scanner
	ahead   []line
	// returned is lines that a parser took and gave back. They come after
	// those ahead, from the line returnedAt.
	returned   string
	returnedAt int
	// offset is how many lines of the file come before the scanner's first.
	offset int
	gap    text.Gap
	done   bool
	fatal  error // ends the stream, once the lines before it are used up
}

// peek returns the line i places ahead, or nil. It is valid until the next
// call of a method.
func (s *source) peek(i int) *line {
	for len(s.ahead) <= i {
		written, number, ok := s.scan()
		if !ok || !s.count(written, number) {
			return nil
		}
		s.ahead = append(s.ahead, classify(written, number))
	}
	return &s.ahead[i]
}

func (s *source) scan() (written string, number int, ok bool) {
	if s.returned != "" {
		written, s.returned, _ = strings.Cut(s.returned, "\n")
		s.returnedAt++
		return written, s.returnedAt - 1, true
	}
	if s.done {
		return "", 0, false
	}
	if !s.scanner.Scan() {
		s.done, s.fatal = true, s.scanner.Err()
		return "", 0, false
	}
	return s.scanner.Text(), s.offset + s.scanner.Line(), true
}

// count adds a line to the text since the last puzzle, and ends the stream past the limit.
func (s *source) count(written string, number int) bool {
	if s.gap.Add(written) {
		return true
	}
	s.end(fault(TooMuchText, number))
	return false
}

func (s *source) end(err error) { s.done, s.returned, s.fatal = true, "", err }

func (s *source) take() line {
	first := s.ahead[0]
	s.drop(1)
	return first
}

func (s *source) drop(count int) { s.ahead = s.ahead[:copy(s.ahead, s.ahead[count:])] }

// takeText takes the next line for a parser, without classifying or counting it.
func (s *source) takeText() (written string, number int, ok bool) {
	if len(s.ahead) == 0 {
		return s.scan()
	}
	l := s.take()
	return l.text, l.number, true
}

// giveBack undoes takeText for some lines, each with its ending.
func (s *source) giveBack(lines string, first int) {
	var all strings.Builder
	all.WriteString(lines)
	for _, l := range s.ahead {
		all.WriteString(l.text + "\n")
	}
	if s.returned != "" && all.Len() < len(s.returned) {
		// Lines that were given back once are not copied again for each of them.
		s.ahead = s.ahead[:0]
		for written := range strings.Lines(all.String()) {
			s.ahead = append(s.ahead, classify(strings.TrimSuffix(written, "\n"), first+len(s.ahead)))
		}
		return
	}
	s.ahead, s.returned, s.returnedAt = s.ahead[:0], all.String()+s.returned, first
}
