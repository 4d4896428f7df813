package widget

import (
	"charm.land/bubbles/v2/viewport"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// A Scroll shows a text that may be longer than its room.
type Scroll struct {
	env   *screen.Env
	model viewport.Model
}

// NewScroll returns an empty scroll.
func NewScroll(env *screen.Env) Scroll { return Scroll{env, viewport.New()} }

// Fill gives the scroll its text, already wrapped, and the most lines that it may take.
func (s *Scroll) Fill(text string, height int) {
	width, lines := lipgloss.Size(text)
	if lines > height {
		lines = height - 1 // for the pager
	}
	s.model.SetWidth(width)
	s.model.SetHeight(lines)
	s.model.SetContent(text)
}

func (s *Scroll) overflows() bool { return s.model.TotalLineCount() > s.model.Height() }

func (s *Scroll) move(lines int) tea.Cmd {
	s.model.SetYOffset(s.model.YOffset() + lines)
	return nil
}

func scrollCommands() command.Table[Scroll] {
	return command.Table[Scroll]{
		{ID: "scroll.line", Keys: "down up j k", Family: "↑↓", Label: "key.scroll", In: command.HelpLine, When: (*Scroll).overflows,
			With: func(s *Scroll, key string) tea.Cmd { return s.move(Direction(key)) }},
		{ID: "scroll.page", Keys: "pgdown pgup space", Family: "pages", Label: "key.page", When: (*Scroll).overflows,
			With: func(s *Scroll, key string) tea.Cmd { return s.move(Direction(key) * s.model.Height()) }},
		{ID: "scroll.end", Keys: "end home", Family: "ends", Label: "key.edges", When: (*Scroll).overflows,
			With: func(s *Scroll, key string) tea.Cmd { return s.move(Direction(key) * s.model.TotalLineCount()) }},
	}
}

// Commands returns the scroll's own, if there is anything to scroll.
func (s Scroll) Commands() []command.Command { return scrollCommands().Open(&s) }

// Update scrolls.
func (s Scroll) Update(msg tea.Msg) Scroll {
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		s.model, _ = s.model.Update(msg) // it has no commands
	}
	scrollCommands().Run(&s, msg)
	return s
}

// View draws what is in sight.
func (s Scroll) View() string {
	if !s.overflows() {
		return s.model.View()
	}
	size := max(s.model.Height(), 1)
	page, pages := (s.model.YOffset()+size-1)/size, (s.model.TotalLineCount()+size-1)/size
	return lipgloss.JoinVertical(lipgloss.Center, s.model.View(), Pager(s.env, "scroll.page", page, pages))
}
