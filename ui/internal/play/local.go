package play

import (
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// Local is the page of a match that one terminal plays: alone, against the
// computer, or two at a keyboard. It adds hints, undo, pause and records.
type Local struct {
	sitting
	opened
	store Store
	// computer is the seat of whoever is not a person.
	computer match.Seat
	// A reply that failed is asked for again at the next tick.
	replying, replyFailed bool
	hinting               hinting
	playback              playback
}

// opened is a match as it comes from the store or a deal.
type opened struct {
	match *match.Match
	slot  *store.Slot
	best  store.Best
	next  tea.Cmd
}

const replyJob screen.Job = "reply"

func newLocal(env *screen.Env, g *board.Game, saves Store, o opened) Local {
	record := o.match.Seat().View().Record
	var computers []int
	for seat, player := range record.Players {
		if player.Computer {
			computers = append(computers, seat)
		}
	}
	m := Local{opened: o, store: saves, computer: o.match.Seat(computers...)}
	m.sitting = sitting{env: env, game: g, seat: o.match.Seat(record.People()...)}
	m.view = m.seat.View()
	m.setBoard(g.NewBoard(env, m.view))
	return m
}

// Init implements [screen.Page].
func (m Local) Init() tea.Cmd { return m.frame.Board.Init() }

// Update implements [screen.Page].
func (m Local) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	cmd := tea.Batch(m.update(msg), m.follow())
	cmd = tea.Batch(cmd, m.frame.Show(frame.Content{Panel: m.panel(), Waiting: m.hinting.View(m.env, "play.thinking")}))
	return m, cmd
}

func (m *Local) update(msg tea.Msg) tea.Cmd {
	cmds := []tea.Cmd{m.sitting.update(msg, m.playback.on), m.updateHint(msg), m.updatePlayback(msg)}
	own, _ := localCommands().Run(m, msg)
	switch msg := msg.(type) {
	case screen.Shown:
		m.doIfOpen(match.Resume)
	case screen.Hidden:
		m.doIfOpen(match.Pause)
		m.ticking, m.replying = false, false
		cmds = append(cmds, clockJob.Cancel(), replyJob.Cancel())
	case tick:
		m.match.Checkpoint()
		m.replying = m.replying && !m.replyFailed
		m.replyFailed = false
	case screen.Done[game.Move]:
		m.takeReply(msg)
	case replayAgreed:
		m.slot.Discard(m.view.ID)
		cmds = append(cmds, m.replay())
	case screen.Done[sharing]:
		cmds = append(cmds, msg.Value.show(m.env))
	}
	return tea.Batch(append(cmds, own)...)
}

func (m *Local) doIfOpen(verb match.Verb) {
	if m.seat.View().Can(verb) {
		m.do(m.seat, match.Action{Verb: verb})
	}
}

// follow takes a new view, and starts what it calls for.
func (m *Local) follow() tea.Cmd {
	var cmds []tea.Cmd
	wasOver := m.view.Over()
	if m.view = m.seat.View(); m.view.Version != m.seen {
		m.replying = false
		cmds = append(cmds, replyJob.Cancel(), m.stopHinting())
	}
	if m.view.Over() && !wasOver {
		if m.playback.on = false; m.view.End.Reason == match.TimeUp {
			cmds = append(cmds, screen.Bell)
		}
	}
	cmds = append(cmds, m.sitting.follow())
	if !m.view.Over() && !m.view.Paused {
		cmds = append(cmds, m.keepTime(), m.awaitReply())
	}
	return tea.Batch(cmds...)
}

// mover returns the seat that the next move belongs to.
func (m *Local) mover() match.Seat {
	if m.view.Players[m.view.Turn()].Computer {
		return m.computer
	}
	return m.seat
}

func (m *Local) awaitReply() tea.Cmd {
	opponent, ok := m.frame.Board.(board.Opponent)
	if !ok || m.mover() == m.seat || m.playback.on || m.replying {
		return nil
	}
	m.replying = true
	if opponent.Ponders() {
		return screen.Ponder(replyJob, opponent.Reply())
	}
	return screen.Think(replyJob, opponent.Reply())
}

func (m *Local) takeReply(reply screen.Done[game.Move]) {
	if reply.Err == nil {
		if m.frame.Notice.Tone == widget.Bad {
			m.frame.Notice = widget.Notice{} // "not your turn" and "the server is busy" no longer hold
		}
		m.do(m.computer, match.Action{Verb: match.Play, Moves: []game.Move{reply.Value}})
		return
	}
	m.fail(reply.Err)
	m.replyFailed = true
}

func (m *Local) panel() frame.Panel {
	switch {
	case m.question != nil:
		return m.questionPanel()
	case m.view.Over():
		return m.card()
	case m.playback.on:
		return m.playbackPanel()
	}
	return m.hintPanel()
}

// Commands implements [screen.Page].
func (m Local) Commands() []command.Command {
	if m.playback.on && m.question == nil {
		return append(m.frame.Commands(), playbackCommands().Open(&m)...)
	}
	return m.commands(hintCommands().Open(&m), localCommands().Open(&m))
}

// Title implements [screen.Page]. A click on the clock pauses.
func (m Local) Title() screen.Title {
	return m.title(screen.Button(command.Msg{ID: "play.pause"}, m.clock()))
}
