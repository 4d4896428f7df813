package match_test

import (
	"bytes"
	"strings"
	"testing"

	"grille/ui/internal/match"
)

const examplePuzzle = "\x01a puzzle\xff"

func TestCodeFormatIsFixed(t *testing.T) {
	if got, want := match.ShareCode('S', []byte(examplePuzzle)), "S-05GJ0-W3NF9-X6RSF-ZK57G"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCodeForgivesHowItIsTyped(t *testing.T) {
	code := match.ShareCode('S', []byte(examplePuzzle))
	typed := " `" + strings.NewReplacer("-", " \n", "0", "o", "1", "l").Replace(strings.ToLower(code)) + "`."
	if letter, puzzle, err := match.ReadCode(typed); letter != 'S' || string(puzzle) != examplePuzzle {
		t.Errorf("%q reads as %c %q, %v", typed, letter, puzzle, err)
	}
}

func TestCodeCatchesEverySlip(t *testing.T) {
	code := strings.ReplaceAll(match.ShareCode('S', []byte(examplePuzzle)), "-", "")
	for i := range code {
		slips := []string{code[:i], code[:i] + code[i+1:]}
		if i+1 < len(code) {
			slips = append(slips, code[:i]+code[i+1:i+2]+code[i:i+1]+code[i+2:])
		}
		for _, wrong := range "0123456789ABCDEFGHJKMNPQRSTVWXYZ" {
			slips = append(slips, code[:i]+string(wrong)+code[i+1:], code[:i]+string(wrong)+code[i:])
		}
		for _, slip := range slips {
			if _, _, err := match.ReadCode(slip); err == nil && slip != code {
				t.Errorf("%s passes for %s", slip, code)
			}
		}
	}
}

func FuzzCodeRoundTrip(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte(examplePuzzle))
	f.Fuzz(func(t *testing.T, puzzle []byte) {
		if len(puzzle) > match.MaxCode/2 {
			t.Skip()
		}
		if _, got, err := match.ReadCode(match.ShareCode('N', puzzle)); err != nil || !bytes.Equal(got, puzzle) {
			t.Errorf("got %x, %v", got, err)
		}
	})
}
