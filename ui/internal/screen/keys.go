package screen

import (
	"strings"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Keys are the bindings of a page. The last line shows as many of the main
// ones as fit, and the help shows them all.
type Keys struct{ Main, More []key.Binding }

// Key returns a binding for keys, which are Bubble Tea's names with spaces
// between. It is shown as label, in which a key's name is translated, then as
// the message named by action. Clicking it presses the first of keys.
func (s *Session) Key(keys, label, action string) key.Binding {
	if name := "key.name." + label; s.Has(name) {
		label = s.T(name)
	}
	return key.NewBinding(key.WithKeys(strings.Fields(keys)...), key.WithHelp(label, s.T(action)))
}

// BackKey is the binding that most pages end with.
func (s *Session) BackKey() key.Binding { return s.Key("esc", "esc", "key.back") }

// KeyName returns the name of the key that msg presses, or "" for another event.
func KeyName(msg Msg) string {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		return press.String()
	}
	return ""
}

// IsYes reports whether a key agrees to a question, in either language.
func IsYes(name string) bool { return name == "enter" || name == "y" || name == "o" }

var keyCodes = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace,
	"backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// Press returns the event of pressing the key that has a name.
func Press(name string) tea.KeyPressMsg {
	for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "shift+": tea.ModShift} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			return tea.KeyPressMsg{Code: Press(rest).Code, Mod: mod}
		}
	}
	if code, special := keyCodes[name]; special {
		if code == tea.KeySpace {
			return tea.KeyPressMsg{Code: code, Text: " "}
		}
		return tea.KeyPressMsg{Code: code}
	}
	code, _ := utf8.DecodeRuneInString(name)
	return tea.KeyPressMsg{Code: code, Text: name}
}

// KeyWidth returns the width of a binding as DrawKey draws it.
func KeyWidth(b key.Binding) int { return Width(b.Help().Key) + 1 + Width(b.Help().Desc) }

// DrawKey draws a binding as a button, and returns the column after it.
func (s *Session) DrawKey(c Canvas, x, y int, b key.Binding) int {
	if keys := b.Keys(); len(keys) > 0 {
		c.Sub(x, y, KeyWidth(b), 1).OnClick(func() { s.press(Press(keys[0])) })
	}
	x = c.Text(x, y, b.Help().Key, s.Theme.Title)
	return c.Text(x+1, y, b.Help().Desc, s.Theme.Muted)
}

// Button draws a label that acts when clicked, and returns the column after it.
func (s *Session) Button(c Canvas, x, y int, label string, selected bool, action func()) int {
	style := s.Theme.Button
	if selected {
		style = s.Theme.Selected
	}
	if label = " " + label + " "; !s.Theme.Washes {
		label = "[" + strings.TrimSpace(label) + "]"
	}
	c.Sub(x, y, Width(label), 1).OnClick(action)
	return c.Text(x, y, label, style)
}

// drawKeyLine always ends with the help's key. When room is short it closes the
// gaps, then drops keys from the end, except the last, which leads out.
func (s *Session) drawKeyLine(c Canvas, main []key.Binding) {
	var keys []key.Binding
	for _, b := range main {
		if b.Enabled() || len(b.Keys()) == 0 {
			keys = append(keys, b)
		}
	}
	if _, helping := s.top().page.(*helpPage); !helping {
		keys = append(keys, s.Key("?", "?", "key.help"))
	}
	width := func(gap int) int {
		total := -gap
		for _, b := range keys {
			total += KeyWidth(b) + gap
		}
		return total
	}
	gap := 3
	if width(gap) > c.W {
		gap = 2
	}
	for len(keys) > 1 && width(gap) > c.W {
		drop := max(len(keys)-3, 0)
		keys = append(keys[:drop], keys[drop+1:]...)
	}
	x := max(c.W-max(width(gap), 78), 0) / 2
	for _, b := range keys {
		x = s.DrawKey(c, x, 0, b) + gap
	}
}
