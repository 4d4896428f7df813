package boggle

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// Solve returns the words of at least minLength letters on a board, each with
// a path: the longest first, then in alphabetical order.
func (d *Dictionary) Solve(ctx context.Context, b Board, minLength int) ([]Word, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := search{ctx: ctx, d: d, board: b, minLength: max(minLength, 1), used: make([]bool, len(b.faces)), seen: map[uint32]bool{}}
	for i := range len(b.faces) {
		for _, letter := range faceLetters(b.faces[i]) {
			s.onBoard |= 1 << (letter - 'a')
		}
	}
	for die := range len(b.faces) {
		s.enter(d.nodes[root], die)
	}
	if s.err != nil {
		return nil, s.err
	}
	slices.SortFunc(s.found, func(x, y Word) int {
		return cmp.Or(len(y.Letters)-len(x.Letters), strings.Compare(x.Letters, y.Letters))
	})
	return s.found, nil
}

// A search walks the board and the trie together, depth first.
//
// A board of few distinct letters spells the same word in billions of ways. So
// a search that runs long starts to notice the branches of the trie in which
// nothing is left to find, and stays out of them.
type search struct {
	ctx       context.Context
	err       error
	d         *Dictionary
	board     Board
	onBoard   uint32 // a bit for each letter
	minLength int

	path  []int
	used  []bool
	steps int
	found []Word
	seen  map[uint32]bool
	spent []bool // by node; nil until the search runs long
}

const stepsBetweenChecks = 1 << 16

func (s *search) enter(from node, die int) {
	at := s.d.step(from, s.board.faces[die])
	if at == root || s.used[die] || s.err != nil || s.spent != nil && s.spent[at] {
		return
	}
	if s.steps++; s.steps%stepsBetweenChecks == 0 {
		if s.err = s.ctx.Err(); s.spent == nil {
			s.spent = make([]bool, len(s.d.nodes))
		}
	}
	s.used[die], s.path = true, append(s.path, die)
	n := s.d.nodes[at]
	if n.wordLength() >= s.minLength && !s.seen[at] {
		s.record(at)
	}
	if n.mask&s.onBoard != 0 {
		for next := range s.board.neighbours(die) {
			if face := s.board.faces[next]; n.mask>>face&1 != 0 || face == faceQu {
				s.enter(n, next)
			}
		}
	}
	s.used[die], s.path = false, s.path[:len(s.path)-1]
	if s.spent != nil {
		s.spent[at] = s.childrenSpent(n)
	}
}

func (s *search) childrenSpent(n node) bool {
	for letter := range byte(alphabet) {
		if (n.mask&s.onBoard)>>letter&1 != 0 && !s.spent[n.child(letter)] {
			return false
		}
	}
	return true
}

func (s *search) record(at uint32) {
	letters := make([]byte, 0, MaxLetters)
	for _, die := range s.path {
		letters = append(letters, faceLetters(s.board.faces[die])...)
	}
	word := s.d.word(at, string(letters))
	word.Path = s.board.cells(s.path)
	s.seen[at], s.found = true, append(s.found, word)
}
