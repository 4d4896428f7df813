package widget

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/screen"
)

// A TextPage is a page that only has something to read.
type TextPage struct {
	Scroll
	title screen.Title
	text  func(width int) string
}

// NewTextPage returns the page. It asks for its text again at each new width.
func NewTextPage(env *screen.Env, title screen.Title, text func(width int) string) TextPage {
	p := TextPage{NewScroll(env), title, text}
	p.wrap()
	return p
}

func (p *TextPage) wrap() {
	p.Fill(p.text(min(p.env.Width-2, 96)), p.env.InnerHeight())
}

// Init implements [screen.Page].
func (TextPage) Init() tea.Cmd { return nil }

// Update implements [screen.Page].
func (p TextPage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if _, changed := msg.(screen.EnvChanged); changed {
		p.wrap()
	}
	p.Scroll = p.Scroll.Update(msg)
	return p, nil
}

// Title implements [screen.Page].
func (p TextPage) Title() screen.Title { return p.title }

// unwrapped is a width that no paragraph reaches.
const unwrapped = 1 << 16

// Speak implements [screen.Page].
func (p TextPage) Speak() screen.Speech { return screen.Speech{Intro: ansi.Strip(p.text(unwrapped))} }
