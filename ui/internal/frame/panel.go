package frame

import (
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Panel is a hint, a question or a result. The zero value is none.
type Panel struct {
	Title, Subject, Text string
	// Commands, already bound, are its buttons.
	Commands []command.Command
	// Card draws it in a box, where there is room.
	Card bool
}

func (p Panel) shows() bool { return p.Title != "" }

// A fitted is a panel set in its room.
type fitted struct {
	text  string
	pages int
}

// panel sets the panel as generously as its room allows: in a box, spaced out,
// close, with one line of buttons or none, and at last a page at a time.
func (m Model) panel(a arrangement) fitted {
	p, t := m.content.Panel, m.env.Theme
	if !p.shows() {
		return fitted{pages: 1}
	}
	height := a.Height
	if insister, ok := m.Board.(board.Insister); ok && a.place != over {
		if lines := insister.Essential(a.Width); lines > 0 {
			if a.place == beside {
				lines++ // for the gap
			}
			height = max(height-lines, min(height, leastPanel))
		}
	}
	if notice := widget.Height(m.notice(a.Width)); notice > 0 {
		height = max(height-notice-1, 2)
	}
	if inside := a.Width - widget.BoxEdges; p.Card && a.place != over && inside >= 20 {
		head, body, foot := m.parts(inside)
		if card := widget.Box(t.Accent).Render(widget.Column(lipgloss.Left, 1, head, body, foot)); lipgloss.Height(card) <= height {
			return fitted{card, 1}
		}
	}
	head, body, foot := m.parts(a.Width)
	firstButtons, _, _ := strings.Cut(foot, "\n")
	for _, whole := range []string{
		widget.Column(lipgloss.Left, 1, head, body, foot), widget.Column(lipgloss.Left, 0, head, body, foot),
		widget.Column(lipgloss.Left, 0, head, body, firstButtons), widget.Column(lipgloss.Left, 0, head, body),
	} {
		if lipgloss.Height(whole) <= height {
			return fitted{whole, 1}
		}
	}
	lines, pages := strings.Split(head+"\n"+body, "\n"), m.pages
	pages.PerPage = height - 1
	pages.Page = min(pages.Page, pages.SetTotalPages(len(lines))-1)
	first, end := pages.GetSliceBounds(len(lines))
	turn := screen.Button(command.Msg{ID: "panel.more"}, t.Muted.Render(m.env.T("key.read-on")+" ")+t.Accent.Render(pages.View()+" ▸"))
	return fitted{strings.Join(append(lines[first:end:end], turn), "\n"), pages.TotalPages}
}

func (m Model) parts(width int) (head, body, foot string) {
	p, t := m.content.Panel, m.env.Theme
	head = t.Title.Render(p.Title)
	if p.Subject != "" {
		head += t.Muted.Render(" · ") + t.Strong.Render(p.Subject)
	}
	if lipgloss.Width(head) > width {
		head = widget.Column(lipgloss.Left, 0, widget.Paragraph(t.Title, p.Title, width), widget.Paragraph(t.Strong, p.Subject, width))
	}
	buttons := p.Commands
	if m.linked() {
		more := m.env.Bind(m.Commands())[0]
		more.Label = m.linkLabel()
		buttons = append([]command.Command{more}, buttons...)
	}
	return head, widget.Paragraph(t.Text, p.Text, width), lipgloss.Wrap(widget.Keys(m.env, buttons, width), width, "")
}
