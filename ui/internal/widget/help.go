package widget

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// Help shows every command of the page beneath it, and what that page is about.
// Clicking a command carries it out.
type Help struct{ TextPage }

// NewHelp returns the help for a page's bound commands.
func NewHelp(env *screen.Env, subject screen.Title, commands []command.Command) Help {
	commands = slices.DeleteFunc(slices.Clone(commands), func(c command.Command) bool { return c.In&(command.LinesOnly|command.Nowhere) != 0 })
	return Help{NewTextPage(env, screen.Title{Name: env.T("ui.help"), Detail: subject.Name}, func(width int) string {
		return Column(lipgloss.Left, 1, keyTable(env, commands, width), Paragraph(env.Theme.Text, subject.About, width))
	})}
}

// keyTable sets the commands in two columns where they fit, and wraps them where not even one does.
func keyTable(env *screen.Env, commands []command.Command, width int) string {
	bindings := make([]key.Binding, len(commands))
	for i, c := range commands {
		names := []string{KeyOf(env, c)}
		if c.Family == "" && len(c.Keys) > 1 && !env.Narrow() {
			names = append(names, KeyName(env, c.Keys[1]))
		}
		bindings[i] = binding(c, strings.Join(names, " ")+" ", env.T(c.Label))
	}
	half := (len(bindings) + 1) / 2
	for _, columns := range [][][]key.Binding{{bindings[:half], bindings[half:]}, {bindings}} {
		if table := newHelp(env, 0).FullHelpView(columns); lipgloss.Width(table) <= width {
			return table
		}
	}
	lines := make([]string, len(commands))
	for i, c := range commands {
		lines[i] = lipgloss.Wrap(Key(env, c), width, "")
	}
	return strings.Join(lines, "\n")
}

func helpCommands() command.Table[Help] {
	return command.Table[Help]{
		{ID: "help.close", Keys: "esc ? enter backspace", Family: "esc", Label: "key.back", In: command.HelpLine, Run: command.Does[Help](screen.Pop)},
	}
}

// Update implements [screen.Page].
func (h Help) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if cmd, found := helpCommands().Run(&h, msg); found {
		return h, cmd
	}
	if clicked, ok := msg.(screen.Beneath); ok {
		return h, tea.Batch(screen.Pop, screen.Tell(clicked.Msg))
	}
	page, cmd := h.TextPage.Update(msg)
	return Help{page.(TextPage)}, cmd
}

// Commands implements [screen.Page].
func (h Help) Commands() []command.Command {
	return append(h.TextPage.Commands(), helpCommands().Open(&h)...)
}
