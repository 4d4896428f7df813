package nonogram

import (
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const miniatureArea = "miniature"

// Essential implements [board.Insister]: clues that the grid cuts short stay whole at the side.
func (m model) Essential(width int) int {
	if m.solved() || !m.Cut() {
		return 0
	}
	return m.ClueLines(width)
}

// Side has the cursor's two clues in full, the tools, and a miniature of the whole.
// Each part keeps the room of the longest clue, so nothing shifts with the cursor.
func (m model) Side(width, height int) string {
	if m.solved() || !m.looking() && !m.Cut() || m.task != nil && m.task.worked {
		return ""
	}
	clues := m.scene().CursorClues(m.env, m.Cursor.Cell, width, min(m.ClueLines(width), height))
	parts := []string{clues, m.tools(width)}
	if !m.Cut() && (height < widget.Height(clues)+widget.Height(parts[1]) || m.task != nil) {
		parts = parts[1:]
	}
	if m.task != nil {
		return widget.Fitting(height, parts...)
	}
	parts = append(parts, m.remark(width, height-widget.Height(widget.Column(lipgloss.Left, 1, parts...))-1))
	if tight := widget.Column(lipgloss.Left, 0, parts...); m.Room.Width-width > board.LeastSide {
		if miniature := m.miniature(); widget.Height(miniature)+widget.Height(tight) <= height {
			return widget.Column(lipgloss.Left, 0, miniature, widget.Fitting(height-widget.Height(miniature), parts...))
		}
	}
	return widget.Fitting(height, parts...)
}

// remark gives the rule beside an untouched grid, if it fits, and then the runs in the same room.
func (m *model) remark(width, height int) string {
	key := "nonogram-board.rule"
	if m.palette() != nil {
		key += ".colour"
	}
	rule := widget.Paragraph(m.env.Theme.Muted, m.env.T(key), min(width, 2*board.LeastSide))
	switch {
	case widget.Height(rule) > height || m.Room.Panel || m.Cut() || !m.playing():
		return m.runs()
	case m.view.Cursor == 0:
		return rule
	}
	return lipgloss.NewStyle().Height(widget.Height(rule)).Render(m.runs())
}

// tools are what a click can write, and the commands that a phone needs most.
func (m *model) tools(width int) string {
	var buttons []string
	tool := func(name, label string, chosen bool) string {
		return widget.Button(m.env, command.Msg{ID: toolCommand, Argument: name}, label, chosen)
	}
	if m.playing() {
		fill, inHand := tool("fill", "■", !m.crossing), m.colour
		if m.crossing {
			inHand = 0
		}
		if m.palette() != nil {
			fill = paint.Swatches(m.env, colourCommand, m.palette(), inHand, width)
		}
		buttons = append(buttons, fill, tool("cross", "✕", m.crossing))
	}
	for _, c := range command.In(command.Side, m.env.Bind(m.Commands())) {
		buttons = append(buttons, widget.Key(m.env, c))
	}
	return widget.Flow(buttons, 2, width)
}

func (m *model) miniatureSize() board.Size {
	room := board.Size{Width: board.LeastSide - 2, Height: m.Room.Height / 3}
	if m.Room.Width > 110 {
		room.Width = board.LeastSide - 2 + min(m.Room.Width-m.BlockWidth()-board.SideGap-board.LeastSide, 24)/2
	}
	return paint.ImageOfState(m.state).Pixels(room, max(20/max(m.Width, m.Height), 1))
}

// miniature draws the whole grid, with the part in view lit.
func (m *model) miniature() string {
	image := paint.ImageOfState(m.state)
	if m.Zoom == paint.Farthest && !m.Scrolls() {
		return ""
	} else if m.Scrolls() {
		image.Lit = func(row, col int) bool {
			return row >= m.Rows.First && row < m.Rows.End() && col >= m.Cols.First && col < m.Cols.End()
		}
	}
	return widget.Box(m.env.Theme.Faint).Padding(0).Render(screen.Area(miniatureArea, image.Draw(m.env.Theme, m.miniatureSize())))
}
