package boggle

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"grille/game"
)

// MaxLetters is the length of the longest word that a dictionary holds.
const MaxLetters = 63

// A Tier says how readily a word may be offered to a player. Words of every
// tier are accepted from one.
type Tier uint8

// The tiers.
const (
	// Rare words count towards all that was possible, and no more.
	Rare Tier = iota
	// Common words make the hints and the targets.
	Common
	// Offensive words are never volunteered.
	Offensive
)

// A Word is an entry of a dictionary.
type Word struct {
	// Spelling has the accents and ligatures that Letters lack.
	Spelling, Letters string
	Tier              Tier
	// Coarse marks a sexual or coarse word, which [Dictionary.Family] withholds.
	Coarse bool
	// Regraded marks a word that has become [Common], or ceased to be, since its
	// list was first released. [Dice.ShakeLively] counts it as it did then.
	Regraded bool
	// Path is one way to spell the word, when it was found on a board.
	Path []game.Cell
}

// Points returns the word's score.
func (w Word) Points() int { return Points(len(w.Letters)) }

// A Dictionary is an immutable set of words, safe for concurrent use.
type Dictionary struct {
	// It is a trie of eight bytes a node. The children of a node lie side by side
	// in alphabetical order, so a node needs only a bit for each letter that
	// follows it and the place of the first: a child's place is that, plus the
	// number of bits below its letter's.
	nodes []node
	// noteOf gives, for a node that ends a word, its place in notes. It is kept
	// apart so that the solver's cache holds nothing but nodes.
	noteOf []uint32
	notes  []note
	words  int

	counters, searches sync.Pool
}

type node struct {
	// mask holds a bit for each letter that follows and, above those, the
	// length of the word that ends here, or 0.
	mask  uint32
	first uint32
}

const (
	letterBits = 1<<alphabet - 1
	root       = 0
)

func (n node) wordLength() int { return int(n.mask >> alphabet) }

// child returns the node after a letter, from 0 for a, or root if none.
func (n node) child(letter byte) uint32 {
	bit := uint32(1) << (letter % 32)
	if n.mask&bit == 0 {
		return root
	}
	return n.first + uint32(bits.OnesCount32(n.mask&(bit-1)))
}

// A note is what a dictionary knows of a word beyond its letters. Thousands of
// words share each one.
type note struct {
	tier             Tier
	coarse, regraded bool
	// accents is the spelling with a dot for each plain letter, and no trailing
	// dots: ".œ" for cœur and for vœux.
	accents string
}

func accentsOf(spelling string) string {
	if isLetters(spelling) {
		return ""
	}
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf {
			return '.'
		}
		return r
	}, spelling), ".")
}

func (n note) spell(letters string) string {
	if n.accents == "" {
		return letters
	}
	var b strings.Builder
	for _, r := range n.accents {
		covered := 1
		if r == '.' && letters != "" {
			r = rune(letters[0])
		} else if r >= '\u0300' && r <= '\u036f' {
			covered = 0 // an accent that has no composed form
		} else if long := undecomposed[r]; long != "" {
			covered = len(long)
		}
		b.WriteRune(r)
		letters = letters[min(covered, len(letters)):]
	}
	return b.String() + letters
}

// NewDictionary makes a dictionary from the Spelling, Tier and marks of each
// word. It leaves out what cannot be played: hyphenated words, for instance.
// Of words with the same letters it keeps the first of the highest tier.
func NewDictionary(words []Word) *Dictionary {
	var b builder
	for _, w := range words {
		b.add(w.Spelling, note{tier: w.Tier, coarse: w.Coarse, regraded: w.Regraded})
	}
	return b.build()
}

