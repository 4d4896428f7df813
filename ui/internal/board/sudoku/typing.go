package sudoku

import (
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// typedDigit returns the digit that a key types, or 0 for a key that erases.
// Letters are digits only on the grids that need them.
func typedDigit(msg screen.Msg, size int) (digit int, ok bool) {
	switch name := strings.ToLower(screen.KeyName(msg)); {
	case name == "x", name == "backspace", name == "delete":
		return 0, true
	case size > 9 && len(name) == 1 && name >= "a" && name <= "g":
		return int(name[0]-'a') + 10, true
	}
	return board.Digit(msg)
}

func digitRange(size int) string {
	if size > 9 {
		return "1-9 a-" + strings.ToLower(picture.Symbol(size))
	}
	return "1-" + strconv.Itoa(size)
}

func digitKeys(s *screen.Session, size int, action string) key.Binding {
	return s.Key("", digitRange(size), action)
}

func beyondGrid(l i18n.Lang, size int) string {
	return l.T("sudoku-board.beyond", "last", picture.Symbol(size))
}

// clicked returns what a click falls on, and with which button.
func clicked(msg screen.Msg, layout picture.Layout) (at sudoku.Candidate, button tea.MouseButton, ok bool) {
	click, ok := msg.(tea.MouseClickMsg)
	if ok {
		at, ok = layout.Locate(click.Mouse())
	}
	return at, click.Button, ok
}
