package play

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// Rivals is what a table reads of a player's store, off the loop.
type Rivals interface {
	Against(gameID, opponent string) store.Tally
}

// Table is the page of a seat at a remote table. It follows the table from one
// game to the next, and its clock runs on behind a menu.
type Table struct {
	sitting
	rivals Rivals
	// tally is the head-to-head record of two players who both have keys.
	tally store.Tally
}

// tableChanged says that someone else has changed the view.
type tableChanged struct{}

// NewTable returns the page of a seat.
func NewTable(env *screen.Env, g *board.Game, seat match.Seat, rivals Rivals) Table {
	m := Table{sitting: sitting{env: env, game: g, seat: seat, view: seat.View()}, rivals: rivals}
	m.newBoard()
	return m
}

// newBoard makes the board of the table's game, or of the wait between two.
func (m *Table) newBoard() {
	if m.view.Table.Waiting {
		m.setBoard(waitingRoom{env: m.env, view: m.view})
	} else {
		m.setBoard(m.game.NewBoard(m.env, m.view))
	}
}

// Init implements [screen.Page].
func (m Table) Init() tea.Cmd {
	return tea.Batch(screen.Job("table").Watch(m.seat.Changed(), tableChanged{}), m.frame.Board.Init(), m.loadTally())
}

// Update implements [screen.Page].
func (m Table) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if _, closed := msg.(screen.Closed); closed {
		m.seat.Leave()
		return m, nil
	}
	if tally, ok := msg.(screen.Done[store.Tally]); ok {
		m.tally = tally.Value
	}
	cmd := m.update(msg, m.halted())
	own, _ := tableCommands().Run(&m, msg)
	cmd = tea.Batch(cmd, own, m.follow())
	cmd = tea.Batch(cmd, m.frame.Show(m.content()))
	return m, cmd
}

// follow keeps up with the table.
func (m *Table) follow() tea.Cmd {
	var cmds []tea.Cmd
	before := m.view
	m.view = m.seat.View()
	v := m.view
	fresh := v.ID != before.ID || v.Table.Waiting != before.Table.Waiting
	if fresh {
		m.newBoard()
		cmds = append(cmds, m.frame.Board.Init())
	}
	if fresh || v.Over() != before.Over() {
		cmds = append(cmds, m.loadTally(), screen.Raise) // a game must not start or end behind a menu
	}
	// A notice is about a moment that has passed, and would hide the table's own.
	if v.Version != before.Version && m.game.Duel || v.Paused != before.Paused || v.Over() != before.Over() || away(v) != away(before) {
		m.frame.Notice = widget.Notice{}
	}
	if len(v.Mine) > 0 && (fresh || m.game.Duel && v.Can(match.Play) && !before.Can(match.Play)) {
		cmds = append(cmds, screen.Bell)
	}
	switch {
	case !v.Over() && !v.Paused && !m.clockless():
		cmds = append(cmds, m.keepTime())
	case v.Table.StartsIn > 0 || slices.ContainsFunc(v.Table.Seats, func(seat match.Presence) bool { return seat.Grace > 0 }):
		cmds = append(cmds, m.tickIn(time.Second))
	}
	return tea.Batch(append(cmds, m.sitting.follow())...)
}

func (m *Table) loadTally() tea.Cmd {
	v, rivals, id := m.view, m.rivals, m.game.ID
	if m.tally = (store.Tally{}); len(v.Mine) != 1 || len(v.Table.Seats) != 2 || v.Table.Seats[0].ID == "" || v.Table.Seats[1].ID == "" {
		return nil
	}
	return screen.Load("tally", func(context.Context) (store.Tally, error) {
		return rivals.Against(id, v.Table.Seats[1-v.Mine[0]].ID), nil
	})
}

// away returns the first seat whose player is cut off, or -1.
func away(v match.View) int {
	return slices.IndexFunc(v.Table.Seats, func(seat match.Presence) bool { return seat.Away })
}

func (m *Table) race() bool { return !m.view.Table.Waiting && !m.game.Duel && m.game.Party == nil }

// halted reports whether a race or a party waits for its players after a
// restart, when a look at the puzzle would be time for free.
func (m *Table) halted() bool { return m.view.Table.Running && m.view.Paused && !m.game.Duel }

