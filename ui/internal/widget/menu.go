package widget

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/screen"
)

// A Menu is a list that fills a page. Beside it, or under it in a narrow
// window, it shows the picture and the words of the item under the cursor.
type Menu struct {
	List
	// Header stands above the list if there is room, and Empty instead of it.
	Header, Empty string
	Notice        Notice
}

// NewMenu returns an empty menu.
func NewMenu(env *screen.Env) Menu { return Menu{List: NewList(env)} }

// The bounds of a menu's parts.
const (
	menuGap                   = 2
	widestList, widestPreview = 56, 84
	tallestMenu               = 36
	leastPicture              = 9
)

// panes returns the widths of the list and of the preview, which is 0 if there is none beside it.
func (m Menu) panes(items []Item) (list, preview int) {
	width := m.env.Width - 2
	if m.env.Narrow() || !slices.ContainsFunc(items, func(it Item) bool { return it.About != "" || it.Preview != nil }) {
		// A short list stays narrow, or the eye loses its way from a label to its value.
		if !slices.ContainsFunc(items, func(it Item) bool { return it.Loose || lipgloss.Width(it.Label) > it.room(widestList) }) {
			return min(width, widestList), 0
		}
		return min(width, widestList+20), 0
	}
	list = min(width/2-1, widestList)
	return list, min(width-list-menuGap, widestPreview)
}

func (m Menu) height() int { return min(m.env.InnerHeight(), tallestMenu) }

// header returns the header if it leaves the list enough room.
func (m Menu) header(items int) string {
	if m.env.Narrow() && Height(m.Header)+1+items > m.height() && Height(m.Header) > 2 {
		return ""
	}
	return m.Header
}

// Fill gives the menu its items. Set its header first.
func (m *Menu) Fill(items []Item) {
	width, _ := m.panes(items)
	height := m.height()
	if header := m.header(len(items)); header != "" {
		height -= Height(header) + 1
	}
	if m.Notice.Text != "" {
		height -= Height(m.Notice.View(m.env, width-2))
	}
	m.List.Fill(items, width, height)
}

// Update works the list, and keeps a notice.
func (m Menu) Update(msg tea.Msg) (Menu, tea.Cmd) {
	var cmd tea.Cmd
	m.Notice = m.Notice.Update(msg)
	m.List, cmd = m.List.Update(msg)
	return m, cmd
}

// View implements [screen.Page].
func (m Menu) View() string {
	env, item, indent := m.env, m.Selected(), lipgloss.NewStyle().PaddingLeft(2)
	width, beside := m.panes(m.items)
	body := m.List.View()
	if len(m.items) == 0 {
		body = Centred(env.Theme.Muted, m.Empty, width)
	}
	if header := m.header(len(m.items)); header != "" {
		body = indent.Render(header) + "\n\n" + body
	}
	if notice := m.Notice.View(env, width-2); notice != "" {
		body += "\n" + indent.Render(notice)
	}
	if beside == 0 {
		about := indent.Render(Paragraph(env.Theme.Muted, item.About, width-2))
		if item.About != "" && Height(body)+1+Height(about) <= m.height() {
			body += "\n\n" + about
		}
		if !env.Narrow() {
			return body
		}
		if room := m.height() - Height(body) - 1; room >= leastPicture {
			body += "\n\n" + lipgloss.PlaceHorizontal(width, lipgloss.Center, screen.WithoutAreas(item.picture(width, room)))
		}
		return lipgloss.PlaceVertical(m.height(), lipgloss.Top, body)
	}
	height := min(m.height(), max(Height(body), beside/2+1))
	body = lipgloss.Place(width+menuGap, height, lipgloss.Left, lipgloss.Top, body)
	return lipgloss.JoinHorizontal(lipgloss.Top, body, m.preview(item, beside, height))
}

func (m Menu) preview(item Item, width, height int) string {
	t, inside := m.env.Theme, width-BoxEdges
	about := Centred(t.Muted, item.About, min(inside, 60))
	content := screen.WithoutAreas(Column(lipgloss.Center, 1, item.picture(inside, height-3-Height(about)), about))
	return Box(t.Faint).Render(lipgloss.Place(inside, height-2, lipgloss.Center, lipgloss.Center, content))
}

// Speak implements [screen.Page].
func (m Menu) Speak() screen.Speech {
	if len(m.items) == 0 {
		return screen.Speech{Lines: []string{m.Empty}, Answer: m.Notice.Text}
	}
	return screen.Speech{Lines: m.Lines(), Answer: m.Notice.Text}
}
