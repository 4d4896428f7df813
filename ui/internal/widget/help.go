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
	slices.SortStableFunc(commands, cursorLast)
	return Help{NewTextPage(env, screen.Title{Name: env.T("ui.help"), Detail: subject.Name}, func(width int) string {
		// A newcomer looks for the aim of the game, which is the first paragraph.
		blocks := strings.Split(subject.About, "\n")
		for i, paragraph := range blocks {
			blocks[i] = Paragraph(env.Theme.Text, paragraph, width)
		}
		return Column(lipgloss.Left, 1, slices.Insert(blocks, 1, keyTable(env, commands, width))...)
	})}
}

// keyTable sets in two columns the commands that are short enough, then the
// others in one, and wraps those that not even one holds.
func keyTable(env *screen.Env, commands []command.Command, width int) string {
	names, widest := make([]string, len(commands)), 0
	for i, c := range commands {
		if names[i] = KeyOf(env, c); c.Family == "" && len(c.Keys) > 1 && lipgloss.Width(names[i]+c.Keys[1]) < 10 {
			names[i] += " " + KeyName(env, c.Keys[1])
		}
		widest = max(widest, lipgloss.Width(names[i]))
	}
	var short, long []key.Binding
	var wrapped []string
	for i, c := range commands {
		entry := binding(c, lipgloss.PlaceHorizontal(widest, lipgloss.Right, names[i]), env.T(c.Label))
		switch needed := widest + 1 + lipgloss.Width(env.T(c.Label)); {
		case needed <= (width-columnGap)/2 && !env.Narrow():
			short = append(short, entry)
		case needed <= width:
			long = append(long, entry)
		default:
			wrapped = append(wrapped, lipgloss.Wrap(Key(env, c), width, ""))
		}
	}
	table, half := newHelp(env, 0), (len(short)+1)/2
	return Column(lipgloss.Left, 0, table.FullHelpView([][]key.Binding{short[:half], short[half:]}), table.FullHelpView([][]key.Binding{long}), strings.Join(wrapped, "\n"))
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
