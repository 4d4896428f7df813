package play

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A pauseMenu covers the board, which stops a local clock. It offers the
// commands that ask to be there, and the game's assists.
type pauseMenu struct {
	widget.MenuPage
	// typed is set when a letter typed a moment too late must not quit.
	typed bool
}

func (s *sitting) openMenu(heading string, commands []command.Command) tea.Cmd {
	env, g, title := s.env, s.game, s.title("")
	title.Detail = env.T(heading)
	commands = append(command.In(command.PauseMenu, append(s.frame.Board.Commands(), commands...)),
		command.Command{ID: "ui.help", Label: "play.help"}, command.Command{ID: "ui.quit", Label: "play.quit"})
	items := func() []widget.Item {
		items := []widget.Item{{Label: env.T("play.resume"), Choose: screen.Pop}}
		for _, c := range commands {
			items = append(items, widget.Item{Label: env.Sentence(env.T(c.Label)), Choose: tea.Batch(screen.Pop, command.Send(c.ID))})
		}
		items = append(items, widget.Item{})
		for _, setting := range append([]option.Setting{screen.ClockSetting}, g.Settings...) {
			item := widget.FieldItem(env, setting.Field(env))
			item.About = "" // a pane for it would dwarf so short a list
			items = append(items, item)
		}
		return items
	}
	return screen.Push(pauseMenu{widget.NewMenuPage(env, func() screen.Title { return title }, items), g.Typed})
}

func pauseCommands() command.Table[pauseMenu] {
	return command.Table[pauseMenu]{
		{ID: "pause.resume", Keys: "esc p backspace", Label: "key.resume", In: line, Run: command.Does[pauseMenu](screen.Pop)},
	}
}

func (m pauseMenu) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if cmd, found := pauseCommands().Run(&m, msg); found {
		return m, cmd
	}
	page, cmd := m.MenuPage.Update(msg)
	m.MenuPage = page.(widget.MenuPage)
	return m, cmd
}

func (m pauseMenu) Commands() []command.Command {
	return append(m.MenuPage.Commands(), pauseCommands().Open(&m)...)
}

func (m pauseMenu) Types(key string) bool { return m.typed && key == "q" }
