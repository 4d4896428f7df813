package play

import (
	"slices"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// tableCommands is asked for several times a key, so it is built once. Its menu refers back to it, hence init.
var tableCommands func() command.Table[Table]

func init() { tableCommands = sync.OnceValue(declareTableCommands) }

func declareTableCommands() command.Table[Table] {
	playing := func(m *Table) bool { return m.view.Can(match.Resign) }
	waiting := func(m *Table) bool { return m.view.Table.Waiting }
	asked := func(m *Table) bool { return m.view.Can(match.Rematch) && !ready(m.view) }
	undoes := func(m *Table) bool { return playing(m) && m.race() && m.game.Undo }
	refuse := func(why string) func(*Table) tea.Cmd {
		return func(m *Table) tea.Cmd { return widget.Refuse(m.env.T(why)) }
	}
	does := command.Does[Table]
	// Leaving starts the grace time, unless there are days for a move.
	bound := func(m *Table) bool { return playing(m) && !m.view.Clock.Correspondence() }
	return append(offerCommands(), command.Table[Table]{
		{ID: "table.leave", Keys: "enter", Label: "table.key.tournament", In: line | panel, Run: does(screen.Pop),
			When: func(m *Table) bool { return m.view.Table.Tournament != "" && m.view.Over() }},
		// Once the race is over, a short help line is for the rematch.
		{ID: "table.watch", Keys: "v", Label: "table.key.watch", In: line | panel, Run: (*Table).watchNext,
			When: func(m *Table) bool { return m.onlooker != nil || m.view.Table.Running && m.nextGrid() != game.NoSeat }},
		{ID: "table.watch", Keys: "v", Label: "table.key.watch", In: panel, Run: (*Table).watchNext,
			When: func(m *Table) bool { return m.onlooker == nil && !m.view.Table.Running && m.nextGrid() != game.NoSeat }},
		{ID: "table.rivals", Label: "table.key.rivals", In: command.LinesOnly, Run: func(m *Table) tea.Cmd { return widget.Say(m.tellRivals()) },
			When: func(m *Table) bool { return !m.game.Duel && m.view.Table.Running && len(m.view.Players) > 1 }},
		{ID: "table.mute", Label: "chat.key.mute", In: menu, Run: (*Table).mute,
			When: func(m *Table) bool { _, heard := m.lastHeard(); return heard }},
		{ID: "table.ready", Keys: "enter", Label: "table.key.ready", In: line, Run: does(act(match.Rematch)),
			When: func(m *Table) bool { return asked(m) && waiting(m) }},
		{ID: "table.rematch", Keys: "enter R", Label: "key.rematch", In: line | panel, Run: does(act(match.Rematch)),
			When: func(m *Table) bool { return asked(m) && !waiting(m) }},
		{ID: "play.undo", Keys: "u ctrl+z", Label: "key.undo", In: line, When: undoes, Run: does(act(match.Undo))},
		{ID: "play.redo", Keys: "ctrl+r ctrl+y", Label: "key.redo", When: undoes, Run: does(act(match.Redo))},
		{ID: "table.resign", Keys: "R", Label: "table.key.resign", In: line | menu, When: playing,
			Run: func(m *Table) tea.Cmd { return m.ask("play.ask-resign", act(match.Resign)) }},
		{ID: "play.review", Keys: "r", Label: "key.review", In: panel, Run: (*Table).reviewGame,
			When: func(m *Table) bool { return m.view.Over() && !m.view.Table.Running && m.view.Cursor > 0 }},
		{ID: "table.copy", Keys: "c", Label: "table.key.copy", In: line | command.ScreenOnly, When: waiting,
			Run: func(m *Table) tea.Cmd {
				return tea.Batch(screen.Copy(m.view.Table.Invite), widget.Say(m.env.T("table.copied")))
			}},
		{ID: "table.menu", Keys: "esc p", Label: "key.menu", In: line, When: bound, Run: (*Table).menu},
		{ID: "table.menu", Keys: "p", Label: "key.menu", In: line, Run: (*Table).menu,
			When: func(m *Table) bool { return playing(m) && !bound(m) }},
		{ID: "table.leave", Label: "table.leave", In: menu, When: bound, Run: does(screen.Pop)},
		{ID: "table.leave", Keys: "esc", Label: "table.key.lobby", In: line, Run: does(screen.Pop),
			When: func(m *Table) bool { return !bound(m) }},
		{ID: "play.hint", Keys: "i ! S", In: command.Nowhere, When: playing, Run: refuse("table.no-hints")},
		{ID: "table.draw", Keys: "=", In: command.Nowhere, Run: refuse("table.no-draw"),
			When: func(m *Table) bool { return playing(m) && m.game.Duel && !m.view.Can(match.Draw) }},
		{ID: "play.undo", Keys: "u ctrl+z", In: command.Nowhere, When: playing, Run: refuse("table.no-undo")},
	}...)
}

func (m *Table) menu() tea.Cmd {
	return m.openMenu("play.not-paused", append(tableCommands().Open(m), m.chat.Commands()...))
}

// Commands implements [screen.Page].
func (m Table) Commands() []command.Command {
	own := append(m.chat.Commands(), tableCommands().Open(&m)...)
	switch {
	case m.chat.Open():
		return m.chat.Commands()
	case m.halted() && m.question == nil, m.onlooker != nil:
		return own
	case m.counting():
		return m.commands(nil, own)
	}
	// These come before the board's, which may have a use for their keys.
	first := slices.DeleteFunc(slices.Clone(own), func(c command.Command) bool {
		return !slices.Contains([]string{"chat.open", "table.accept", "table.decline", "table.reclaim", "table.watch"}, c.ID)
	})
	return m.commands(first, slices.DeleteFunc(own, func(c command.Command) bool {
		return slices.ContainsFunc(first, func(f command.Command) bool { return f.ID == c.ID })
	}))
}

// Types implements [screen.Typist].
func (m Table) Types(key string) bool {
	switch {
	case m.chat.Open():
		return m.chat.Types(key)
	case key == "/", m.game.Duel && m.offered() != "" && (key == "Y" || key == "N"):
		return false
	}
	return m.sitting.Types(key)
}

// Claims implements [screen.Claimant].
func (m Table) Claims(line string) bool {
	return !strings.HasPrefix(line, "/") && m.sitting.Claims(line)
}
