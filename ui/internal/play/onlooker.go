package play

import (
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/widget"
)

// An onlooker is another racer's grid, which one who has finished may watch.
type onlooker struct {
	seat  int
	frame frame.Model
	// shown is the position that the board was last given, and version counts them.
	shown   game.State
	version int
}

// nextGrid returns the seat whose grid comes after the one on show, or game.NoSeat.
func (m *Table) nextGrid() int {
	first := 0
	if m.onlooker != nil {
		first = m.onlooker.seat + 1
	}
	for seat := first; m.race() && m.view.Over() && seat < len(m.view.Table.Seats); seat++ {
		if m.view.Table.Seats[seat].State != nil && !m.view.Holds(seat) {
			return seat
		}
	}
	return game.NoSeat
}

// watchNext shows each of the others' grids in turn, and then the player's own again.
func (m *Table) watchNext() tea.Cmd {
	seat := m.nextGrid()
	if m.onlooker = nil; seat != game.NoSeat {
		m.onlooker = &onlooker{seat: seat, frame: frame.New(m.env, m.game.NewBoard(m.env, m.viewOf(seat, 0)))}
	}
	return nil
}

// viewOf is a spectator's view of a racer's grid, without the moves that led to it.
func (m *Table) viewOf(seat, version int) match.View {
	v := m.view
	v.State, v.Version, v.Open = v.Table.Seats[seat].State, version, 0
	v.History, v.Entries, v.Cursor, v.End, v.Mine = []game.State{v.State}, nil, 0, nil, nil
	return v
}

// lookOn keeps the watched grid up to date.
func (m *Table) lookOn() tea.Cmd {
	if m.onlooker == nil {
		return nil
	}
	o := *m.onlooker
	state := m.view.Table.Seats[o.seat].State
	moved := state != o.shown
	if o.shown = state; moved {
		o.version++
	}
	o.frame.Notice = m.frame.Notice
	status := widget.Notice{Text: m.env.T("table.grid-of", "name", m.view.Players[o.seat].Name)}
	cmd := tea.Batch(o.frame.Send(board.Changed{View: m.viewOf(o.seat, o.version), Moved: moved}),
		o.frame.Show(frame.Content{Status: status, Gauge: race{m.env, m.view}.bars}))
	m.onlooker = &o
	return cmd
}
