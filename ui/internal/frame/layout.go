package frame

import (
	"cmp"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/widget"
)

// A place is where the words go.
type place int

const (
	beside place = iota
	under
	over
)

// An arrangement is the place of the words, and their room.
type arrangement struct {
	place
	board.Size
}

// The bounds of the words' room.
const (
	widestSide, usualSideHeight = 52, 22
	widestUnder                 = 76
	leastPanel, tallestOverlay  = 4, 6
	// noticeLines are kept free beside a grid, so that a notice moves nothing.
	noticeLines = 3
)

func (m Model) arrange() arrangement {
	width, height := m.extent.Width, m.extent.Height
	if width <= m.room.Beside().Width {
		side := m.room.Width - width - board.SideGap
		side = min(max(side-3, min(side, board.LeastSide+2)), widestSide)
		return arrangement{beside, board.Size{Width: side, Height: max(height, min(m.room.Height, usualSideHeight))}}
	}
	a := arrangement{under, board.Size{Width: min(m.room.Width-2, widestUnder), Height: m.room.Height - height}}
	needed := widget.Height(m.notice(a.Width))
	if m.content.Panel.shows() {
		needed += leastPanel
	}
	if a.Height < needed {
		a.place, a.Width, a.Height = over, a.Width+2-widget.BoxEdges, tallestOverlay
	}
	return a
}

func (m Model) notice(width int) string {
	return cmp.Or(m.content.Waiting, cmp.Or(m.Notice, m.content.Status).View(m.env, width))
}

// View draws the board and the words.
func (m Model) View() string {
	a, grid := m.arrange(), m.shine.over(m.env.Theme, m.grid)
	gap := 0
	if a.place == beside {
		gap = 1
	}
	words := widget.Column(lipgloss.Left, gap, m.panel(a).text, m.notice(a.Width))
	switch a.place {
	case beside:
		side := widget.Column(lipgloss.Left, 1, m.controls(a.Width, a.Height-max(widget.Height(words), noticeLines)-1), words)
		// The side begins level with the grid, or as much higher as it needs.
		above := (a.Height - m.extent.Height + 1) / 2
		side = strings.Repeat("\n", max(min(above, a.Height-lipgloss.Height(side)), 0)) + side
		gutter := strings.Repeat(" ", board.SideGap+min((m.room.Width-m.extent.Width-board.SideGap-a.Width)/3, 3))
		// The last line holds the side's whole room open, so that nothing moves as its words change.
		side += strings.Repeat("\n", max(a.Height-lipgloss.Height(side), 0))
		side += strings.Repeat(" ", max(a.Width-lipgloss.Width(side[strings.LastIndexByte(side, '\n')+1:]), 0))
		return lipgloss.JoinHorizontal(lipgloss.Top, strings.Repeat("\n", above)+grid, gutter, side)
	case under:
		below := widget.Column(lipgloss.Left, 0, words, m.controls(a.Width, a.Height-widget.Height(words)))
		if a.Height == 0 {
			return grid
		}
		return lipgloss.JoinVertical(lipgloss.Center, grid, lipgloss.Place(a.Width, a.Height, lipgloss.Left, lipgloss.Top, below))
	}
	box := widget.Box(m.env.Theme.Accent).Width(a.Width + widget.BoxEdges).Render(words)
	y := m.room.Height - lipgloss.Height(box)
	if focuser, ok := m.Board.(board.Focuser); ok && focuser.Focus() >= y {
		y = 0
	}
	whole := lipgloss.Place(m.room.Width, m.room.Height, lipgloss.Center, lipgloss.Top, grid)
	return lipgloss.PlaceHorizontal(m.room.Width, lipgloss.Left, widget.Over(whole, box, (m.room.Width-lipgloss.Width(box))/2, y))
}

// controls are the page's gauge, and the board's side in what that leaves.
func (m Model) controls(width, height int) string {
	var gauge, side string
	if m.content.Gauge != nil && height > 0 {
		gauge = m.content.Gauge(width, (height+1)/2)
	}
	gap := min(widget.Height(gauge), height/8, 1)
	if height -= widget.Height(gauge) + gap; height > 0 {
		side = m.Board.Side(width, height)
	}
	return widget.Column(lipgloss.Left, gap, side, gauge)
}
