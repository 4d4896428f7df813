package read

import (
	"slices"
	"strings"
	"unicode"

	"grille/game/sudoku/internal/exchange"
	"grille/game/sudoku/internal/grid"
)

// JSON, XML, tables and links all come down to named fields, of which several
// may look like a grid: the puzzle, its solution, a position, an id.

// A role is what a field's name says that it holds.
type role uint8

const (
	unknownRole role = iota
	puzzleRole
	solutionRole
	titleRole
	// ruleRole is a variant's rule, without which the grid is another puzzle.
	ruleRole
	// asideRole is what may pass for a grid and is none.
	asideRole
)

func roleOf(name string) role {
	name = strings.ToLower(name)
	for _, word := range []string{"solution", "solved", "answer", "corrigé"} {
		if strings.Contains(name, word) && !strings.Contains(name, "unsolved") {
			return solutionRole
		}
	}
	switch strings.TrimSuffix(strings.TrimFunc(name, func(c rune) bool { return !unicode.IsLetter(c) }), "s") {
	case "puzzle", "quiz", "quizze", "question", "problem", "given", "clue", "mission", "unsolved",
		"sudoku", "grid", "grille", "board", "data":
		return puzzleRole
	case "title", "titre", "name", "nom":
		return titleRole
	case "cage", "thermo", "thermometer", "arrow":
		return ruleRole
	case "id", "uuid", "hash", "seed", "mask", "note", "candidate", "history":
		return asideRole
	}
	return unknownRole
}

// A field is a value that was read as a puzzle. Its zero value holds none.
type field struct {
	role   role
	record Record
	err    error
}

func (f field) read() bool { return f.err == nil && f.record.Givens.Shape != nil }

func isNamedPuzzle(f field) bool { return f.role == puzzleRole && f.read() }

// textField reads a string. One that is no puzzle is a fault if its name says
// that it is one, or if it is nearly one.
func textField(role role, value string, number int) field {
	const nearlyWhole = 70
	f := field{role: role}
	if value = strings.TrimSpace(value); role > solutionRole || role != puzzleRole && len(value) < grid.MaxSize {
		return f
	}
	if g, ok := grid.Parse(value); ok && len(value) <= 81 {
		f.record = Record{Givens: g, Position: g, Line: number}
		return f
	}
	if exchange.IsLine(value) && (role == puzzleRole || !strings.Contains(value, "://")) {
		p, err := exchange.ReadLine(value)
		f.record, f.err = variantRecord(p, err, number)
		return f
	}
	l := classify(value, number)
	if l.kind != wholeLine {
		l.words = nil
	}
	if l.kind == wholeLine || l.kind == rowLine {
		f.record, f.err = l.whole()
	} else {
		f.err = fault(NotAPuzzle, number)
	}
	if role != puzzleRole && f.err != nil && (l.kind != wholeLine || len(l.symbols) < nearlyWhole || mostlyLetters(l.symbols)) {
		return field{role: role}
	}
	return f
}

// choose clears the fields that are not puzzles, and reports whether any is left.
// A solution stands for the puzzle only where there is nothing else.
func choose(fields []field) bool {
	// More fields than this are a collection, in which no puzzle is compared with another.
	const mostParts = 4
	hasGrid := func(f field) bool { return f.read() && f.role != solutionRole }
	if grids := slices.DeleteFunc(slices.Clone(fields), func(f field) bool { return !hasGrid(f) }); len(grids) <= mostParts {
		for i, f := range fields {
			if hasGrid(f) && slices.ContainsFunc(grids, func(start field) bool { return extends(f.record.Givens, start.record.Givens) }) {
				fields[i].role = solutionRole // or a game on its way there
			}
		}
	}
	for _, wanted := range []func(field) bool{
		isNamedPuzzle,
		hasGrid,
		func(f field) bool { return f.role != solutionRole && f.err != nil },
		field.read,
	} {
		if !slices.ContainsFunc(fields, wanted) {
			continue
		}
		like := fields[slices.IndexFunc(fields, wanted)].role
		for i, f := range fields {
			if f.role != like {
				fields[i] = field{}
			}
		}
		return true
	}
	clear(fields)
	return false
}

// emitField yields a field's puzzle or fault, if it has one.
func (r *reader) emitField(f field, title string) {
	if f.record.Title == "" {
		f.record.Title = title
	}
	if f.read() || f.err != nil {
		r.emit(f.record, f.err)
	}
}

// extends reports whether a grid has all the digits of another, which has some, and more.
func extends(g, start grid.Grid) bool {
	return keeps(g, start) && !slices.Equal(g.Cells, start.Cells)
}

func keeps(g, start grid.Grid) bool {
	if len(g.Cells) != len(start.Cells) {
		return false
	}
	some := false
	for cell, digit := range start.Cells {
		if digit != 0 && g.Cells[cell] != digit {
			return false
		}
		some = some || digit != 0
	}
	return some
}
