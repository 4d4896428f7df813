package screen

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/theme"
)

// An Input is a line of text being typed or pasted.
type Input struct{ model textinput.Model }

// NewInput returns an input that holds at most limit characters.
func NewInput(limit int) *Input {
	model := textinput.New()
	model.CharLimit = limit
	// The library's paste key reads the clipboard of the machine that runs
	// grille, which over SSH is not the player's.
	model.KeyMap.Paste.SetEnabled(false)
	model.Focus()
	return &Input{model}
}

// Value returns the text.
func (in *Input) Value() string { return i18n.Plain(in.model.Value()) }

// SetValue replaces the text.
func (in *Input) SetValue(text string) {
	in.model.SetValue(text)
	in.model.CursorEnd()
}

// Update edits the text. It leaves Enter, Esc, Tab, ? and the vertical keys to the page.
func (in *Input) Update(msg Msg) bool {
	_, pasted := msg.(tea.PasteMsg)
	switch KeyName(msg) {
	case "", "enter", "esc", "tab", "shift+tab", "up", "down", "pgup", "pgdown", "?":
		if !pasted {
			return false
		}
	}
	in.model, _ = in.model.Update(msg) // its only command blinks the cursor
	return true
}

// Draw draws the input on the first row of c, scrolled to its cursor.
func (in *Input) Draw(s *Session, c Canvas) {
	c = c.Sub(c.Text(0, 0, "› ", s.Theme.Title), 0, c.W, 1)
	text := []rune(in.model.Value())
	cursor := in.model.Position()
	first := max(cursor-c.W, 0)
	for first < cursor && Width(string(text[first:cursor])) >= c.W {
		first++
	}
	visible, _ := cutAt(string(text[first:]), c.W)
	c.Text(0, 0, visible, s.Theme.Strong)
	c.Sub(Width(string(text[first:cursor])), 0, 1, 1).Tint(theme.Style{Attr: theme.Reverse})
}
