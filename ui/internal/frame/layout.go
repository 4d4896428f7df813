package frame

import (
	"cmp"
	"slices"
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
	_, extent := m.grid()
	width, height := extent.Width, extent.Height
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
	grid, _ := m.grid()
	a, grid := m.arrange(), m.shine.over(m.env.Theme, grid)
	panel, notice := m.panel(a).text, m.notice(a.Width)
	switch a.place {
	case beside:
		return m.viewBeside(a, grid, widget.Column(lipgloss.Left, 1, panel, notice))
	case under:
		return m.viewUnder(a, grid, widget.Column(lipgloss.Left, 0, panel, notice))
	}
	return m.viewOver(a, grid, widget.Column(lipgloss.Left, 0, panel, notice))
}

// viewBeside joins the lines itself: Lip Gloss would measure the grid twice more, which is a fifth of a frame.
func (m Model) viewBeside(a arrangement, grid, words string) string {
	side := widget.Column(lipgloss.Left, 1, m.controls(a.Width, a.Height-max(widget.Height(words), noticeLines)-1), words)
	// The side keeps its whole width, so that nothing moves as its words change.
	side, size := rectangle(side, a.Width)
	// It begins level with the grid, or as much higher as it needs.
	_, extent := m.grid()
	gridTop := (a.Height - extent.Height + 1) / 2
	height, sideTop := max(a.Height, size.Height), max(min(gridTop, a.Height-size.Height), 0)
	gutter := strings.Repeat(" ", board.SideGap+min((m.room.Width-extent.Width-board.SideGap-a.Width)/3, 3))
	lines, sideLines := lowered(grid, extent.Width, gridTop, height), lowered(side, size.Width, sideTop, height)
	for y := range lines {
		lines[y] += gutter + sideLines[y]
	}
	return strings.Join(lines, "\n")
}

func (m Model) viewUnder(a arrangement, grid, words string) string {
	if a.Height == 0 {
		return grid
	}
	below, _ := rectangle(widget.Column(lipgloss.Left, 0, words, m.controls(a.Width, a.Height-widget.Height(words))), a.Width)
	return lipgloss.JoinVertical(lipgloss.Center, grid, lipgloss.PlaceVertical(a.Height, lipgloss.Top, below))
}

func (m Model) viewOver(a arrangement, grid, words string) string {
	box := widget.Box(m.env.Theme.Accent).Width(a.Width + widget.BoxEdges).Render(words)
	y := m.room.Height - lipgloss.Height(box)
	if focuser, ok := m.Board.(board.Focuser); ok && focuser.Focus() >= y {
		y = 0
	}
	whole := lipgloss.Place(m.room.Width, m.room.Height, lipgloss.Center, lipgloss.Top, grid)
	return lipgloss.PlaceHorizontal(m.room.Width, lipgloss.Left, widget.Over(whole, box, (m.room.Width-lipgloss.Width(box))/2, y))
}

// rectangle pads each line of a block to its widest, or to a least width, and returns its size too.
func rectangle(block string, least int) (string, board.Size) {
	lines := strings.Split(block, "\n")
	widths := make([]int, len(lines))
	for y, line := range lines {
		widths[y] = widget.Width(line)
	}
	width := max(slices.Max(widths), least)
	for y := range lines {
		lines[y] += strings.Repeat(" ", width-widths[y])
	}
	return strings.Join(lines, "\n"), board.Size{Width: width, Height: len(lines)}
}

// lowered returns the lines of a rectangle that begins some way down a height.
func lowered(block string, width, top, height int) []string {
	lines := slices.Repeat([]string{strings.Repeat(" ", width)}, height)
	copy(lines[top:], strings.Split(block, "\n"))
	return lines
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
