package boggle

import (
	"bytes"
	"encoding/binary"
	"math/big"
	"slices"
	"strconv"

	"grille/game"
)

// A puzzle is a header byte, then
//
//	unless the shape is usual: rows and columns, four bits each
//	unless the rules are classic: minimum length, seconds, bonus
//	the faces, as one number in base 27
//	if it carries its words: their number, then for each the bytes shared with
//	the one before, the length of the rest, and the rest
//
// A classic 4×4 round is 11 bytes.
const (
	puzzleVersion = 1 << 5
	versionMask   = 7 << 5
	shapeMask     = 3 // 0 for a shape that follows, else the side less three
	isFrench      = 1 << 2
	hasRules      = 1 << 3
	hasWords      = 1 << 4

	maxOwnWords = 50_000
	maxSpelling = 4 * MaxLetters // bytes
)

var faceKinds = big.NewInt(faceQu + 1)

// WithWords returns a round that carries its own word list: the words that a
// player's dictionary finds on this board. It can then be resumed or shared
// without that dictionary.
func (s *State) WithWords(words []Word) (*State, error) {
	if len(words) > maxOwnWords {
		return nil, fault(TooManyWords, 0, details{"limit": strconv.Itoa(maxOwnWords)})
	}
	next := *s
	next.own = []string{}
	for _, w := range words {
		if isSpelling(w.Spelling) {
			next.own = append(next.own, w.Spelling)
		}
	}
	slices.Sort(next.own)
	next.own = slices.Compact(next.own)
	return &next, nil
}

func isSpelling(s string) bool {
	letters, _ := Fold(s)
	return letters != "" && len(letters) <= MaxLetters && len(s) <= maxSpelling
}

// OwnWords returns the spellings that the round carries, and whether it does.
func (s *State) OwnWords() ([]string, bool) { return slices.Clone(s.own), s.own != nil }

// Puzzle returns the board and the rules, for [Open].
func (s *State) Puzzle() []byte {
	b, rules := s.board, s.rules
	data := []byte{puzzleVersion}
	if b.rows == b.cols && b.rows >= 4 {
		data[0] |= byte(b.rows - 3)
	} else {
		data = append(data, byte(b.rows<<4|b.cols))
	}
	if rules.Language == French {
		data[0] |= isFrench
	}
	if rules != ClassicRules(b, rules.Language) {
		data[0] |= hasRules
		for _, n := range []int{rules.MinLength, rules.Seconds, rules.Bonus} {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	number := new(big.Int)
	for i := range len(b.faces) {
		number.Mul(number, faceKinds).Add(number, big.NewInt(int64(b.faces[i])))
	}
	data = append(data, number.FillBytes(make([]byte, packedSize(len(b.faces))))...)
	if s.own == nil {
		return data
	}
	data[0] |= hasWords
	data = binary.AppendUvarint(data, uint64(len(s.own)))
	previous := ""
	for _, word := range s.own {
		shared := sharedPrefix(previous, word)
		data = append(append(data, byte(shared), byte(len(word)-shared)), word[shared:]...)
		previous = word
	}
	return data
}

func packedSize(faces int) int {
	return (new(big.Int).Exp(faceKinds, big.NewInt(int64(faces)), nil).BitLen() + 7) / 8
}

// Open reads what [State.Puzzle] returned.
func Open(puzzle []byte) (game.State, error) {
	s := readPuzzle(&cursor{rest: puzzle})
	// Writing it again catches stray bytes, and any second way to say the same.
	if s == nil || !bytes.Equal(s.Puzzle(), puzzle) {
		return nil, fault(game.BadPuzzle, 0, nil)
	}
	return s, nil
}

func readPuzzle(c *cursor) *State {
	header := c.take(1)[0]
	side := int(header&shapeMask) + 3
	b := Board{rows: side, cols: side}
	if header&shapeMask == 0 {
		shape := int(c.take(1)[0])
		b = Board{rows: shape >> 4, cols: shape & 15}
	}
	if header&versionMask != puzzleVersion || b.rows*b.cols == 0 {
		return nil
	}
	faces := make([]byte, b.rows*b.cols)
	rules := ClassicRules(Board{faces: string(faces)}, English)
	if header&isFrench != 0 {
		rules.Language = French
	}
	if header&hasRules != 0 {
		rules.MinLength, rules.Seconds, rules.Bonus = c.number(maxMinLength), c.number(MaxSeconds), c.number(maxBonus)
	}
	number, face := new(big.Int).SetBytes(c.take(packedSize(len(faces)))), new(big.Int)
	for i := range slices.Backward(faces) {
		number.DivMod(number, faceKinds, face)
		faces[i] = byte(face.Int64())
	}
	b.faces = string(faces)
	s, err := NewState(b, rules)
	if err != nil {
		return nil
	}
	if header&hasWords != 0 {
		s.own = readOwnWords(c)
	}
	if !c.finished() {
		return nil
	}
	return s
}

func readOwnWords(c *cursor) []string {
	words, previous := []string{}, ""
	for range c.number(maxOwnWords) {
		sizes := c.take(2)
		word := previous[:min(int(sizes[0]), len(previous))] + string(c.take(int(sizes[1])))
		if !isSpelling(word) || word <= previous {
			c.failed = true
			break
		}
		words, previous = append(words, word), word
	}
	return words
}
