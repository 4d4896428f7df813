package lobby

import (
	"testing"

	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/theme"
)

func TestARatingIsPlottedAsALine(t *testing.T) {
	const want = "" +
		"1700 ┤       \n" +
		"     │   ╭╮  \n" +
		"1550 ┤  ╭╯╰╮ \n" +
		"     │──╯  ╰╮\n" +
		"1400 ┤      ╰"
	if got := ansi.Strip(plot(&theme.Theme{}, []int{1475, 1475, 1550, 1650, 1550, 1475, 1400}, 13, 5)); got != want {
		t.Errorf("got:\n%s", got)
	}
}