// Family returns the same words, with the coarse ones made [Offensive]: they
// still score, and nothing volunteers them. It shares the memory of d.
func (d *Dictionary) Family() *Dictionary {
	notes := slices.Clone(d.notes)
	for i, n := range notes {
		if n.coarse {
			notes[i].tier, notes[i].regraded = Offensive, n.regraded != (n.tier == Common)
		}
	}
	return &Dictionary{nodes: d.nodes, noteOf: d.noteOf, notes: notes, words: d.words}
}

// Len returns the number of words.
func (d *Dictionary) Len() int { return d.words }

// Lookup finds a word, whatever its letter case and accents.
func (d *Dictionary) Lookup(spelling string) (Word, bool) {
	letters, _ := Fold(spelling)
	at := uint32(root)
	for i := range len(letters) {
		if at = d.nodes[at].child(letters[i] - 'a'); at == root {
			break
		}
	}
	if d.nodes[at].wordLength() == 0 {
		return Word{}, false
	}
	return d.word(at, letters), true
}

func (d *Dictionary) word(at uint32, letters string) Word {
	n := d.notes[d.noteOf[at]]
	return Word{Spelling: n.spell(letters), Letters: letters, Tier: n.tier, Coarse: n.coarse, Regraded: n.regraded}
}

// step returns the node after a face, or root if no word goes that way.
func (d *Dictionary) step(from node, face byte) uint32 {
	if face != faceQu {
		return from.child(face)
	}
	if q := from.child(faceQ); q != root {
		return d.nodes[q].child(faceU)
	}
	return root
}

type builder struct {
	entries []entry
	notes   []note
	known   map[note]uint32
}

type entry struct {
	letters     string
	note, order uint32
}

// add takes a word, and reports whether it can be played.
func (b *builder) add(spelling string, n note) bool {
	letters, ok := Fold(spelling)
	if !ok || letters == "" || len(letters) > MaxLetters {
		return false
	}
	if letters != spelling {
		spelling = norm.NFC.String(strings.ToLower(spelling))
		if n.accents = accentsOf(spelling); n.spell(letters) != spelling || len(n.accents) > maxAccents {
			n.accents = ""
		}
	}
	id, ok := b.known[n]
	if !ok {
		if b.known == nil {
			b.known = map[note]uint32{}
		}
		id = uint32(len(b.notes))
		b.known[n], b.notes = id, append(b.notes, n)
	}
	b.entries = append(b.entries, entry{letters, id, uint32(len(b.entries))})
	return true
}

func (b *builder) build() *Dictionary {
	slices.SortFunc(b.entries, func(x, y entry) int {
		if order := strings.Compare(x.letters, y.letters); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(b.notes[y.note].tier, b.notes[x.note].tier), cmp.Compare(x.order, y.order))
	})
	entries := slices.CompactFunc(b.entries, func(x, y entry) bool { return x.letters == y.letters })
	size, previous := 1, ""
	for _, e := range entries {
		size += len(e.letters) - sharedPrefix(previous, e.letters)
		previous = e.letters
	}
	d := &Dictionary{nodes: make([]node, 1, size), noteOf: make([]uint32, size), notes: b.notes, words: len(entries)}
	d.grow(root, 0, entries)
	return d
}

// grow fills the node that sorted entries share for their first depth letters.
func (d *Dictionary) grow(at uint32, depth int, entries []entry) {
	n := node{first: uint32(len(d.nodes))}
	if len(entries) > 0 && len(entries[0].letters) == depth {
		n.mask, d.noteOf[at] = uint32(depth)<<alphabet, entries[0].note
		entries = entries[1:]
	}
	for _, e := range entries {
		n.mask |= 1 << (e.letters[depth] - 'a')
	}
	d.nodes[at] = n
	d.nodes = d.nodes[:len(d.nodes)+bits.OnesCount32(n.mask&letterBits)]
	for child := n.first; len(entries) > 0; child++ {
		end := 1
		for end < len(entries) && entries[end].letters[depth] == entries[0].letters[depth] {
			end++
		}
		d.grow(child, depth+1, entries[:end])
		entries = entries[end:]
	}
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
