package widget

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// A Tone is what kind of news a notice is.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
)

// A Notice answers what the player has just done, until the next key. A child
// sends it to its page as a message. The zero value is silent.
type Notice struct {
	Text string
	Tone Tone
}

// Say returns the command of a neutral notice.
func Say(text string) tea.Cmd { return screen.Tell(Notice{Text: text}) }

// Praise returns the command of a success.
func Praise(text string) tea.Cmd { return screen.Tell(Notice{text, Good}) }

// Refuse returns the command of a refusal.
func Refuse(text string) tea.Cmd { return screen.Tell(Notice{text, Bad}) }

// Fault words an error, whose code is looked up in a message area.
func Fault(env *screen.Env, area string, err error) Notice {
	return Notice{env.Sentence(env.Error(area, err)), Bad}
}

// Update takes a new notice, and drops the old one when the player acts again.
func (n Notice) Update(msg tea.Msg) Notice {
	if fresh, ok := msg.(Notice); ok {
		return fresh
	}
	if IsInput(msg) {
		return Notice{}
	}
	return n
}

// View wraps the notice to a width.
func (n Notice) View(env *screen.Env, width int) string {
	switch {
	case n.Text == "":
		return ""
	case n.Tone == Bad:
		return Paragraph(env.Theme.Warn, "✕\u00a0"+n.Text, width)
	case n.Tone == Good:
		return Paragraph(env.Theme.Good, "✓\u00a0"+n.Text, width)
	}
	return Paragraph(env.Theme.Accent, n.Text, width)
}
