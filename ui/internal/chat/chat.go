// Package chat is the line that players talk on, in the lobby and at tables.
// While it is open it takes every key, so nothing typed there ever plays.
package chat

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/club"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// Said tells the page what the player says: some text, or the code of a quick phrase.
type Said struct{ Text, Phrase string }

// A Model is the line, open or not.
type Model struct {
	env   *screen.Env
	open  bool
	input widget.Input
}

// New returns a closed line.
func New(env *screen.Env) Model { return Model{env: env} }

// Open reports whether the player is typing.
func (m Model) Open() bool { return m.open }

func commands() command.Table[Model] {
	const line = command.HelpLine
	open := func(m *Model) bool { return m.open }
	return command.Table[Model]{
		{ID: "chat.open", Keys: "/", Label: "chat.key.open", In: line | command.PauseMenu | command.ScreenOnly,
			When: func(m *Model) bool { return !m.open },
			Run: func(m *Model) tea.Cmd {
				m.open, m.input = true, widget.NewInput(m.env, club.MaxMessage)
				return nil
			}},
		{ID: "chat.send", Keys: "enter", Family: "enter", Label: "chat.key.send", In: line, When: open,
			Run: func(m *Model) tea.Cmd { return m.say(m.input.Value()) }},
		{ID: "chat.offer", Keys: "down up tab shift+tab", Family: "↑↓", Label: "chat.key.phrases", In: line, When: open, With: (*Model).offer},
		{ID: "chat.close", Keys: "esc", Family: "esc", Label: "chat.key.close", In: line, When: open, Run: func(m *Model) tea.Cmd { return m.say("") }},
		{ID: "chat.say", Label: "chat.key.say", In: command.LinesOnly, With: (*Model).say},
		{ID: "chat.phrase", Label: "chat.key.phrase", In: command.LinesOnly, With: (*Model).phrase},
	}
}

// AllCommands lists the line's commands for rebinding.
func AllCommands() []command.Command { return commands().All() }

// Commands returns those that are available now.
func (m Model) Commands() []command.Command { return commands().Open(&m) }

// Types implements [screen.Typist] for the page while the line is open.
func (m Model) Types(key string) bool { return key == "?" || key == "backspace" || m.input.Types(key) }

// Update reports whether the message was the line's, and so is nobody else's.
func (m Model) Update(msg tea.Msg) (_ Model, cmd tea.Cmd, taken bool) {
	if cmd, taken = commands().Run(&m, msg); taken {
		return m, cmd, true
	}
	switch msg := msg.(type) {
	case screen.Line:
		if text, found := strings.CutPrefix(msg.Text, "/"); found {
			cmd = m.say(text)
			return m, cmd, true
		}
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseWheelMsg, screen.Pointer:
		if m.open {
			m.input = m.input.Update(msg)
			return m, nil, true
		}
	}
	return m, nil, false
}

// phraseOf returns the index of the quick phrase that text is, or -1.
func (m *Model) phraseOf(text string) int {
	return slices.IndexFunc(club.Phrases, func(code string) bool { return club.CleanText(m.env.T("phrase."+code)) == club.CleanText(text) })
}

func (m *Model) say(text string) tea.Cmd {
	m.open = false
	if text = strings.TrimSpace(text); text == "" {
		return nil
	}
	if i := m.phraseOf(text); i >= 0 {
		return screen.Tell(Said{Phrase: club.Phrases[i]})
	}
	return screen.Tell(Said{Text: text})
}

// offer puts the next quick phrase on the line, unless the player has typed something of their own.
func (m *Model) offer(key string) tea.Cmd {
	at, count := m.phraseOf(m.input.Value()), len(club.Phrases)
	if at >= 0 || m.input.Value() == "" {
		m.input.SetValue(m.env.T("phrase." + club.Phrases[(max(at+widget.Direction(key), -1)+count)%count]))
	}
	return nil
}

// phrase says the one that has a number, or lists them.
func (m *Model) phrase(number string) tea.Cmd {
	if n, _ := strconv.Atoi(number); n >= 1 && n <= len(club.Phrases) {
		return m.say(m.env.T("phrase." + club.Phrases[n-1]))
	}
	var lines []string
	for i, code := range club.Phrases {
		lines = append(lines, strconv.Itoa(i+1)+". "+m.env.T("phrase."+code))
	}
	return widget.Say(strings.Join(lines, "\n"))
}

// Over lays the line, if it is open, over the foot of a page's view, under the latest messages.
func (m Model) Over(view string, messages []match.Message) string {
	if !m.open {
		return view
	}
	env := m.env
	width := min(env.Width, 78) - widget.BoxEdges
	buttons, chosen := make([]string, len(club.Phrases)), m.phraseOf(m.input.Value())
	for i, code := range club.Phrases {
		buttons[i] = widget.Button(env, command.Msg{ID: "chat.phrase", Argument: strconv.Itoa(i + 1)}, env.T("phrase."+code), i == chosen)
	}
	foot := m.input.View(width) + "\n" + widget.Flow(buttons, 1, width)
	log := Log(env, messages, width, min(env.Height-lipgloss.Height(foot)-2, 8))
	box := widget.Box(env.Theme.Accent).Width(width + widget.BoxEdges).Render(widget.Column(lipgloss.Left, 0, log, foot))
	under := widget.Middle(screen.WithoutAreas(view), env.Width)
	// Composing is slow, and is done at each letter, so only for the lines that the box covers.
	lines := strings.Split(lipgloss.PlaceVertical(env.Height, lipgloss.Center, under), "\n")
	top := max(env.Height-lipgloss.Height(box), 0)
	covered := widget.Over(strings.Join(lines[top:], "\n"), box, (env.Width-lipgloss.Width(box))/2, 0)
	return strings.Join(append(lines[:top], lipgloss.PlaceHorizontal(env.Width, lipgloss.Left, covered)), "\n")
}
