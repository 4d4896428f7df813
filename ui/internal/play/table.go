package play

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/chat"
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
	tally    store.Tally
	chat     chat.Model
	listener Listener
	onlooker *onlooker
	// terms words the game's options, which is too slow for each frame.
	terms string
	// takenBack is set from a takeback until the next move.
	takenBack bool
}

// tableChanged says that someone else has changed the view.
type tableChanged struct{}

// NewTable returns the page of a seat.
func NewTable(env *screen.Env, g *board.Game, seat match.Seat, rivals Rivals) Table {
	m := Table{sitting: sitting{env: env, game: g, seat: seat, view: seat.View()}, rivals: rivals, chat: chat.New(env)}
	m.newBoard()
	return m
}

// newBoard makes the board of the table's game, or of the wait between two.
func (m *Table) newBoard() {
	m.onlooker, m.terms = nil, terms(m.env.Lang, m.game, m.view)
	if m.view.Table.Waiting {
		m.setBoard(waitingRoom{env: m.env, game: m.game, view: m.view})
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
	if _, changed := msg.(screen.EnvChanged); changed {
		m.terms = terms(m.env.Lang, m.game, m.view)
	}
	var cmd tea.Cmd
	var taken bool
	if m.chat, cmd, taken = m.chat.Update(msg); !taken {
		cmd = m.handle(msg)
	} else if !m.chat.Open() {
		m.frame.Notice = widget.Notice{}
	}
	cmd = tea.Batch(cmd, m.follow())
	cmd = tea.Batch(cmd, m.frame.Show(m.content()), m.lookOn())
	return m, cmd
}

func (m *Table) handle(msg tea.Msg) tea.Cmd {
	if said, ok := msg.(chat.Said); ok {
		m.do(m.seat, match.Action{Verb: match.Say, Text: said.Text, Phrase: said.Phrase})
		return nil
	}
	cmd := m.update(msg, m.halted() || m.onlooker != nil)
	own, _ := tableCommands().Run(m, msg)
	return tea.Batch(cmd, own)
}

// follow keeps up with the table.
func (m *Table) follow() tea.Cmd {
	var cmds []tea.Cmd
	before := m.view
	m.view = m.seat.View()
	v := m.view
	fresh := v.ID != before.ID || len(v.Mine) != len(before.Mine) || v.Table.Waiting != before.Table.Waiting
	if fresh {
		m.newBoard()
		cmds = append(cmds, m.frame.Board.Init())
	}
	if fresh || v.Cursor != before.Cursor {
		m.takenBack = m.game.Duel && !fresh && v.Cursor < before.Cursor
	}
	if before.Table.Running && !v.Table.Running {
		m.onlooker = nil // for the result
	}
	if fresh || v.Over() != before.Over() {
		cmds = append(cmds, m.loadTally(), screen.Raise) // a game must not start or end behind a menu
	}
	// A notice is about a moment that has passed, and would hide the table's own.
	if v.Version != before.Version && m.game.Duel || v.Paused != before.Paused || v.Over() != before.Over() || away(v) != away(before) {
		m.frame.Notice = widget.Notice{}
	}
	m.showNews(before.Table.Chat)
	if len(v.Mine) > 0 && (fresh || v.Can(match.Accept) && !before.Can(match.Accept) || m.game.Duel && v.Can(match.Play) && !before.Can(match.Play)) {
		cmds = append(cmds, screen.Bell)
	}
	switch {
	case v.Clock.Correspondence() && !v.Over():
		cmds = append(cmds, m.tickIn(time.Minute))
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

func (m *Table) content() frame.Content {
	content := frame.Content{Status: m.status(), Panel: m.offerPanel(), Gauge: m.gauge()}
	switch {
	case m.question != nil:
		content.Panel = m.questionPanel()
	case m.view.Over() && content.Panel.Title == "":
		own := m.boardCard()
		if m.view.End.Reason == match.Aborted {
			own = board.Card{}
		}
		content.Panel = frame.Panel{
			Title: cmp.Or(own.Title, m.verdict()), Text: joinLines(own.Lines, m.resultLines()), Card: true,
			Commands: m.buttons(append(tableCommands().Open(m), m.frame.Board.Commands()...)),
		}
	}
	return content
}

// View implements [screen.Page].
func (m Table) View() string {
	var view string
	switch {
	case m.halted() && m.question == nil && m.offerPanel().Title == "":
		view = cmp.Or(m.frame.Notice, m.status()).View(m.env, m.env.Width-2)
	case m.halted() && m.question == nil:
		offer := m.offerPanel()
		view = widget.Paragraph(m.env.Theme.Text, offer.Text, m.env.Width-2)
	case m.onlooker != nil:
		view = m.onlooker.frame.View()
	case m.view.Table.Waiting && !m.env.Narrow():
		notice := cmp.Or(m.frame.Notice, m.status()).View(m.env, m.env.Width-2)
		view = lipgloss.PlaceVertical(m.env.Height, lipgloss.Top, widget.Column(lipgloss.Center, 1, m.frame.Board.View(), notice))
	default:
		view = m.sitting.View()
	}
	return m.chat.Over(view, m.view.Table.Chat)
}

// Speak implements [screen.Page].
func (m Table) Speak() (speech screen.Speech) {
	switch {
	case m.halted():
		speech = screen.Speech{Lines: []string{m.status().Text, m.offerPanel().Text}, Answer: m.frame.Notice.Text}
	case m.onlooker != nil:
		speech = m.onlooker.frame.Speak()
		speech.Topic = m.view.Players[m.onlooker.seat].Name
	default:
		speech = m.sitting.Speak()
	}
	if m.race() {
		speech.Lines = append(speech.Lines, race{m.env, m.view}.finishers()...)
	}
	speech.Lines, speech.Talk = append(speech.Lines, m.ticket()), chat.Speak(m.env.Lang, m.view.Table.Chat)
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
	if !m.clockless() && !m.view.Clock.Correspondence() && (marks[len(marks)-1] == "" || !m.env.Narrow()) {
		corner += "  " + m.clock()
	} else if !m.clockless() && m.env.Narrow() && m.view.Table.Ticket != "" { // the code alone leaves room for the clocks
		corner = m.env.Theme.Muted.Render(m.view.Table.Ticket) + " " + m.clock()
	}
	title := m.title(corner)
	if title.Detail = m.terms; m.view.Table.Rated {
		title.Detail = m.env.T("table.rated") + " · " + title.Detail
	}
	return title
}
