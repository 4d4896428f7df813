package widget_test

import (
	"math/rand/v2"
	"testing"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func TestWidthAgreesWithLipGloss(t *testing.T) {
	check := func(block string) {
		if got, want := widget.Width(block), lipgloss.Width(block); got != want {
			t.Fatalf("%q is %d wide, want %d", block, got, want)
		}
	}
	for r := range rune(0x3000) {
		check("a" + string(r) + string(r))
	}
	pieces := []string{"a", " ", "é", "e\u0301", "─", "▶", "\ufe0f", "碁", "\n", "\x1b[38;2;1;2;3m", "\x1b[m", "\x1b[K", "\xff", screen.Area("an area", "x")}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		block := ""
		for range random.IntN(8) {
			block += pieces[random.IntN(len(pieces))]
		}
		check(block)
	}
}
