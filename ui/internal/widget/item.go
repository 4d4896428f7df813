package widget

import (
	"io"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

// An Item is a line of a [List]. One with no action is a heading or a gap, which the cursor skips.
type Item struct {
	Label string
	// Value is shown at the right, between arrows if it can be changed.
	Value  string
	Choose tea.Cmd
	// Action, if set, is the key of the message for what choosing it does.
	Action string
	Change func(steps int) tea.Cmd
	// Loose is set for a label of outside text, which may be shortened.
	Loose bool
	// About and Preview are what a [Menu] shows beside it. Preview draws within a size.
	About   string
	Preview func(width, height int) string
}

// FilterValue implements [list.Item].
func (it Item) FilterValue() string { return it.Label }

func (it Item) selectable() bool { return it.Choose != nil || it.Change != nil }

// FieldItem returns the line that changes a setting, or an option that the menu remembers.
func FieldItem(env *screen.Env, field option.Field) Item {
	return Item{
		Label: field.Label(env.Lang), Value: field.Word(env.Lang), About: field.Advice,
		Change: func(steps int) tea.Cmd { return screen.Set(field.Setting(), field.Next(steps)) },
	}
}

// A delegate draws items, on two lines each if one will not hold them all.
type delegate struct {
	env          *screen.Env
	width, lines int
}

func (d delegate) Height() int                       { return max(d.lines, 1) }
func (delegate) Spacing() int                        { return 0 }
func (delegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

// room is what a line leaves for an item's label.
func (d delegate) room(item Item) int {
	switch value := lipgloss.Width(item.Value); {
	case item.Change != nil:
		return d.width - value - 8
	case value > 0:
		return d.width - value - 4
	}
	return d.width - 2
}

// leastLoose is the narrowest that a loose label is worth reading.
const leastLoose = 24

func (d delegate) fitsLine(item Item) bool {
	return lipgloss.Width(item.Label) <= d.room(item) || item.Loose && d.room(item) >= leastLoose
}

func (d delegate) Render(w io.Writer, m list.Model, index int, listed list.Item) {
	item, t, number := listed.(Item), d.env.Theme, strconv.Itoa(index)
	mark, ink, valueInk := "  ", t.Text, t.Muted
	switch {
	case !item.selectable():
		ink = t.Muted
	case index == m.Index():
		mark, ink, valueInk = "▸ ", t.Selected, t.Selected
	case item.Change != nil:
		valueInk = t.Accent
	}
	value, room := "", d.room(item)
	if item.Change != nil {
		value = screen.Area(lessArea+number, valueInk.Cell(" ‹ ")) + screen.Area(itemArea+number, valueInk.Render(item.Value+" › "))
	} else if item.Value != "" {
		value = screen.Area(itemArea+number, valueInk.Render(" "+item.Value+" "))
	}
	label := item.Label
	if !d.fitsLine(item) {
		room = d.width - 2
	}
	if item.Loose {
		label = Fit(label, room)
	}
	line := func(text, value string) string {
		pad := strings.Repeat(" ", max(d.width-lipgloss.Width(text)-lipgloss.Width(value), 0))
		if !item.selectable() {
			return ink.Render(text+pad) + screen.WithoutAreas(value)
		}
		return screen.Area(itemArea+number, ink.Render(text+pad)) + value
	}
	text := line(mark+label, value)
	if d.lines > 1 {
		first, rest, _ := strings.Cut(lipgloss.Wrap(label, d.width-2, ""), "\n")
		text = line(mark+first, "") + "\n" + line("  "+rest, value)
		if d.fitsLine(item) {
			text = line(mark+label, value) + "\n"
		}
	}
	_, _ = io.WriteString(w, text) // it is a strings.Builder
}
