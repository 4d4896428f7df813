package board

import (
	"strconv"
	"strings"
)

// A Size is a grid's number of columns and of rows.
type Size struct{ Width, Height int }

// SizeOf returns the size of a puzzle, a picture or a set of rules.
func SizeOf(grid interface {
	Width() int
	Height() int
}) Size {
	return Size{grid.Width(), grid.Height()}
}

// ParseSize reads "15x10" as people type it, or one number for both sides.
func ParseSize(text string) (size Size, ok bool) {
	text = strings.NewReplacer("X", "x", "×", "x", "*", "x", ",", "x").Replace(strings.TrimSpace(text))
	across, down, found := strings.Cut(text, "x")
	if !found {
		across, down, found = strings.Cut(text, " ")
	}
	if !found {
		down = across
	}
	width, widthErr := strconv.Atoi(strings.TrimSpace(across))
	height, heightErr := strconv.Atoi(strings.TrimSpace(down))
	return Size{width, height}, widthErr == nil && heightErr == nil
}

// String returns the size as options and flags hold it: "15x10".
func (s Size) String() string { return strconv.Itoa(s.Width) + "x" + strconv.Itoa(s.Height) }

// Within reports whether s fits in another size.
func (s Size) Within(room Size) bool { return s.Width <= room.Width && s.Height <= room.Height }

// Label returns the size as players read it: "15×10".
func (s Size) Label() string { return strconv.Itoa(s.Width) + "×" + strconv.Itoa(s.Height) }
