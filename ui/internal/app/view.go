package app

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// View returns the latest frame. Bubble Tea asks after every message, and most change nothing.
func (m *Model) View() tea.View { return m.view }

// redraw ends an update. The very first frame waits for its page to be read from the store.
func (m *Model) redraw() {
	if awaited := m.awaited(); !m.stale || m.config.Plain || m.drawn == "" && awaited != nil && awaited.Refused == nil {
		return
	}
	m.stale, m.drawn = false, m.frame()
	frame := screen.WithoutAreas(m.drawn)
	title := "grille"
	if m.shown != nil {
		if name := m.Title().Name; name != "" && name != title {
			title = name + " · grille"
		}
	}
	if m.env.Theme.ASCII {
		frame, title = theme.ToASCII(frame), theme.ToASCII(title)
	}
	view := tea.NewView(frame)
	view.AltScreen, view.MouseMode, view.WindowTitle = true, tea.MouseModeCellMotion, title
	if m.shown != nil {
		if hoverer, ok := m.top().page.(screen.Hoverer); ok && hoverer.Hovers() {
			view.MouseMode = tea.MouseModeAllMotion
		}
	}
	m.view = view
}

// Title returns that of the page in view.
func (m *Model) Title() screen.Title { return m.shown.page.Title() }

// Page returns the top page, or nil if none is in view.
func (m *Model) Page() screen.Page {
	if m.shown == nil {
		return nil
	}
	return m.top().page
}

// Trouble words why nothing is being saved, if so.
func (m *Model) Trouble() string {
	if m.trouble == "" {
		return ""
	}
	return m.env.T("ui.not-saved." + string(m.trouble))
}

// frame draws the whole screen, with its areas. The terminal cuts off a page that overflows; the tests fail on one.
func (m *Model) frame() string {
	switch {
	case m.tooSmall():
		return m.tooSmallView()
	case m.paused():
		return m.PausedView()
	case m.shown == nil:
		return ""
	}
	env := m.env
	body := centre(m.shown.page.View(), env.Width, env.Height)
	if top := m.top(); top != m.shown {
		box := top.page.View()
		body = lipgloss.PlaceVertical(env.Height, lipgloss.Top,
			widget.Over(screen.WithoutAreas(body), box, (env.Width-lipgloss.Width(box))/2, (env.Height-lipgloss.Height(box))/4))
	}
	return m.withBulletin(m.heading() + "\n" + body + "\n" + m.helpLine())
}

// centre places a block as a whole.
func centre(block string, width, height int) string {
	spare := max(height-lipgloss.Height(block), 0)
	return strings.Repeat("\n", spare/2) + widget.Middle(block, width) + strings.Repeat("\n", spare-spare/2)
}

// heading is the page's title. On every page, it also says that saving has failed.
func (m *Model) heading() string {
	t, title, width := m.env.Theme, m.Title(), m.env.Width-2
	left, right := t.Title.Render(title.Name), title.Corner
	if trouble := m.Trouble(); trouble != "" {
		warning := t.Warn.Plus(theme.Reverse | theme.Bold).Render(" " + trouble + " ")
		if right = warning + " " + right; lipgloss.Width(left+right) >= width {
			return " " + widget.Fit(warning, width)
		}
	}
	if room := width - lipgloss.Width(left+right) - 1; title.Detail != "" && room > 8 {
		left += t.Muted.Render(widget.Fit(" · "+title.Detail, room))
	}
	return " " + widget.Spread(left, right, width)
}

func (m *Model) tooSmallView() string {
	env, t := m.env, m.terminal
	size := func(width, height int) string { return strconv.Itoa(width) + "×" + strconv.Itoa(height) }
	text := widget.Centred(env.Theme.Text, env.T("ui.too-small", "need", size(screen.MinWidth, screen.MinHeight), "have", size(t.width, t.height)), t.width)
	if quit := widget.Key(env, command.Command{Keys: []string{"q"}, Label: "key.quit"}); lipgloss.Width(quit) <= t.width {
		text = widget.Column(lipgloss.Center, 1, text, quit)
	}
	return lipgloss.NewStyle().MaxHeight(t.height).Render(centre(text, t.width, t.height))
}
