package board

import (
	"context"
	"testing"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
)

func TestAnOptionIsSavedAndLabelledWithNoMoreThanItsDeclaration(t *testing.T) {
	g := &Game{
		Options: func(f *option.Form) {
			option.Ask(f, option.Of[int]{Name: "size", Offer: []int{3, 4}})
			option.Ask(f, option.Of[string]{Name: "mood", Offer: []string{"calm", "wild"}})
			option.Ask(f, option.Of[string]{Name: "pace", Offer: []string{"slow", "fast"}, Label: option.IfUnusual})
		},
		Deal: func(context.Context, Request) (Deal, error) { return Deal{Options: match.Options{"size": "4"}}, nil },
	}
	for want, given := range map[string]match.Options{"4 · calm": nil, "4 · wild · fast": {"size": "3", "mood": "wild", "pace": "fast"}} {
		deal, err := g.DealWith(t.Context(), g.Form(i18n.English, given), 1)
		if got := g.Describe(i18n.English, deal.Options); err != nil || got != want {
			t.Errorf("%v is labelled %q, want %q (%v)", given, got, want, err)
		}
	}
}
