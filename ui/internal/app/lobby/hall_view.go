package lobby

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/command"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// panes are the sizes of the lobby's parts. One with no width is not shown.
type panes struct {
	list, preview, people, talk board.Size
	logo                        bool
}

// The lines of the words under the list, and of the logo above it.
const aboutLines, logoLines = 2, 4

func (p hall) panes() (a panes) {
	width, height := min(p.env.Width-2, 200), min(p.env.Height, 56)
	a.list, a.logo = board.Size{Width: width, Height: height - aboutLines}, height >= 28
	switch {
	case width >= 116:
		a.list.Width = min(width/3+4, 60)
		a.people = board.Size{Width: max(width/5, 28), Height: height}
		a.talk = board.Size{Width: width - a.list.Width - a.people.Width - 2, Height: height / 3}
		a.preview = board.Size{Width: a.talk.Width, Height: height - a.talk.Height}
	case !p.env.Narrow():
		a.list.Width = width * 11 / 20
		a.people = board.Size{Width: width - a.list.Width - 1, Height: max(min(len(p.listing.People)+3, height/2), 6)}
		a.talk = board.Size{Width: a.people.Width, Height: height - a.people.Height}
	}
	if a.logo {
		a.list.Height -= logoLines
	}
	return a
}

func (p hall) View() string { return p.chat.Over(p.panels(), p.messages) }

func (p hall) panels() string {
	env, a, item := p.env, p.panes(), p.list.Selected()
	indent := lipgloss.NewStyle().PaddingLeft(2)
	below := p.notice.View(env, a.list.Width-2)
	if below == "" && a.preview.Width == 0 {
		below = widget.Paragraph(env.Theme.Muted, item.About, a.list.Width-2)
	}
	left := lipgloss.Place(a.list.Width, a.list.Height, lipgloss.Left, lipgloss.Top, p.list.View()) + "\n" +
		indent.Height(aboutLines).MaxHeight(aboutLines).Render(below)
	if a.logo {
		left = indent.Render(menu.Logo(env.Theme)) + "\n\n" + left
	}
	switch {
	case a.preview.Width > 0:
		return lipgloss.JoinHorizontal(lipgloss.Top, left, " ", p.preview(item, a.preview)+"\n"+p.talk(a.talk), " ", p.people(a.people))
	case a.people.Width > 0 && item.Preview != nil:
		whole := board.Size{Width: a.people.Width, Height: a.people.Height + a.talk.Height}
		return lipgloss.JoinHorizontal(lipgloss.Top, left, " ", p.preview(widget.Item{Preview: item.Preview}, whole))
	case a.people.Width > 0:
		return lipgloss.JoinHorizontal(lipgloss.Top, left, " ", p.people(a.people)+"\n"+p.talk(a.talk))
	}
	return left
}

// inside is what a panel of some size has room for.
func inside(size board.Size) board.Size {
	return board.Size{Width: size.Width - widget.BoxEdges, Height: size.Height - 2}
}

func panel(t *theme.Theme, size board.Size, place lipgloss.Position, content string) string {
	in := inside(size)
	return widget.Box(t.Faint).Render(lipgloss.Place(in.Width, in.Height, place, place, content))
}

// preview shows the table under the cursor, or else the game that the player last chose.
func (p hall) preview(item widget.Item, size board.Size) string {
	in := inside(size)
	if item.Preview == nil {
		g := p.games.Find(p.gameSetting().In(p.env))
		item.Preview = menu.Sample(p.env, g, p.remembered(g, nil))
	}
	about := widget.Centred(p.env.Theme.Muted, item.About, in.Width)
	height := in.Height - max(widget.Height(about), aboutLines) - 1
	picture := item.Preview(in.Width, height)
	if lipgloss.Width(picture) > in.Width || widget.Height(picture) > height {
		picture = ""
	}
	return panel(p.env.Theme, size, lipgloss.Center, screen.WithoutAreas(widget.Column(lipgloss.Center, 1, picture, about)))
}

// personArea, and an index, names a line of the people's panel.
const personArea = "person "

func (p hall) nameAt(index string) string {
	i, _ := strconv.Atoi(index)
	return p.listing.People[i].Name
}

// talk is the chat's panel, which opens its line when it is clicked.
func (p hall) talk(size board.Size) string {
	env, in := p.env, inside(size)
	log := chat.Log(env, p.messages, in.Width, in.Height-1)
	if log == "" {
		log = widget.Paragraph(env.Theme.Muted, env.T("chat.empty"), in.Width)
	}
	return screen.Button(command.Msg{ID: "chat.open"}, panel(env.Theme, size, lipgloss.Top, env.Theme.Title.Render(env.T("chat.title"))+"\n"+log))
}

func (p hall) people(size board.Size) string {
	env, in, people := p.env, inside(size), p.listing.People
	lines := []string{env.Theme.Title.Render(env.N("lobby.here", len(people)))}
	for i, person := range people {
		if len(lines) == in.Height-1 && i < len(people)-1 {
			lines = append(lines, env.Theme.Muted.Render("  "+env.N("lobby.more", len(people)-i)))
			break
		}
		lines = append(lines, screen.Area(personArea+strconv.Itoa(i), p.personLine(person, in.Width)))
	}
	return panel(env.Theme, size, lipgloss.Top, strings.Join(lines, "\n"))
}

func (p hall) personLine(person room.Person, width int) string {
	t, mark, doing := p.env.Theme, "● ", p.doing(person)
	if person.Bot {
		mark = "◆ "
	}
	if person.Guest && !person.Bot {
		mark = "○ "
	}
	return widget.Spread(t.Accent.Render(mark)+t.Text.Render(widget.Fit(person.Name, width-3-lipgloss.Width(doing))), t.Muted.Render(doing), width)
}
