package nonogram

import (
	"strconv"
	"strings"

	"grille/ui/internal/board"
)

// gridSize is the value of a --size flag: WxH, or a single number for both.
type gridSize struct {
	board.Size
	single bool
}

func square(side int) board.Size { return board.Size{Width: side, Height: side} }

func (s *gridSize) Type() string { return "WxH" }

func (s *gridSize) String() string {
	if s.single {
		return strconv.Itoa(s.Width)
	}
	return s.Size.String()
}

func (s *gridSize) Set(text string) error {
	size, ok := board.ParseSize(text)
	if !ok {
		return strconv.ErrSyntax
	}
	_, notOneNumber := strconv.Atoi(strings.TrimSpace(text))
	s.Size, s.single = size, notOneNumber == nil
	return nil
}
