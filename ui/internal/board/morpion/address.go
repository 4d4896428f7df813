package morpion

import (
	"grille/game"
	"grille/game/morpion"
)

// An address is a row and a column as they are typed, from 1; 0 is nothing
// yet. The row ends by itself once no further digit could belong to it.
type address struct {
	rules    morpion.Rules
	row, col int
	rowDone  bool
	// naming is set while it is typed as in h8, the column first.
	naming bool
	// stepped is the column of a letter that has just moved the cursor, in case a row follows it.
	stepped int
}

// An overrun is a typed number that is not on the board.
type overrun struct {
	part         string // "row" or "column"
	number, last int
}

func (a *address) clear() { *a = address{rules: a.rules} }

func (a *address) begun() bool { return a.row > 0 || a.naming }

// column returns the column that a letter names, or 0 if the board has none such.
func (a *address) column(letter string) int {
	cell, ok := morpion.ParseCell(letter + "1")
	if !ok || !lettered(a.rules) || !a.rules.Contains(cell) {
		return 0
	}
	return cell.Col + 1
}

// name starts again from a column.
func (a *address) name(col int) { *a = address{rules: a.rules, col: col, naming: true} }

func (a *address) add(digit int) *overrun {
	if a.stepped > 0 {
		a.name(a.stepped)
	}
	if a.col > 0 && !a.naming && digit > 0 && a.rules.Width() < 10 { // the address is whole, so this begins another
		a.clear()
	}
	part, number, last := "row", &a.row, a.rules.Height()
	if a.rowDone && !a.naming {
		part, number, last = "column", &a.col, a.rules.Width()
	}
	typed := *number*10 + digit
	if typed < 1 || typed > last {
		return &overrun{part, typed, last}
	}
	*number = typed
	a.rowDone = a.rowDone || typed*10 > last
	return nil
}

func (a *address) erase() {
	switch {
	case a.naming && a.row == 0:
		a.clear()
	case a.col > 0 && !a.naming:
		a.col /= 10
	default:
		a.row, a.rowDone = a.row/10, false
	}
}

// follow moves a cursor to as much as has been typed.
func (a *address) follow(cursor *game.Cell) {
	if a.row > 0 {
		cursor.Row = a.row - 1
	}
	if a.col > 0 {
		cursor.Col = a.col - 1
	}
}
