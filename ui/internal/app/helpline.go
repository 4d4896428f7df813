package app

import (
	"slices"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/widget"
)

// helpLine always has the way out and the help, at its end. Then come a panel's
// commands, the page's others, and the palette if there is still room.
func (m *Model) helpLine() string {
	const own, palette, exit, help = 0, 1, 2, 3
	rank := func(c command.Command) int {
		switch {
		case c.ID == "ui.help":
			return help
		case c.ID == "ui.palette":
			return palette
		case slices.Contains(c.Keys, "esc"), c.ID == "ui.quit":
			return exit
		}
		return own
	}
	need := func(c command.Command) int {
		if rank(c) == own && c.In&command.Panel != 0 {
			return 2
		}
		return [...]int{exit: 0, help: 1, own: 3, palette: 4}[rank(c)]
	}
	bound := m.Commands()
	call := m.callButton(bound)
	commands := slices.DeleteFunc(bound, func(c command.Command) bool {
		return c.In&command.HelpLine == 0 || c.ID == "ui.quit" && len(m.stack) > 1
	})
	slices.SortStableFunc(commands, func(a, b command.Command) int { return need(a) - need(b) })
	if m.help.line == "" || call != m.help.call || !slices.EqualFunc(commands, m.help.commands, command.Command.Equal) {
		line := call + widget.HelpLine(m.env, commands, rank, m.env.Width-2-lipgloss.Width(call))
		m.help = drawnHelp{commands, call, centre(line, m.env.Width, 1)}
	}
	return m.help.line
}

// drawnHelp is the help line, and what it shows. Few keys change it, so it is kept.
type drawnHelp struct {
	commands   []command.Command
	call, line string
}
