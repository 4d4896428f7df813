package app_test

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// everyChoice returns, for each value of each option, options that have it and are otherwise the usual ones.
func everyChoice(g *board.Game) []match.Options {
	var all []match.Options
	for _, option := range g.Options(g.Defaults(nil)) {
		for _, value := range option.Values {
			all = append(all, g.Defaults(match.Options{option.Name: value}))
		}
	}
	return all
}

func TestShareCodesRoundTripForEveryGameAndSize(t *testing.T) {
	seeds := rand.New(rand.NewPCG(1, 2))
	for _, g := range catalog.Games() {
		for _, options := range everyChoice(g) {
			deal, err := g.Deal(t.Context(), board.Request{Options: options, Seed: seeds.Uint64(), Lang: i18n.English})
			if err != nil {
				t.Fatalf("%s %v: %v", g.ID, options, err)
			}
			code := match.ShareCode(g.Letter, deal.State.Puzzle())
			found, state, err := app.ReadCode(code)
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
		deal, err := g.Deal(f.Context(), board.Request{Options: g.Defaults(nil), Lang: i18n.English})
		if err != nil {
			f.Fatal(err)
		}
		f.Add(g.Letter, deal.State.Puzzle())
	}
	f.Fuzz(func(t *testing.T, letter byte, puzzle []byte) {
		_, _, _ = app.ReadCode(string(puzzle))
		g, state, err := app.ReadCode(match.ShareCode(letter, puzzle))
		if err != nil {
			return
		}
		if again, err := g.Open(state.Puzzle()); err != nil || !bytes.Equal(again.Puzzle(), state.Puzzle()) {
			t.Errorf("%x opens, but its save does not: %v", puzzle, err)
		}
	})
}
