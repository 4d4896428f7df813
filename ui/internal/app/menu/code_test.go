package menu_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
)

// everyChoice returns, for each value of each option, options that have it and are otherwise the usual ones.
func everyChoice(g *board.Game) []match.Options {
	var all []match.Options
	for _, field := range g.Read(g.Form(i18n.English, nil)).Fields {
		for _, value := range field.Values {
			if field.Use == option.Everywhere {
				all = append(all, match.Options{field.Name: value})
			}
		}
	}
	return all
}

func TestShareCodesRoundTripForEveryGameAndSize(t *testing.T) {
	seeds := rand.New(rand.NewPCG(1, 2))
	for _, g := range catalog.Games() {
		for _, options := range everyChoice(g) {
			deal, err := g.DealWith(t.Context(), g.Form(i18n.English, options), seeds.Uint64())
			if err != nil {
				t.Fatalf("%s %v: %v", g.ID, options, err)
			}
			code := match.ShareCode(g.Letter, deal.State.Puzzle())
			found, state, err := menu.ReadCode(catalog.Games(), code)
			if err != nil || found != g {
				t.Fatalf("%s: %v", code, err)
			}
			if adopted, err := g.Adopt(t.Context(), state, i18n.French); err != nil || !bytes.Equal(adopted.State.Puzzle(), deal.State.Puzzle()) {
				t.Errorf("%s %v comes back as another puzzle: %v", g.ID, options, err)
			}
		}
	}
}

// The checksum is made right, so that the fuzzer reaches the engines.
func FuzzReadCode(f *testing.F) {
	for _, g := range catalog.Games() {
		deal, err := g.DealWith(f.Context(), g.Form(i18n.English, nil), 0)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(g.Letter, deal.State.Puzzle())
	}
	f.Fuzz(func(t *testing.T, letter byte, puzzle []byte) {
		_, _, _ = menu.ReadCode(catalog.Games(), string(puzzle))
		g, state, err := menu.ReadCode(catalog.Games(), match.ShareCode(letter, puzzle))
		if err != nil {
			return
		}
		if again, err := g.Open(state.Puzzle()); err != nil || !bytes.Equal(again.Puzzle(), state.Puzzle()) {
			t.Errorf("%x opens, but its save does not: %v", puzzle, err)
		}
	})
}
