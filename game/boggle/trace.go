package boggle

import (
	"slices"
	"strings"

	"grille/game"
)

// traceBudget bounds the dice tried for one word. Only a board made of one or
// two letters comes near it, where the paths to try would number billions.
const traceBudget = 200_000

// Trace finds a path that spells letters. If there is none, it returns the
// path of the longest beginning that it can spell, and false. A last q lights
// the Qu die, since the u may be about to be typed.
func (b Board) Trace(letters string) (path []game.Cell, whole bool) {
	t := tracer{board: b, budget: traceBudget}
	for start := range len(b.faces) {
		if t.follow(start, letters) {
			return b.cells(t.path), true
		}
	}
	return b.cells(t.longest), false
}

// A diceSet has a bit for each die of a board that can be played.
type diceSet uint64

func (b Board) diceOn(path []game.Cell) (dice diceSet) {
	for _, c := range path {
		dice |= 1 << b.index(c)
	}
	return dice
}

// eachPath visits the dice of every path that spells letters.
func (b Board) eachPath(letters string, visit func(diceSet)) {
	budget := traceBudget
	var follow func(die int, letters string, used diceSet)
	follow = func(die int, letters string, used diceSet) {
		rest, matches := strings.CutPrefix(letters, faceLetters(b.faces[die]))
		if !matches || used>>die&1 != 0 || budget == 0 {
			return
		}
		budget--
		if used |= 1 << die; rest == "" {
			visit(used)
			return
		}
		for next := range b.neighbours(die) {
			follow(next, rest, used)
		}
	}
	for start := range len(b.faces) {
		follow(start, letters, 0)
	}
}

type tracer struct {
	board         Board
	path, longest []int
	budget        int
}

func (t *tracer) follow(die int, letters string) bool {
	face := faceLetters(t.board.faces[die])
	rest, matches := strings.CutPrefix(letters, face)
	halfQu := letters == "q" && face == "qu"
	if !matches && !halfQu || t.budget == 0 || slices.Contains(t.path, die) {
		return false
	}
	t.budget--
	t.path = append(t.path, die)
	if len(t.path) > len(t.longest) {
		t.longest = slices.Clone(t.path)
	}
	if matches {
		if rest == "" {
			return true
		}
		for next := range t.board.neighbours(die) {
			if t.follow(next, rest) {
				return true
			}
		}
	}
	t.path = t.path[:len(t.path)-1]
	return false
}
