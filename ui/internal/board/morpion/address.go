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
}

// An overrun is a typed number that is not on the board.
type overrun struct {
	part         string // "row" or "column"
	number, last int
}

func (a *address) clear() { *a = address{rules: a.rules} }

func (a *address) begun() bool { return a.row > 0 || a.naming }

func (a *address) setColumn(number int) *overrun {
	if number > a.rules.Width() {
		return &overrun{"column", number, a.rules.Width()}
	}
	a.col = number
	return nil
}

func (a *address) add(digit int) *overrun {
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
