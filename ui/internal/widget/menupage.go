package widget

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// A MenuPage is a page that is only a menu, whose items follow from the [screen.Env] alone.
type MenuPage struct {
	Menu
	title func() screen.Title
	fill  func() []Item
}

// NewMenuPage returns the page. It asks for its title and its items again after each change.
func NewMenuPage(env *screen.Env, title func() screen.Title, items func() []Item) MenuPage {
	p := MenuPage{NewMenu(env), title, items}
	p.Fill(items())
	return p
}

// Init implements [screen.Page].
func (MenuPage) Init() tea.Cmd { return nil }

// Update implements [screen.Page].
func (p MenuPage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var cmd tea.Cmd
	p.Menu, cmd = p.Menu.Update(msg)
	p.Fill(p.fill())
	return p, cmd
}

// Title implements [screen.Page].
func (p MenuPage) Title() screen.Title { return p.title() }
