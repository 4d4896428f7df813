package widget

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/theme"
)

// hear takes an item's number or the start of its label, and perhaps a value for it: "3", "level", "level hard".
func (l *List) hear(text string) tea.Cmd {
	if l.selectNamed(text) {
		if item := l.Selected(); item.Change != nil {
			return item.Change(1)
		}
		return l.Selected().Choose
	}
	words := strings.Fields(text)
	for cut := len(words) - 1; cut > 0; cut-- {
		if l.selectNamed(strings.Join(words[:cut], " ")) && l.Selected().Pick != nil {
			return l.Selected().Pick(strings.Join(words[cut:], " "))
		}
	}
	return Refuse(l.env.T("plain.no-item"))
}

// selectNamed puts the cursor on the item that a number or the start of a label names, if any.
func (l *List) selectNamed(name string) (found bool) {
	fold := func(text string) string { return strings.ToLower(theme.ToASCII(text)) }
	number := 0
	for index, item := range l.items {
		if !item.selectable() {
			continue
		}
		if number++; name == strconv.Itoa(number) || strings.HasPrefix(fold(item.Label), fold(name)) {
			return l.selectAt(index)
		}
	}
	return false
}

// Lines are the list in line mode.
func (l List) Lines() []string {
	var lines []string
	number := 0
	for _, item := range l.items {
		line := strings.Join(strings.Fields(item.Label), " ")
		if item.Value != "" {
			line = l.env.T("error.at", "place", line, "cause", strings.Join(strings.Fields(item.Value), " "))
		}
		if item.selectable() {
			number++
			line = strconv.Itoa(number) + ". " + line
		}
		lines = append(lines, line)
	}
	return lines
}
