package widget

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// A List is a menu or a form, worked by keys, mouse or typed numbers. Its page
// fills it again after each change, so that it follows the language and the data.
type List struct {
	env   *screen.Env
	items []Item
	// rows are the items' lines, and lastRows says where each item ends. The cursor is on a row.
	rows          []list.Item
	lastRows      []int
	cursor        int
	width, height int
}

// NewList returns an empty list.
func NewList(env *screen.Env) List { return List{env: env} }

// bareList is copied for each view. At thirty kilobytes it would weigh on every page that kept one.
var bareList = sync.OnceValue(func() *list.Model {
	model := list.New(nil, delegate{}, 0, 0)
	model.SetShowTitle(false)
	model.SetShowStatusBar(false)
	model.SetShowHelp(false)
	model.SetShowPagination(false)
	model.SetFilteringEnabled(false)
	return &model
})

// Fill gives the list its items, and the most room that it may take.
func (l *List) Fill(items []Item, width, height int) {
	index := l.Index()
	l.items, l.lastRows, l.width = items, make([]int, len(items)), width
	wrapped, total := make([][]list.Item, len(items)), 0
	for i := range items {
		wrapped[i] = items[i].rows(i, width)
		total += len(wrapped[i])
	}
	paged := total > height
	if paged {
		height-- // for the pager
	}
	var rows []list.Item
	for i, item := range items {
		// A heading stays with what it heads, and an item's lines with each other.
		heads := item.Label != "" && !item.selectable() && i < len(items)-1
		if paged && height > 2 && len(rows)%height == height-1 && (heads || len(wrapped[i]) > 1) {
			rows = append(rows, row{Item: &Item{}, index: i})
		}
		rows = append(rows, wrapped[i]...)
		l.lastRows[i] = len(rows) - 1
	}
	l.rows, l.height = rows, max(min(height, len(rows)), 1)
	l.Select(index)
}

// Index returns which item the cursor is on.
func (l List) Index() int {
	if len(l.rows) == 0 {
		return 0
	}
	return l.rows[l.cursor].(row).index
}

// Selected returns the item under the cursor, or a blank one.
func (l List) Selected() Item {
	if len(l.items) == 0 {
		return Item{}
	}
	return l.items[l.Index()]
}

// selectAt puts the cursor on an item if it can take it, and reports whether it could.
func (l *List) selectAt(index int) bool {
	takes := index >= 0 && index < len(l.items) && l.items[index].selectable()
	if takes {
		l.cursor = l.lastRows[index]
	}
	return takes
}

// Select puts the cursor on the nearest item that can take it.
func (l *List) Select(index int) {
	index = max(min(index, len(l.items)-1), 0)
	for distance := range l.items {
		if l.selectAt(index+distance) || l.selectAt(index-distance) {
			return
		}
	}
	l.cursor = index
}

func (l *List) step(by int, wrap bool) {
	for distance := 1; distance < len(l.items); distance++ {
		at := l.Index() + by*distance
		if wrap {
			at = (at + len(l.items)) % len(l.items)
		}
		if l.selectAt(at) {
			return
		}
	}
}

// Direction is -1 for the keys that go up, left or back, and 1 for the others.
func Direction(key string) int {
	if slices.Contains([]string{"up", "k", "left", "h", "pgup", "home", "shift+tab"}, key) {
		return -1
	}
	return 1
}

