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
	// Pick, if set, takes a value by its name, as line mode types it.
	Pick func(name string) tea.Cmd
	// Loose is set for a label of outside text, which may be shortened.
	Loose bool
	// About and Preview are what a [Menu] shows beside it. Preview draws within a size.
	About   string
	Preview func(width, height int) string
}

func (it Item) selectable() bool { return it.Choose != nil || it.Change != nil }

// picture draws the item's preview, if it has one that fits a size.
func (it Item) picture(width, height int) string {
	if it.Preview == nil {
		return ""
	}
	if picture := it.Preview(width, height); lipgloss.Width(picture) <= width && Height(picture) <= height {
		return picture
	}
	return ""
}

// FieldItem returns the line that changes a setting, or an option that the menu remembers.
func FieldItem(env *screen.Env, field option.Field) Item {
	return Item{
		Label: field.Label(env.Lang), Value: field.Word(env.Lang), About: field.About(env.Lang),
		Change: func(steps int) tea.Cmd { return screen.Set(field.Setting(), field.Next(steps)) },
		Pick: func(name string) tea.Cmd {
			for _, value := range field.Values {
				if Alike(name, value) || Alike(name, field.WordOf(env.Lang, value)) {
					return screen.Set(field.Setting(), value)
				}
			}
			return Refuse(env.T("plain.no-value", "values", env.Or(field.Words(env.Lang))))
		},
	}
}

// room is what a line of some width leaves for the item's label.
func (it Item) room(width int) int {
	switch value := lipgloss.Width(it.Value); {
	case it.Change != nil:
		return width - value - 8
	case value > 0:
		return width - value - 4
	}
	return width - 2
}

// leastLoose is the narrowest that a loose label is worth reading.
const leastLoose = 20

// A row is a line of an item. Most items have one; the last has the value, and takes the cursor.
type row struct {
	*Item
	index int
	text  string
	last  bool
}

// FilterValue implements [list.Item].
func (r row) FilterValue() string { return r.Label }

// rows wraps the item to a width.
func (it *Item) rows(index, width int) []list.Item {
	room, texts := it.room(width), []string{it.Label}
	switch {
	case lipgloss.Width(it.Label) <= room:
	case it.Loose && room >= leastLoose:
		texts[0] = Fit(it.Label, room)
	case it.Loose:
		texts = []string{Fit(it.Label, width-2), ""}
	default:
		if texts = strings.Split(lipgloss.Wrap(it.Label, width-2, ""), "\n"); lipgloss.Width(texts[len(texts)-1]) > room {
			texts = append(texts, "")
		}
	}
	rows := make([]list.Item, len(texts))
	for i, text := range texts {
		rows[i] = row{it, index, text, i == len(texts)-1}
	}
	return rows
}

// A delegate draws rows.
type delegate struct {
	env   *screen.Env
	width int
}

func (delegate) Height() int                         { return 1 }
func (delegate) Spacing() int                        { return 0 }
func (delegate) Update(tea.Msg, *list.Model) tea.Cmd { return nil }

func (d delegate) Render(w io.Writer, m list.Model, _ int, listed list.Item) {
	r, t := listed.(row), d.env.Theme
	number, mark, ink, valueInk := strconv.Itoa(r.index), "  ", t.Text, t.Muted
	switch {
	case !r.selectable():
		ink = t.Muted
	case r.index == m.SelectedItem().(row).index:
		if ink, valueInk = t.Selected, t.Selected; strings.HasPrefix(r.Label, strings.TrimSuffix(r.text, "…")) && r.text != "" {
			mark = "▸ "
		}
	case r.Change != nil:
		valueInk = t.Accent
	}
	value := ""
	if r.last && r.Change != nil {
		value = screen.Area(lessArea+number, valueInk.Cell(" ‹ ")) + screen.Area(itemArea+number, valueInk.Render(r.Value+" › "))
	} else if r.last && r.Value != "" {
		value = screen.Area(itemArea+number, valueInk.Render(" "+r.Value+" "))
	}
	label := mark + r.text + strings.Repeat(" ", max(d.width-2-lipgloss.Width(r.text+value), 0))
	text := screen.Area(itemArea+number, ink.Render(label)) + value
	if !r.selectable() {
		text = screen.WithoutAreas(text)
	}
	_, _ = io.WriteString(w, text) // it is a strings.Builder
}
