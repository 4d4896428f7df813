package exchange

// lz-string is LZW over UTF-16, in codes that widen as the dictionary grows.
// Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 ends the stream.
// Every entry is a stretch of the output so far, so the dictionary holds only
// positions, and a limit on the output bounds all the memory used.

import (
	"math/bits"
	"strings"
	"unicode/utf16"

	"grille/game"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// A link may have escaped its signs or turned + into a space, and the form made
// for links has - for /.
var linkDigits = strings.NewReplacer(" ", "+", "%20", "+", "%2B", "+", "%2b", "+", "-", "/", "%2F", "/", "%2f", "/")

type bitStream struct {
	text   string
	at     int
	failed bool
}

// read takes each character from its high bit, and fills a number from its low one.
func (s *bitStream) read(width int) (n int) {
	for i := range width {
		digit := -1
		if s.at/6 < len(s.text) {
			digit = strings.IndexByte(base64Digits, s.text[s.at/6])
		}
		if digit < 0 {
			s.failed = true
			return 0
		}
		n |= digit >> (5 - s.at%6) & 1 << i
		s.at++
	}
	return n
}

func expand(packed string) (string, error) {
	const wideCharacter, end, firstEntry = 1, 2, 3
	type stretch struct{ from, to int }
	in := &bitStream{text: linkDigits.Replace(packed)}
	var out []uint16
	var previous stretch
	entries := make([]stretch, firstEntry)
	for len(out) <= MaxJSON {
		start := len(out)
		code := in.read(bits.Len(uint(len(entries))))
		switch {
		case in.failed || code > len(entries) || code == len(entries) && start == 0:
			return "", &game.Error{Code: BadString}
		case code == end:
			return string(utf16.Decode(out)), nil
		case code <= wideCharacter:
			out = append(out, uint16(in.read(8<<code)))
			entries = append(entries, stretch{start, start + 1})
		case code == len(entries):
			out = append(append(out, out[previous.from:previous.to]...), out[previous.from])
		default:
			out = append(out, out[entries[code].from:entries[code].to]...)
		}
		if start > 0 {
			entries = append(entries, stretch{previous.from, previous.to + 1})
		}
		previous = stretch{start, len(out)}
	}
	return "", tooLarge()
}
