package morpion_test

import (
	"testing"

	"grille/ui/internal/app"
	"grille/ui/internal/board/morpion"
	"grille/ui/internal/screen/screentest"
)

func TestTheMenuOffersAnyBoard(t *testing.T) {
	screentest.Everywhere(t, func(_ *testing.T, term *screentest.Terminal) {
		term.Push(app.NewSetup(term.Session, morpion.Game))
		term.Press("down right right right")
		term.Expect(term.T("morpion.option.width"))
		term.Press("down left down right down left enter")
		term.Expect("9×11 · " + term.T("morpion.in-a-row", "n", "4"))
	})
}
