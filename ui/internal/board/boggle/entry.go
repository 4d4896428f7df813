package boggle

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/screen"
)

// An entry is the word being typed, or traced with the mouse.
type entry struct {
	letters, previous string
	// chain is the path that the mouse chose; nil for typed letters.
	chain []game.Cell
	// pressed is set while the button is down, and dragged once it has reached another die.
	pressed, dragged bool
}

func (e *entry) set(letters string) { *e = entry{letters: letters, previous: e.previous} }

func (e *entry) add(letters string) {
	if len(e.letters)+len(letters) <= boggle.MaxLetters {
		e.set(e.letters + letters)
	}
}

func (e *entry) erase(b boggle.Board) {
	if len(e.chain) > 0 {
		e.follow(b, e.chain[:len(e.chain)-1])
	} else if e.letters != "" {
		e.set(e.letters[:len(e.letters)-1])
	}
}

// take empties the entry, and returns what it held.
func (e *entry) take() (letters string, chain []game.Cell) {
	if letters, chain = e.letters, e.chain; letters != "" {
		*e = entry{previous: letters}
	}
	return letters, chain
}

// path returns the dice to light, and how many of the letters they spell.
func (e *entry) path(b boggle.Board) (path []game.Cell, spelt int) {
	if path = e.chain; path == nil {
		path, _ = b.Trace(e.letters)
	}
	letters, _ := b.Spell(path)
	return path, min(len(letters), len(e.letters))
}

// follow makes chain the entry, if it is a path.
func (e *entry) follow(b boggle.Board, chain []game.Cell) bool {
	letters, ok := b.Spell(chain)
	if ok {
		e.letters, e.chain = letters, slices.Clip(chain)
	}
	return ok
}

// point takes a mouse event, and reports whether it completes a word: the end
// of a drag, or a second click on the last die.
func (e *entry) point(p screen.Pointer, t tray) (complete bool) {
	die, onDie := t.dieAt(p)
	switch {
	case p.Gesture == screen.Release:
		complete = e.dragged && len(e.chain) > 1
		e.pressed, e.dragged = false, false
	case p.Gesture == screen.Press && p.Button == tea.MouseRight:
		e.set("")
	case p.Gesture == screen.Press && onDie:
		return e.click(t.board, die)
	case p.Gesture == screen.Drag && onDie && e.pressed:
		e.drag(t.board, die)
	}
	return complete
}

func (e *entry) click(b boggle.Board, die game.Cell) (complete bool) {
	chain, _ := e.path(b)
	switch i := slices.Index(chain, die); {
	case i > 0 && i == len(chain)-1:
		return true
	case i >= 0:
		e.follow(b, chain[:i+1])
	case !e.follow(b, append(chain, die)):
		e.follow(b, []game.Cell{die})
	}
	e.pressed = true
	return false
}

// drag goes on to a die, or back to one of the chain.
func (e *entry) drag(b boggle.Board, die game.Cell) {
	before := len(e.chain)
	if i := slices.Index(e.chain, die); i >= 0 {
		e.follow(b, e.chain[:i+1])
	} else {
		e.follow(b, append(e.chain, die))
	}
	e.dragged = e.dragged || len(e.chain) != before
}
