package boggle

import (
	"context"
	"slices"

	"grille/game"
)

// Solve returns the words of at least minLength letters on a board, each with
// a path: the longest first, then in alphabetical order.
func (d *Dictionary) Solve(ctx context.Context, b Board, minLength int) ([]Word, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s, _ := d.searches.Get().(*search)
	if s == nil {
		s = &search{d: d, seen: make([]bool, len(d.nodes))}
	}
	defer d.searches.Put(s)
	s.prepare(b)
	s.ctx, s.minLength = ctx, max(minLength, 1)
	for i := range s.dice {
		s.enter(d.nodes[root], &s.dice[i])
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.words(), nil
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
	minLength int

	rows, cols int
	dice       []die
	onBoard    uint32 // a bit for each letter

	path  []int32 // not pointers, which would cost a write barrier at each step
	steps int
	seen  []bool // by node
	spent []bool // by node; nil until the search runs long

	// The letters and paths of all the finds lie end to end.
	finds   []find
	letters []byte
	cells   []game.Cell
}

type die struct {
	index      int32
	cell       game.Cell
	face       byte
	used       bool
	letter     uint32 // the bit of its first letter
	around     uint32 // those of its neighbours
	neighbours []*die
}

type find struct {
	node                       uint32
	letter, length, cell, dice int32
}

func (s *search) prepare(b Board) {
	for _, f := range s.finds {
		s.seen[f.node] = false
	}
	s.finds, s.letters, s.cells = s.finds[:0], s.letters[:0], s.cells[:0]
	s.err, s.steps, s.spent, s.onBoard = nil, 0, nil, 0
	if s.rows != b.rows || s.cols != b.cols {
		s.rows, s.cols, s.dice = b.rows, b.cols, make([]die, len(b.faces))
		for i := range s.dice {
			s.dice[i].index, s.dice[i].cell = int32(i), b.cell(i)
			for next := range b.neighbours(i) {
				s.dice[i].neighbours = append(s.dice[i].neighbours, &s.dice[next])
			}
		}
	}
	for i := range s.dice {
		letters := faceLetters(b.faces[i])
		s.dice[i].face, s.dice[i].letter, s.dice[i].around = b.faces[i], 1<<(letters[0]-'a'), 0
		s.onBoard |= s.dice[i].letter | 1<<(letters[len(letters)-1]-'a')
	}
	for i := range s.dice {
		for _, next := range s.dice[i].neighbours {
			s.dice[i].around |= next.letter
		}
	}
}

const stepsBetweenChecks = 1 << 16

func (s *search) enter(from node, die *die) {
	at := s.d.step(from, die.face)
	if at == root || s.err != nil || s.spent != nil && s.spent[at] {
		return
	}
	if s.steps++; s.steps%stepsBetweenChecks == 0 {
		if s.err = s.ctx.Err(); s.spent == nil {
			s.spent = make([]bool, len(s.d.nodes))
		}
	}
	die.used = true
	s.path = append(s.path, die.index)
	n := s.d.nodes[at]
	if n.wordLength() >= s.minLength && !s.seen[at] {
		s.record(at, n.wordLength())
	}
	if n.mask&die.around != 0 {
		for _, next := range die.neighbours {
			if n.mask&next.letter != 0 && !next.used {
				s.enter(n, next)
			}
		}
	}
	die.used = false
	s.path = s.path[:len(s.path)-1]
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

func (s *search) record(at uint32, length int) {
	s.seen[at] = true
	s.finds = append(s.finds, find{at, int32(len(s.letters)), int32(length), int32(len(s.cells)), int32(len(s.path))})
	for _, i := range s.path {
		s.letters = append(s.letters, faceLetters(s.dice[i].face)...)
		s.cells = append(s.cells, s.dice[i].cell)
	}
}

func (s *search) words() []Word {
	// The trie is laid out so that nodes of one depth are in alphabetical order.
	// A key is the letters short of the longest, the node, and the find's place.
	const placeBits, nodeBits = 26, 32
	keys := make([]uint64, len(s.finds))
	for i, f := range s.finds {
		keys[i] = (uint64(MaxLetters-f.length)<<nodeBits|uint64(f.node))<<placeBits | uint64(i)
	}
	slices.Sort(keys)
	letters, cells := string(s.letters), slices.Clone(s.cells)
	words := make([]Word, len(s.finds))
	for i, key := range keys {
		f := s.finds[key%(1<<placeBits)]
		words[i] = s.d.word(f.node, letters[f.letter:f.letter+f.length])
		words[i].Path = slices.Clip(cells[f.cell : f.cell+f.dice])
	}
	return words
}
