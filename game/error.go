package game

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// An Error is a refused move or unreadable input, as a code and the data that
// an interface needs to word it. A reader that finds several faults joins them
// with [errors.Join].
type Error struct {
	// Code is kebab-case, such as "cell-taken".
	Code string
	// Line is the line of the input at fault, from 1, or 0 when there is none.
	Line int
	// Cells are the cells at fault, if any.
	Cells []Cell
	// Details are named values, such as "want": "16".
	Details map[string]string
}

// Error returns the code and its data, for logs and programmers.
func (e *Error) Error() string {
	var b strings.Builder
	if e.Line > 0 {
		fmt.Fprintf(&b, "line %d: ", e.Line)
	}
	b.WriteString(e.Code)
	for _, c := range e.Cells {
		fmt.Fprintf(&b, " r%dc%d", c.Row+1, c.Col+1)
	}
	for _, name := range slices.Sorted(maps.Keys(e.Details)) {
		fmt.Fprintf(&b, " %s=%q", name, e.Details[name])
	}
	return b.String()
}

// Is reports whether target is an Error with the same code.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Code == e.Code
}

// Codes that every engine uses.
const (
	// BadMove is a move that is not in the engine's notation, or is off the grid.
	BadMove = "bad-move"
	// BadPuzzle is data that no [State.Puzzle] returned.
	BadPuzzle = "bad-puzzle"
	// GameOver is a move made after the end.
	GameOver = "game-over"
)

// Codes that mean the same in each engine that has a use for them.
const (
	// NoSolution is a puzzle that cannot be completed.
	NoSolution = "no-solution"
	// UnknownLevel is a level that the engine does not list. Detail: level.
	UnknownLevel = "unknown-level"
	// UnknownTechnique is a technique that the engine does not list. Detail: technique.
	UnknownTechnique = "unknown-technique"
)
