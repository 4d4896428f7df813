package widget

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// An Input is a line of text being typed or pasted.
type Input struct {
	env *screen.Env
	// model is replaced, never changed. At ten kilobytes it would weigh on every copy of a page.
	model *textinput.Model
}

// NewInput returns an input that holds at most limit characters.
func NewInput(env *screen.Env, limit int) Input {
	model := textinput.New()
	model.CharLimit, model.Prompt = limit, "› "
	// The library's paste key reads the clipboard of the machine that runs
	// grille, which over SSH is not the player's.
	model.KeyMap.Paste.SetEnabled(false)
	model.SetStyles(textinput.Styles{})
	model.Focus()
	return Input{env, &model}
}

// Types reports whether a key is the input's. It leaves ? to the help, and Backspace, once it is empty, to going back.
func (in Input) Types(key string) bool {
	switch key {
	case "backspace":
		return in.model.Value() != ""
	case "space", "left", "right", "home", "end", "delete":
		return true
	}
	return command.IsCharacter(key) && key != "?"
}

// Value returns the text.
func (in Input) Value() string { return strings.TrimSpace(i18n.Plain(in.model.Value())) }

// SetValue replaces the text.
func (in *Input) SetValue(text string) {
	in.model = new(*in.model)
	in.model.SetValue(text)
	in.model.CursorEnd()
}

// Update edits the text. A line of line mode replaces it.
func (in Input) Update(msg tea.Msg) Input {
	switch msg := msg.(type) {
	case screen.Line:
		in.SetValue(msg.Text)
	case tea.PasteMsg:
		in.edit(tea.PasteMsg{Content: i18n.Plain(msg.Content)})
	case tea.KeyPressMsg:
		in.edit(msg)
	}
	return in
}

func (in *Input) edit(msg tea.Msg) {
	edited, _ := in.model.Update(msg) // its only command blinks the cursor
	in.model = &edited
}

// View draws the input, scrolled to its cursor.
func (in Input) View(width int) string {
	t, model := in.env.Theme, *in.model
	model.SetStyles(textinput.Styles{
		Focused: textinput.StyleState{Prompt: t.Title.Gloss(), Text: t.Strong.Gloss()},
		Cursor:  textinput.CursorStyle{Color: lipgloss.NoColor{}},
	})
	model.SetWidth(width - 3)
	model.SetCursor(model.Position())
	return lipgloss.NewStyle().MaxWidth(width).Render(model.View())
}
