package nonogram_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	engine "grille/game/nonogram"
	"grille/ui/internal/board/nonogram"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/screen/screentest"
)

// Any frame with clipped text fails the test, as does a panic.
func TestRandomInputKeepsEveryFrameWhole(t *testing.T) {
	keys := strings.Fields("up down left right home end pgup pgdown space x backspace n A D H J K L ctrl+down ctrl+right u ctrl+r i i i tab")
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 0))
		density, longest := 20+r.IntN(70), []int{6, 18, 40, 110}[seed%4]
		picture, _ := engine.NewPicture(1+r.IntN(longest), 1+r.IntN(longest), func(row, col int) bool {
			return row == 0 || longest < 20 && r.IntN(100) < density || longest >= 20 && row%3 != 2 && col%(2+row%4) != 1
		})
		term := screentest.New(t, []i18n.Lang{i18n.English, i18n.French}[r.IntN(2)])
		term.Set(nonogram.Game.Settings[0], "on")
		start(term, picture.Puzzle())
		for range 150 {
			width, height := term.Size()
			mouse := tea.Mouse{X: r.IntN(width), Y: r.IntN(height - 1), Button: []tea.MouseButton{tea.MouseLeft, tea.MouseRight}[r.IntN(2)]}
			switch r.IntN(20) {
			case 0:
				term.Resize(80+r.IntN(60), 24+r.IntN(20))
			case 1, 2:
				term.Send(tea.MouseClickMsg(mouse))
			case 3, 4, 5:
				term.Send(tea.MouseMotionMsg(mouse))
			case 6:
				term.Send(tea.MouseReleaseMsg(mouse))
			case 7:
				term.Send(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
			default:
				term.Send(screen.Press(keys[r.IntN(len(keys))]))
			}
		}
	}
}
