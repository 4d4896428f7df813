package frame

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

const (
	shineJob    screen.Job = "shine"
	shineFrames            = 16
	shineFrame             = 45 * time.Millisecond
)

// A shine is a band of light that crosses a finished grid. It counts its frames, and is 0 at rest.
type shine int

type shone struct{}

// Celebrate starts the shine, unless the player has turned animation off. Any key skips it.
func (m *Model) Celebrate() tea.Cmd {
	if m.env.Plain || !screen.AnimationSetting.In(m.env) {
		return nil
	}
	m.shine = 1
	return shineJob.After(shineFrame, shone{})
}

func (s *shine) update(msg tea.Msg) tea.Cmd {
	_, due := msg.(shone)
	switch {
	case *s == 0:
	case widget.IsInput(msg), due && *s == shineFrames:
		*s = 0
	case due:
		*s++
		return shineJob.After(shineFrame, shone{})
	}
	return nil
}

func (s shine) over(t *theme.Theme, grid string) string {
	if s == 0 {
		return grid
	}
	width, height := lipgloss.Size(grid)
	canvas := lipgloss.NewCanvas(width, height).Compose(lipgloss.NewLayer(grid))
	// A cell is twice as tall as it is wide, so this slope looks diagonal.
	length := width + 2*height
	middle, reach := length*int(s)/shineFrames, max(length/12, 2)
	for y := range height {
		for x := max(middle-reach-2*y, 0); x < min(middle+reach-2*y, width); x++ {
			if cell := canvas.CellAt(x, y); t.Washes {
				cell.Style.Bg = t.Sheet().Gain.Bg.Color()
			} else {
				cell.Style.Attrs ^= uv.AttrReverse
			}
		}
	}
	lit, _ := rectangle(canvas.Render(), width)
	return lit
}