func listCommands() command.Table[List] {
	several := func(l *List) bool { return len(l.items) > 1 }
	return command.Table[List]{
		{ID: "list.select", Keys: "down up j k", Family: "↑↓", Label: "key.select", In: command.HelpLine, When: several,
			With: func(l *List, key string) tea.Cmd { l.step(Direction(key), true); return nil }},
		{ID: "list.change", Keys: "right left l h", Family: "←→", Label: "key.change", In: command.HelpLine,
			When: func(l *List) bool { return l.Selected().Change != nil },
			With: func(l *List, key string) tea.Cmd { return l.Selected().Change(Direction(key)) }},
		{ID: "list.choose", Keys: "enter space", Family: "enter", Label: "key.choose", In: command.HelpLine,
			When:    func(l *List) bool { return l.Selected().selectable() },
			Relabel: func(l *List) string { return l.Selected().Action },
			Run:     (*List).choose},
		{ID: "list.page", Keys: "pgdown pgup", Family: "pages", Label: "key.page", When: several, With: (*List).turn},
		{ID: "list.end", Keys: "end home", Family: "ends", Label: "key.edges", When: several,
			With: func(l *List, key string) tea.Cmd { l.Select(Direction(key) * len(l.items)); return nil }},
		{ID: itemCommand, In: command.Nowhere | command.ScreenOnly, With: (*List).goTo},
	}
}

// itemCommand is how the palette chooses an item. Its argument is the label, as a live list may have moved since.
const itemCommand = "list.item"

// Labels returns those of the items that can be chosen.
func (l List) Labels() (labels []string) {
	for _, item := range l.items {
		if item.selectable() {
			labels = append(labels, item.Label)
		}
	}
	return labels
}

// goTo chooses the item that has a label, or for an option only puts the cursor on it.
func (l *List) goTo(label string) tea.Cmd {
	if !l.selectAt(slices.IndexFunc(l.items, func(it Item) bool { return it.selectable() && it.Label == label })) || l.Selected().Change != nil {
		return nil
	}
	return l.Selected().Choose
}

func (l *List) choose() tea.Cmd {
	if item := l.Selected(); item.Choose == nil {
		return item.Change(1)
	}
	return l.Selected().Choose
}

func (l *List) turn(key string) tea.Cmd {
	if len(l.rows) > 0 {
		l.Select(l.rows[max(min(l.cursor+Direction(key)*l.height, len(l.rows)-1), 0)].(row).index)
	}
	return nil
}

// Commands returns the list's own, for the item under the cursor.
func (l List) Commands() []command.Command { return listCommands().Open(&l) }

// Update moves the cursor, or returns the command of an item.
func (l List) Update(msg tea.Msg) (List, tea.Cmd) {
	cmd, _ := listCommands().Run(&l, msg)
	switch msg := msg.(type) {
	case tea.MouseWheelMsg:
		l.step(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button], false)
	case screen.Pointer:
		cmd = l.click(msg)
	case screen.Line:
		cmd = l.hear(msg.Text)
	}
	return l, cmd
}

// The areas of an item, which its index follows.
const itemArea, lessArea = "item ", "less "

func (l *List) click(p screen.Pointer) tea.Cmd {
	for area, steps := range map[string]int{itemArea: 1, lessArea: -1} {
		index, err := strconv.Atoi(strings.TrimPrefix(p.Area, area))
		if err != nil || index >= len(l.items) || !p.Clicks(p.Area) {
			continue
		}
		if l.Select(index); l.Selected().Change != nil {
			return l.Selected().Change(steps)
		}
		return l.Selected().Choose
	}
	return nil
}

// View draws the cursor's page of the list.
func (l List) View() string {
	if len(l.items) == 0 {
		return ""
	}
	model := *bareList()
	model.SetDelegate(delegate{l.env, l.width})
	model.SetItems(l.rows)
	model.SetSize(l.width, l.height)
	model.Select(l.cursor)
	pages := model.Paginator
	if pages.TotalPages == 1 {
		return model.View()
	}
	return model.View() + "\n" + lipgloss.PlaceHorizontal(l.width, lipgloss.Center, Pager(l.env, "list.page", pages.Page, pages.TotalPages))
}

// Pager draws a page's number between the buttons of a command that takes pgup and pgdown.
func Pager(env *screen.Env, id string, page, pages int) string {
	t := env.Theme
	return screen.Button(command.Msg{ID: id, Argument: "pgup"}, t.Accent.Cell("  ▴  ")) +
		t.Muted.Render(strconv.Itoa(page+1)+"/"+strconv.Itoa(pages)) +
		screen.Button(command.Msg{ID: id, Argument: "pgdown"}, t.Accent.Cell("  ▾  "))
}
