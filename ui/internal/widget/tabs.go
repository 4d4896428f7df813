package widget

import (
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// TabKeys are the keys of a command that chooses among [Tabs].
const TabKeys = "right left l h tab shift+tab"

// Tabs draws a button for each label, or only the open one between arrows if the width holds no more.
// A click sends the command id, whose argument [Tab] reads.
func Tabs(env *screen.Env, id string, labels []string, open, width int) string {
	buttons := make([]string, len(labels))
	for i, label := range labels {
		buttons[i] = Button(env, command.Msg{ID: id, Argument: strconv.Itoa(i + 1)}, label, i == open)
	}
	if row := strings.Join(buttons, " "); lipgloss.Width(row) <= width {
		return row
	}
	return Button(env, command.Msg{ID: id, Argument: "left"}, "‹", false) + " " + buttons[open] + " " + Button(env, command.Msg{ID: id, Argument: "right"}, "›", false)
}

// Tab returns the tab that a key, or a number from 1, opens.
func Tab(argument string, open, count int) int {
	if number, err := strconv.Atoi(argument); err == nil {
		return max(min(number, count), 1) - 1
	}
	return (open + Direction(argument) + count) % count
}
