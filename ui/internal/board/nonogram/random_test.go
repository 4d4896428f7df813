package nonogram_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	engine "grille/game/nonogram"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// Any frame with clipped text fails the test, as does a panic.
func TestRandomInputKeepsEveryFrameWhole(t *testing.T) {
	keys := strings.Fields("up down left right home end pgup pgdown space x backspace n A D H J K L ctrl+down ctrl+right u ctrl+r i i i tab z z Z t T X")
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 0))
		density, longest := 20+r.IntN(70), []int{6, 18, 40, 110}[seed%4]
		picture, _ := engine.NewPicture(1+r.IntN(longest), 1+r.IntN(longest), func(row, col int) bool {
			return row == 0 || longest < 20 && r.IntN(100) < density || longest >= 20 && row%3 != 2 && col%(2+row%4) != 1
		})
		term := apptest.New(t, []i18n.Lang{i18n.English, i18n.French}[r.IntN(2)], games...)
		start(term, picture.Puzzle())
		term.Do(screen.Set("nonogram.cross", "on"))
		width, height := 80, 24
		for range 100 {
			mouse := tea.Mouse{X: r.IntN(width), Y: r.IntN(height - 1), Button: []tea.MouseButton{tea.MouseLeft, tea.MouseRight}[r.IntN(2)]}
			switch r.IntN(20) {
			case 0:
				width, height = 40+r.IntN(100), 20+r.IntN(24)
				term.Resize(width, height)
			case 1, 2:
				term.Send(tea.MouseClickMsg(mouse))
			case 3, 4, 5:
				term.Send(tea.MouseMotionMsg(mouse))
			case 6:
				term.Send(tea.MouseReleaseMsg(mouse))
			case 7:
				term.Send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
			default:
				term.Send(apptest.Key(keys[r.IntN(len(keys))]))
			}
		}
	}
}
