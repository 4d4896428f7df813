package play

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// waitingRoom stands in for the board while a remote table waits for its players.
type waitingRoom struct {
	env  *screen.Env
	game *board.Game
	view match.View
}

func (waitingRoom) Init() tea.Cmd               { return nil }
func (waitingRoom) Side(_, _ int) string        { return "" }
func (waitingRoom) Commands() []command.Command { return nil }

func (w waitingRoom) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	if changed, ok := msg.(board.Changed); ok {
		w.view = changed.View
	}
	return w, nil
}

// View takes the whole width, so that a notice goes under it.
func (w waitingRoom) View() string {
	env, t, table := w.env, w.env.Theme, w.view.Table
	width := env.Width - 2
	// A class needs a wider box.
	inside := min(width, max(48, 3*len(table.Company))) - widget.BoxEdges
	heading := widget.Column(lipgloss.Center, 0, widget.Centred(t.Title, w.status(), inside), widget.Centred(t.Muted, terms(w.env.Lang, w.game, w.view), inside))
	invitation := widget.Column(lipgloss.Center, 0,
		widget.Centred(t.Muted, env.T("table.invite"), width), widget.Centred(t.Strong, table.Invite, width),
		widget.Centred(t.Muted, env.T("table.or-code", "code", table.Code), width))
	var button string
	if w.asked() {
		button = widget.Button(env, command.Msg{ID: "table.ready"}, env.Sentence(env.T("table.key.ready")), true)
	}
	// The border and two gaps take four lines, and a notice one, or two and a gap.
	gap := 1
	if env.Narrow() {
		gap = 0
	}
	places := w.places(inside, env.Height-lipgloss.Height(heading)-lipgloss.Height(invitation)-widget.Height(button)-5-3*gap)
	box := widget.Box(t.Faint).Render(widget.Column(lipgloss.Center, 1, heading, widget.Column(lipgloss.Center, gap, places, button)))
	room := widget.Column(lipgloss.Center, 1, box, invitation)
	return lipgloss.PlaceVertical(env.Height*3/4, lipgloss.Bottom, room)
}

// asked reports whether the game waits for the player's word.
func (w waitingRoom) asked() bool {
	return w.view.Can(match.Rematch) && !ready(w.view) && len(w.view.Table.Company) >= w.view.Table.Quorum
}

func (w waitingRoom) status() string {
	switch table := w.view.Table; {
	case len(table.Company) == 0, table.StartsIn > 0:
		return nextGameNews(w.env, w.view)
	case table.Capacity == 2:
		return w.env.T("table.wait-opponent")
	case len(table.Company) < table.Quorum:
		return w.env.T("table.wait-players")
	case ready(w.view):
		return nextGameNews(w.env, w.view)
	case w.env.Plain:
		return ""
	}
	return w.env.T("table.wait-ready")
}

// places gives each player a line, or runs their names on if the lines are too few.
func (w waitingRoom) places(width, height int) string {
	env, t, table := w.env, w.env.Theme, w.view.Table
	var lines, names []string
	for _, c := range table.Company {
		name, sign, mark := t.Strong.Render(chat.Name(widget.Fit(c.Name, width/3), c.Bot)), t.Accent.Render("● "), ""
		if c.Me {
			name += " " + t.Muted.Render(env.T("table.you"))
		}
		if c.Ready {
			sign, mark = t.Good.Render("✓ "), t.Good.Render(env.T("table.ready"))
		}
		name = sign + name
		lines, names = append(lines, widget.Spread(name, mark, width)), append(names, name)
	}
	if len(lines) < min(table.Capacity, height) {
		lines = append(lines, widget.Spread(t.Muted.Render("○ "+env.T("table.free")), "", width))
	}
	if len(lines) > height {
		return lipgloss.NewStyle().MaxHeight(max(height, 1)).Render(widget.Flow(names, min(width/40+1, 2), width))
	}
	return strings.Join(lines, "\n")
}

func (w waitingRoom) Speak() screen.Speech {
	env, table := w.env, w.view.Table
	speech := screen.Speech{
		Intro: env.T("table.invite") + " " + table.Invite + " " + env.T("table.or-code", "code", table.Code),
		Lines: []string{terms(w.env.Lang, w.game, w.view)},
	}
	for _, c := range table.Company {
		if !c.Me {
			speech.Lines = append(speech.Lines, env.T("plain.seated", "name", chat.Name(c.Name, c.Bot)))
		}
	}
	if speech.Lines = append(speech.Lines, w.status()); w.asked() {
		speech.Lines = append(speech.Lines, env.T("table.say.ready"))
	}
	return speech
}
