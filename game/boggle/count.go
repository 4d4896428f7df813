package boggle

import (
	"context"
	"math/bits"
)

// Count returns how many words [Dictionary.Solve] would find and what they
// score, several times faster.
func (d *Dictionary) Count(ctx context.Context, b Board, minLength int) (words, score int, err error) {
	if err := ctx.Err(); err != nil {
		return 0, 0, err
	}
	if len(b.faces) <= counterDice {
		c, _ := d.counters.Get().(*counter)
		if c == nil {
			c = &counter{seen: make([]uint64, len(d.nodes)/64+1)}
		}
		words, score, ok := c.count(d, b, uint32(min(max(minLength, 1), MaxLetters+1)))
		d.counters.Put(c)
		if ok {
			return words, score, nil
		}
	}
	found, err := d.Solve(ctx, b, minLength)
	for _, w := range found {
		score += w.Points()
	}
	return len(found), score, err
}

// A counter scores a board without a branch that depends on its letters.
//
// A depth-first solver spends its time on mispredicted branches (does this
// neighbour continue a word? is it used? is this a word?) and waits for each
// trie node before it can ask for the next. The counter goes breadth first
// instead. All paths of one length are independent, so the processor overlaps
// their loads; and each question becomes arithmetic on sets of dice:
//
//	next dice = dice showing a letter that follows & neighbours &^ used
//
// A result is always written at the end of its list, and the list grows by one
// or by zero.
type counter struct {
	rows, cols int
	neighbours [counterDice]uint32
	// below holds, for each die, the bits of the letters before its own.
	below [counterDice]uint32
	// showing gives the dice for each set of letters, seven letters at a time.
	showing [4][128]uint32
	qu      uint32

	forks [counterRoom]fork
	steps [counterRoom]step
	found [counterRoom]uint32
	seen  []uint64 // a bit for each node, all clear between boards
}

const (
	counterDice = 32
	// counterRoom bounds the paths of one length. A board that needs more
	// goes to the depth-first search.
	counterRoom = 1 << 16
)

// A fork is a path that can go on, to any of the dice in next.
type fork struct {
	node
	used, next uint32
}

// A step is a path that has just reached a die.
type step struct{ node, used, die uint32 }

func (c *counter) count(d *Dictionary, b Board, minLength uint32) (words, score int, ok bool) {
	c.prepare(b)
	start := d.nodes[root]
	c.forks[0] = fork{node: start, next: c.diceShowing(start.mask)}
	for forks := bit(c.forks[0].next != 0); forks > 0; {
		if forks > counterRoom/8-1 {
			return 0, 0, false
		}
		steps := c.branch(forks)
		if c.qu != 0 {
			steps = c.addU(d.nodes, steps)
		}
		if words+steps >= counterRoom {
			return 0, 0, false
		}
		forks, words = c.advance(d.nodes, steps, words, minLength)
	}
	words, score = c.tally(d.nodes, c.found[:words])
	return words, score, true
}

func (c *counter) prepare(b Board) {
	if c.rows != b.rows || c.cols != b.cols {
		c.rows, c.cols, c.neighbours = b.rows, b.cols, [counterDice]uint32{}
		for die := range len(b.faces) {
			for next := range b.neighbours(die) {
				c.neighbours[die] |= 1 << next
			}
		}
	}
	var dice [4 * 7]uint32
	c.qu = 0
	for die := range len(b.faces) {
		letter := b.faces[die]
		if letter == faceQu {
			letter, c.qu = faceQ, c.qu|1<<die
		}
		dice[letter] |= 1 << die
		c.below[die] = 1<<letter - 1
	}
	for i := range c.showing {
		table := &c.showing[i]
		for letter, size := 0, 1; letter < 7; letter, size = letter+1, size*2 {
			with, upper := dice[7*i+letter], table[size:2*size]
			for set, without := range table[:size] {
				upper[set] = without | with
			}
		}
	}
}

func (c *counter) diceShowing(letters uint32) uint32 {
	return c.showing[0][letters&127] | c.showing[1][letters>>7&127] | c.showing[2][letters>>14&127] | c.showing[3][letters>>21&31]
}

// branch turns each fork into a step for each of its dice. Every pass takes
// one die from each fork, and keeps the forks that have more.
func (c *counter) branch(forks int) (steps int) {
	for forks > 0 {
		kept := 0
		for i := range forks {
			f := c.forks[uint16(i)]
			die := uint32(bits.TrailingZeros32(f.next)) % counterDice
			c.steps[uint16(steps+i)] = step{f.first + uint32(bits.OnesCount32(f.mask&c.below[die])), f.used | f.next&-f.next, die}
			f.next &= f.next - 1
			c.forks[uint16(kept)] = f
			kept += bit(f.next != 0)
		}
		steps, forks = steps+forks, kept
	}
	return steps
}

// addU moves the steps that reached a Qu die on by its second letter.
func (c *counter) addU(nodes []node, steps int) (kept int) {
	for _, s := range c.steps[:steps] {
		if c.qu>>(s.die%counterDice)&1 != 0 {
			if s.node = nodes[s.node].child(faceU); s.node == root {
				continue
			}
		}
		c.steps[uint16(kept)] = s
		kept++
	}
	return kept
}

// advance visits the node of each step, notes the words, and makes the forks.
func (c *counter) advance(nodes []node, steps, found int, minLength uint32) (forks, words int) {
	for _, s := range c.steps[:steps] {
		n := nodes[s.node]
		c.found[uint16(found)] = s.node
		found += bit(n.mask>>alphabet >= minLength)
		next := c.diceShowing(n.mask) & c.neighbours[s.die%counterDice] &^ s.used
		c.forks[uint16(forks)] = fork{n, s.used, next}
		forks += bit(next != 0)
	}
	return forks, found
}

var pointsByLength = func() (points [MaxLetters + 1]int) {
	for length := range points {
		points[length] = Points(length)
	}
	return points
}()

// tally counts each word once, however many paths spell it.
func (c *counter) tally(nodes []node, found []uint32) (words, score int) {
	for _, at := range found {
		fresh := int(^c.seen[at/64] >> (at % 64) & 1)
		c.seen[at/64] |= 1 << (at % 64)
		words += fresh
		score += pointsByLength[nodes[at].wordLength()] & -fresh
	}
	for _, at := range found {
		c.seen[at/64] = 0
	}
	return words, score
}

// bit compiles to a flag read, not to a jump.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
