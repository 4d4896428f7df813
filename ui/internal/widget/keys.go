package widget

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// IsInput reports whether a message is the player acting: a key, a command, a click or a line.
func IsInput(msg tea.Msg) bool {
	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, command.Msg, screen.Line:
		return true
	case screen.Pointer:
		return msg.Gesture == screen.Press
	}
	return false
}

// KeyName words a key, or a family of them.
func KeyName(env *screen.Env, name string) string {
	if message := "key.name." + name; env.Has(message) {
		return env.T(message)
	}
	return name
}

// KeyOf words the main key of a bound command, if it has one.
func KeyOf(env *screen.Env, c command.Command) string {
	switch {
	case c.Family != "":
		return KeyName(env, c.Family)
	case len(c.Keys) == 0:
		return ""
	}
	return KeyName(env, c.Keys[0])
}

// clickable makes text a command's button. A family's button presses its first key.
func clickable(c command.Command, text string) string {
	msg := command.Msg{ID: c.ID}
	if c.Family != "" && len(c.Keys) > 0 {
		msg.Argument = c.Keys[0]
	}
	return screen.Button(msg, text)
}

// cursorLast orders commands so that those which only move a cursor, and which nobody looks for, come last.
func cursorLast(a, b command.Command) int {
	rank := func(c command.Command) int {
		if c.MovesCursor() {
			return 1
		}
		return 0
	}
	return rank(a) - rank(b)
}

const columnGap = 3

func newHelp(env *screen.Env, gap int) help.Model {
	t := env.Theme
	return help.Model{
		ShortSeparator: strings.Repeat(" ", gap), FullSeparator: strings.Repeat(" ", columnGap),
		Styles: help.Styles{ShortKey: t.Title.Gloss(), ShortDesc: t.Muted.Gloss(), FullKey: t.Title.Gloss(), FullDesc: t.Text.Gloss()},
	}
}

func binding(c command.Command, keys, label string) key.Binding {
	return key.NewBinding(key.WithKeys(c.ID), key.WithHelp(clickable(c, keys), clickable(c, label)))
}

// Key draws a bound command as its key and its label, which can be clicked.
func Key(env *screen.Env, c command.Command) string {
	text := env.Theme.Muted.Cell(env.T(c.Label))
	if name := KeyOf(env, c); name != "" {
		text = env.Theme.Title.Cell(name) + " " + text
	}
	return clickable(c, text)
}

// Keys draws bound commands side by side, on as many lines as they need.
func Keys(env *screen.Env, commands []command.Command, width int) string {
	pieces := make([]string, len(commands))
	for i, c := range commands {
		pieces[i] = Key(env, c)
	}
	return Flow(pieces, 2, width)
}

// HelpLine draws as many commands as fit on a line. They come in the order of
// need, and are drawn in the order of their rank.
func HelpLine(env *screen.Env, commands []command.Command, rank func(command.Command) int, width int) string {
	var shown []command.Command
	used := 0
	for _, c := range commands {
		if name := KeyOf(env, c); name != "" {
			if needed := lipgloss.Width(name + " " + env.T(c.Label)); used+needed+2*len(shown) <= width {
				shown, used = append(shown, c), used+needed
			}
		}
	}
	slices.SortStableFunc(shown, func(a, b command.Command) int { return rank(a) - rank(b) })
	bindings := make([]key.Binding, len(shown))
	for i, c := range shown {
		bindings[i] = binding(c, KeyOf(env, c), env.T(c.Label))
	}
	return newHelp(env, min((width-used)/max(len(shown)-1, 1), 3)).ShortHelpView(bindings)
}

// Button draws a label that sends a command when it is clicked.
func Button(env *screen.Env, msg command.Msg, label string, selected bool) string {
	style, text := env.Theme.Button, " "+label+" "
	if selected {
		style = env.Theme.Selected
	}
	if !env.Theme.Washes {
		text = "[" + label + "]"
	}
	return screen.Button(msg, style.Cell(text))
}
