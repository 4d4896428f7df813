package widget

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/list"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A Palette finds a command of the page beneath it by name, or an item of its list.
type Palette struct {
	env      *screen.Env
	title    screen.Title
	commands []command.Command
	labels   []string
	input    Input
	list     List
}

// NewPalette returns the palette of a page's bound commands.
func NewPalette(env *screen.Env, page screen.Page, commands []command.Command) Palette {
	var labels []string
	listed, lists := page.(interface{ Labels() []string })
	if lists && slices.ContainsFunc(commands, func(c command.Command) bool { return c.ID == itemCommand }) {
		labels = listed.Labels()
	}
	commands = slices.DeleteFunc(slices.Clone(commands), func(c command.Command) bool { return !c.Rebindable() })
	slices.SortStableFunc(commands, cursorLast)
	p := Palette{env: env, title: page.Title(), commands: commands, labels: labels, input: NewInput(env, 40), list: NewList(env)}
	p.find()
	return p
}

func (p Palette) size() (width, height int) {
	return min(p.env.Width-2, 52) - BoxEdges, min(p.env.Height-6, 12)
}

// find lists those whose label or word is like what is typed, accents aside.
func (p *Palette) find() {
	var items []Item
	var names []string
	add := func(item Item, word string, msg command.Msg) {
		item.Choose = tea.Batch(screen.Pop, screen.Tell(msg))
		items, names = append(items, item), append(names, theme.ToASCII(item.Label)+" "+word)
	}
	for _, c := range p.commands {
		add(Item{Label: p.env.Sentence(p.env.T(c.Label)), Value: KeyOf(p.env, c)}, c.Word(), command.Msg{ID: c.ID})
	}
	for _, label := range p.labels {
		add(Item{Label: label, Loose: true}, "", command.Msg{ID: itemCommand, Argument: label})
	}
	if typed := strings.ToLower(theme.ToASCII(p.input.Value())); typed != "" {
		var found []Item
		// A match that begins inside a word is a surprise: "end" is not "suspend".
		ranks := slices.DeleteFunc(list.DefaultFilter(typed, names), func(rank list.Rank) bool {
			first := rank.MatchedIndexes[0]
			return first > 0 && unicode.IsLetter(rune(names[rank.Index][first-1]))
		})
		// A word that begins with what is typed comes before letters that are only scattered through a name.
		place := func(rank list.Rank) uint {
			return uint(strings.Index(" "+strings.ToLower(names[rank.Index]), " "+typed))
		}
		slices.SortStableFunc(ranks, func(a, b list.Rank) int { return cmp.Compare(place(a), place(b)) })
		for _, rank := range ranks {
			found = append(found, items[rank.Index])
		}
		items = found
	}
	width, height := p.size()
	p.list.Fill(items, width, height)
}

// Init implements [screen.Page].
func (Palette) Init() tea.Cmd { return nil }

// Update implements [screen.Page]. A click outside closes it.
func (p Palette) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if pointer, ok := msg.(screen.Pointer); ok && pointer.Clicks("") {
		return p, screen.Pop
	}
	var cmd tea.Cmd
	before := p.input.Value()
	p.input = p.input.Update(msg)
	p.list, cmd = p.list.Update(msg)
	if p.find(); p.input.Value() != before {
		p.list.Select(0)
	}
	return p, cmd
}

// View implements [screen.Page].
func (p Palette) View() string {
	width, height := p.size()
	found := cmp.Or(p.list.View(), p.env.Theme.Muted.Render(p.env.T("ui.palette.none")))
	return Box(p.env.Theme.Accent).Render(p.input.View(width) + "\n\n" + lipgloss.Place(width, height, lipgloss.Left, lipgloss.Top, found))
}

// Title implements [screen.Page].
func (p Palette) Title() screen.Title { return p.title }

// Commands implements [screen.Page].
func (p Palette) Commands() []command.Command { return p.list.Commands() }

// Speak implements [screen.Page].
func (p Palette) Speak() screen.Speech { return screen.Speech{Lines: p.list.Lines()} }

// Types implements [screen.Typist].
func (p Palette) Types(key string) bool { return p.input.Types(key) }

// Floats implements [screen.Floater].
func (Palette) Floats() {}
