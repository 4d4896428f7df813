package boggle

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"math/bits"
	"strings"
	"unicode"
)

// A packed dictionary is its trie, ready to be laid out in one pass with no
// sorting and no string made. Under gzip, it is:
//
//	version, number of nodes, number of notes
//	each note: tier and marks, length, accents
//	a byte for each node but the root, in the order of [Dictionary.nodes]
//	for each word, in alphabetical order, the place of its note
//
// That order keeps a stem beside its endings, which is what gzip feeds on.
const (
	packedVersion = 1
	maxPacked     = 64 << 20 // bytes, once unzipped
	maxAccents    = 255      // bytes

	packedTier     = 1<<2 - 1
	packedCoarse   = 1 << 2
	packedRegraded = 1 << 3

	packedLetter = 1<<5 - 1
	packedLast   = 1 << 5 // the last child of its parent
	packedWord   = 1 << 6
	packedParent = 1 << 7
)

// Pack returns the dictionary in a compact form that [Unpack] reads in
// milliseconds.
func (d *Dictionary) Pack() []byte {
	data := binary.AppendUvarint([]byte{packedVersion}, uint64(len(d.nodes)))
	data = binary.AppendUvarint(data, uint64(len(d.notes)))
	for _, n := range d.notes {
		grade := byte(n.tier)
		if n.coarse {
			grade |= packedCoarse
		}
		if n.regraded {
			grade |= packedRegraded
		}
		data = append(append(data, grade, byte(len(n.accents))), n.accents...)
	}
	shape := make([]byte, len(d.nodes))
	var places []byte
	var visit func(at uint32)
	visit = func(at uint32) {
		n := d.nodes[at]
		if n.wordLength() > 0 {
			shape[at] |= packedWord
			places = binary.AppendUvarint(places, uint64(d.noteOf[at]))
		}
		for child, letters := n.first, n.mask&letterBits; letters != 0; child++ {
			shape[at] |= packedParent
			shape[child] = byte(bits.TrailingZeros32(letters))
			if letters &= letters - 1; letters == 0 {
				shape[child] |= packedLast
			}
			visit(child)
		}
	}
	visit(root)

	var out bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	for _, part := range [][]byte{data, shape[1:], places} {
		_, _ = zip.Write(part) // a buffer takes everything
	}
	_ = zip.Close()
	return out.Bytes()
}

// Unpack reads what [Dictionary.Pack] returned.
func Unpack(packed []byte) (*Dictionary, error) {
	damaged := fault(BadGzip, 0, nil)
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, damaged
	}
	// A gzip stream ends with its size, which saves growing the buffer.
	size := binary.LittleEndian.Uint32(packed[len(packed)-4:])
	data := bytes.NewBuffer(make([]byte, 0, min(size, maxPacked)+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(zip, maxPacked)); err != nil {
		return nil, damaged
	}
	u := unpacker{cursor: cursor{rest: data.Bytes()}, d: &Dictionary{}}
	if !u.unpack() {
		return nil, damaged
	}
	return u.d, nil
}

// A cursor reads packed fields, and remembers whether any was out of bounds.
type cursor struct {
	rest   []byte
	failed bool
}

func (c *cursor) number(limit int) int {
	n, size := binary.Uvarint(c.rest)
	if size <= 0 || limit < 0 || n > uint64(limit) {
		c.failed = true
		return 0
	}
	c.rest = c.rest[size:]
	return int(n)
}

func (c *cursor) take(n int) []byte {
	if n > len(c.rest) {
		c.failed = true
		return make([]byte, n)
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) finished() bool { return !c.failed && len(c.rest) == 0 }

type unpacker struct {
	cursor
	d     *Dictionary
	shape []byte
	next  int // the first node that has no parent yet
}

func (u *unpacker) unpack() bool {
	version, size := u.number(packedVersion), u.number(len(u.rest))
	u.d.notes = make([]note, u.number(len(u.rest)/2))
	for i := range u.d.notes {
		grade := u.number(packedTier | packedCoarse | packedRegraded)
		n := note{Tier(grade & packedTier), grade&packedCoarse != 0, grade&packedRegraded != 0, string(u.take(int(u.take(1)[0])))}
		if u.d.notes[i] = n; n.tier > Offensive || strings.ContainsFunc(n.accents, unicode.IsControl) {
			return false
		}
	}
	if u.failed || version != packedVersion || size == 0 {
		return false
	}
	u.shape, u.next = u.take(size-1), 1
	u.d.nodes, u.d.noteOf = make([]node, size), make([]uint32, size)
	if size > 1 {
		u.d.nodes[root] = u.children(1)
	}
	return u.finished() && u.next == size
}

// children lays out the next family of nodes and all that descends from it,
// and returns their parent.
func (u *unpacker) children(depth uint32) node {
	parent := node{first: uint32(u.next)}
	for last := false; !last; u.next++ {
		if u.next > len(u.shape) || depth > MaxLetters {
			u.failed = true
			return node{}
		}
		shape := u.shape[u.next-1]
		bit := uint32(1) << (shape & packedLetter)
		if bit <= parent.mask || bit > letterBits {
			u.failed = true
			return node{}
		}
		parent.mask, last = parent.mask|bit, shape&packedLast != 0
	}
	for at, end := int(parent.first), u.next; at < end; at++ {
		var n node
		shape, length := u.shape[at-1], uint32(0)
		if shape&packedWord != 0 {
			u.d.noteOf[at], length = uint32(u.number(len(u.d.notes)-1)), depth
			u.d.words++
		}
		if shape&packedParent != 0 {
			n = u.children(depth + 1)
		}
		u.d.nodes[at] = node{n.mask | length<<alphabet, n.first}
	}
	return parent
}
