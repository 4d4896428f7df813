package menu

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A deletingMenu asks before it tells its page, by a deletion, to delete the item under the cursor.
type deletingMenu struct {
	widget.Menu
	env    *screen.Env
	asking bool
}

type deletion struct{}

func newDeletingMenu(env *screen.Env) deletingMenu {
	return deletingMenu{Menu: widget.NewMenu(env), env: env}
}

func deletingCommands() command.Table[deletingMenu] {
	asking := func(m *deletingMenu) bool { return m.asking }
	answer := func(then tea.Cmd) func(*deletingMenu) tea.Cmd {
		return func(m *deletingMenu) tea.Cmd { m.asking = false; return then }
	}
	return command.Table[deletingMenu]{
		{ID: "question.yes", Keys: "enter y o", Label: "key.yes", In: command.HelpLine, When: asking, Run: answer(screen.Tell(deletion{}))},
		{ID: "question.no", Keys: "esc n", Label: "key.no", In: command.HelpLine, When: asking, Run: answer(nil)},
		{ID: "list.delete", Keys: "x delete backspace", Label: "key.delete", In: command.HelpLine,
			When: func(m *deletingMenu) bool { return !m.asking && m.Selected().Choose != nil },
			Run:  func(m *deletingMenu) tea.Cmd { m.asking = true; return widget.Say(m.env.T("ui.ask-delete")) }},
	}
}

func (m *deletingMenu) update(msg tea.Msg) (cmd tea.Cmd) {
	own, found := deletingCommands().Run(m, msg)
	if m.asking && !found && widget.IsInput(msg) {
		m.asking, m.Notice = false, widget.Notice{}
		return nil
	}
	m.Menu, cmd = m.Update(msg)
	return tea.Batch(cmd, own)
}

func (m deletingMenu) Commands() []command.Command {
	if m.asking {
		return deletingCommands().Open(&m)
	}
	return slices.Concat(m.Menu.Commands(), deletingCommands().Open(&m))
}
