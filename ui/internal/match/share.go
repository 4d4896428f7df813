package match

import (
	"encoding/base32"
	"encoding/binary"
	"slices"
	"strings"
	"unicode"

	"grille/game"
)

// BadCode is the code of the error for a share code that is mistyped or cut short.
const BadCode = "bad-code"

// MaxCode is the length of the longest share code, far above that of a 100×100 nonogram.
const MaxCode = 1 << 16

// Crockford's alphabet has no I, L, O or U, which are misread.
var codeAlphabet = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// ShareCode returns a code that carries a puzzle: the game's letter, then the
// puzzle and a checksum in base 32, in groups of five.
func ShareCode(letter byte, puzzle []byte) string {
	body := codeAlphabet.EncodeToString(binary.BigEndian.AppendUint16(slices.Clone(puzzle), checksum(letter, puzzle)))
	groups := []string{string(letter)}
	for group := range slices.Chunk([]byte(body), 5) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// ReadCode reverses ShareCode. It forgives letter case, spacing and the
// look-alikes of 0 and 1.
func ReadCode(code string) (letter byte, puzzle []byte, err error) {
	code = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPunct(r) || r == '`' {
			return -1
		}
		return unicode.ToUpper(r)
	}, code)
	if code == "" || len(code) > MaxCode {
		return 0, nil, &game.Error{Code: BadCode}
	}
	letter, body := code[0], strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(code[1:])
	data, err := codeAlphabet.DecodeString(body)
	// Encoding again catches a mistake in the last character's spare bits.
	if err != nil || len(data) < 2 || codeAlphabet.EncodeToString(data) != body {
		return 0, nil, &game.Error{Code: BadCode}
	}
	puzzle = data[:len(data)-2]
	if binary.BigEndian.Uint16(data[len(puzzle):]) != checksum(letter, puzzle) {
		return 0, nil, &game.Error{Code: BadCode}
	}
	return letter, puzzle, nil
}

// checksum is CRC-16/CCITT of the letter, the length and the puzzle. It catches
// every wrong character and every swap of neighbours, in half the room of CRC-32.
func checksum(letter byte, puzzle []byte) uint16 {
	sum := uint16(0xffff)
	for _, b := range append([]byte{letter, byte(len(puzzle))}, puzzle...) {
		sum ^= uint16(b) << 8
		for range 8 {
			sum = sum<<1 ^ 0x1021*(sum>>15)
		}
	}
	return sum
}