// clockless reports whether time plays no part: at a table that waits, and in
// a duel with no clocks. Such a table sends nothing between moves.
func (m *Table) clockless() bool {
	return m.view.Table.Waiting || m.game.Duel && m.view.Table.Clock == 0
}

func ready(v match.View) bool {
	return slices.ContainsFunc(v.Table.Company, func(c match.Companion) bool { return c.Me && c.Ready })
}

func tableCommands() command.Table[Table] {
	playing := func(m *Table) bool { return m.view.Can(match.Resign) }
	waiting := func(m *Table) bool { return m.view.Table.Waiting }
	asked := func(m *Table) bool { return m.view.Can(match.Rematch) && !ready(m.view) }
	undoes := func(m *Table) bool { return playing(m) && m.race() && m.game.Undo }
	refuse := func(why string) func(*Table) tea.Cmd {
		return func(m *Table) tea.Cmd { return widget.Refuse(m.env.T(why)) }
	}
	does := command.Does[Table]
	return command.Table[Table]{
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
		// Leaving starts the grace time, so in mid-game Esc only offers it.
		{ID: "table.menu", Keys: "esc p", Label: "key.menu", In: line, When: playing, Run: (*Table).menu},
		{ID: "table.leave", Label: "table.leave", In: menu, When: playing, Run: does(screen.Pop)},
		{ID: "table.leave", Keys: "esc", Label: "table.key.lobby", In: line, Run: does(screen.Pop),
			When: func(m *Table) bool { return !playing(m) }},
		{ID: "play.hint", Keys: "i ! S", In: command.Nowhere, When: playing, Run: refuse("table.no-hints")},
		{ID: "play.undo", Keys: "u ctrl+z", In: command.Nowhere, When: playing, Run: refuse("table.no-undo")},
	}
}

func (m *Table) menu() tea.Cmd { return m.openMenu("play.not-paused", tableCommands().Open(m)) }

// Commands implements [screen.Page].
func (m Table) Commands() []command.Command {
	if m.halted() && m.question == nil {
		return tableCommands().Open(&m)
	}
	return m.commands(nil, tableCommands().Open(&m))
}

func (m *Table) content() frame.Content {
	content := frame.Content{Status: m.status()}
	switch {
	case m.question != nil:
		content.Panel = m.questionPanel()
	case m.view.Over():
		own := m.boardCard()
		content.Panel = frame.Panel{
			Title: cmp.Or(own.Title, m.verdict()), Text: joinLines(own.Lines, m.resultLines()), Card: true,
			Commands: m.buttons(append(tableCommands().Open(m), m.frame.Board.Commands()...)),
		}
	case m.race():
		content.Gauge = race{m.env, m.view}.bars
	}
	return content
}

// View implements [screen.Page].
func (m Table) View() string {
	if m.halted() && m.question == nil {
		return m.status().View(m.env, m.env.Width-2)
	}
	return m.sitting.View()
}

// Speak implements [screen.Page].
func (m Table) Speak() screen.Speech {
	if m.halted() {
		return screen.Speech{Lines: []string{m.env.T("error.halted")}}
	}
	speech := m.sitting.Speak()
	if m.race() {
		speech.Lines = append(speech.Lines, race{m.env, m.view}.finishers()...)
	}
	speech.Lines = append(speech.Lines, m.ticket())
	return speech
}

func (m *Table) ticket() string {
	if m.view.Table.Ticket == "" || !m.view.Can(match.Resign) {
		return ""
	}
	return m.env.T("table.ticket", "code", m.view.Table.Ticket)
}

// Title implements [screen.Page]. It has the spectators and a guest's way back,
// where they stay on show if the connection drops.
func (m Table) Title() screen.Title {
	marks := []string{m.ticket()}
	if watching := m.view.Table.Spectators; watching > 0 && (!m.env.Narrow() || marks[0] == "") {
		marks = []string{m.env.N("table.spectators", watching), m.ticket()}
	}
	corner := m.env.Theme.Muted.Render(strings.ReplaceAll(joinLines(marks), "\n", " · "))
	if !m.clockless() {
		corner += "  " + m.clock()
	}
	return m.title(corner)
}
