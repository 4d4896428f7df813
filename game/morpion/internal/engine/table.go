package engine

import "math/bits"

// A Table remembers positions from one search to the next.
type Table struct{ entries []entry }

type entry struct {
	key   uint64
	score int16
	cell  int16
	depth int16
	bound bound
}

const entrySize = 16

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

// NewTable returns a table of at most so many bytes.
func NewTable(bytes int) *Table {
	return &Table{make([]entry, 1<<(bits.Len(uint(max(bytes/entrySize, 1)))-1))}
}

func (t *Table) slot(key uint64) *entry { return &t.entries[key&uint64(len(t.entries)-1)] }

func (t *Table) load(key uint64) (entry, bool) {
	if e := t.slot(key); e.key == key {
		return *e, true
	}
	return entry{cell: NoCell}, false
}

func (t *Table) store(key uint64, score, cell, depth int, b bound) {
	*t.slot(key) = entry{key, int16(score), int16(cell), int16(depth), b}
}

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return atLeast
	case score <= alpha:
		return atMost
	}
	return exactly
}

// settles reports whether the entry's score answers a search between alpha and beta.
func (e entry) settles(score, alpha, beta int) bool {
	return e.bound == exactly || e.bound == atLeast && score >= beta || e.bound == atMost && score <= alpha
}
