package learn_test

import (
	"strings"
	"testing"
	"time"

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/learn"
	"grille/ui/internal/match"
)

func practise(term *apptest.Terminal) {
	term.Open(learn.New(term.Env(), catalog.Games(), term.Player))
	term.Click("Practise")
}

func TestPracticeBeginsWithThePlayersOwnSlip(t *testing.T) {
	term := apptest.New(t, i18n.English, catalog.Games()...)
	term.Do(board.DealNew("morpion", match.Options{"opponent": "human"}))
	term.Type("11 22 12 ")
	term.Skip(time.Minute) // a long pause before the block
	term.Type("13 31 21 23 32 33 ")
	term.Expect("A draw")
	practise(term)
	term.Expect("Morpion · Block a line")
	term.Type("13 ")
	term.Expect("Right!")
	term.Press("enter")
	if shown := term.Screen(); strings.Contains(shown, "Block a line") {
		t.Errorf("what was just solved comes again:\n%s", shown)
	}
	term.Skip(5 * time.Minute)
	term.Press(">")
	term.Expect("1 of 1 solved with no help")
}

func TestANewPlayerPractisesEachGamesFirstDrills(t *testing.T) {
	term := apptest.New(t, i18n.English, catalog.Games()...)
	practise(term)
	for _, g := range catalog.Games() {
		term.Expect(g.Name(term.Lang) + " · ")
		term.Press(">")
	}
}
