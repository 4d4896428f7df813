// Package play is the page around any game: clock, pause, undo, hints,
// playback, the computer's turn and the result card.
package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// When time is up, keys are ignored for a moment and then until the typing
// stops, so that the last words do not dismiss the result or quit.
const (
	deafAfterTimeUp = 1200 * time.Millisecond
	deafAfterTyping = 700 * time.Millisecond
)

type page struct {
	Launcher
	seat  match.Seat
	board board.Board
	view  match.View
	// local is nil at a remote table.
	local *localMatch

	started, visible bool
	// seen is the version of the view that the board was last told of.
	seen  int
	ended time.Time
	// typed is when a character was last ignored.
	typed    time.Time
	message  message
	question *question
	hint     hintState
	playback *playback
	panel    panel
	// rivalry is the head-to-head record at a remote table, worded.
	rivalry string

	clockJob, watchJob, replyJob screen.Job
}

// localMatch is what a match on this machine has beside the player's seat.
type localMatch struct {
	match    *match.Match
	slot     *store.Slot
	computer match.Seat
	best     store.Best
	next     func(board.Launcher)
}

// New returns the play page for a seat.
func New(s *screen.Session, g *board.Game, seat match.Seat) screen.Page {
	return newPage(Launcher{s: s, game: g}, seat, nil)
}

func newPage(l Launcher, seat match.Seat, local *localMatch) *page {
	p := &page{Launcher: l, seat: seat, view: seat.View(), local: local, seen: -1}
	p.replaces = p
	if p.view.Table != nil {
		p.followTable(p.view)
	} else {
		p.board = l.game.NewBoard(p)
	}
	return p
}

func (p *page) Close() { p.seat.Leave() }

func (p *page) Explain() (title, text string) {
	return p.s.T("play.rules"), p.s.T(p.game.ID + ".rules")
}

func (p *page) Update(msg screen.Msg) bool {
	switch msg.(type) {
	case screen.Shown:
		p.show()
		return true
	case screen.Hidden:
		p.hide()
		return true
	case tea.KeyPressMsg, tea.MouseClickMsg:
		p.message = message{}
	}
	p.refresh()
	switch {
	case p.deaf():
		if press, ok := msg.(tea.KeyPressMsg); ok && press.Text != "" {
			p.typed = p.s.Now()
		}
		return true
	case p.question != nil:
		return p.answer(msg)
	case p.playback != nil:
		return p.steerPlayback(msg)
	case p.steerHint(msg):
		return true
	case p.hidden():
		used := p.command(screen.KeyName(msg))
		p.message = message{} // it would show late, with the puzzle
		return used || p.game.Typed && screen.KeyName(msg) == "q"
	}
	return p.board.Update(msg) || p.command(screen.KeyName(msg))
}

func (p *page) deaf() bool {
	now := p.s.Now()
	return p.view.Over() && p.view.End.Reason == match.TimeUp && (now.Sub(p.ended) < deafAfterTimeUp || now.Sub(p.typed) < deafAfterTyping)
}

// hidden reports whether the puzzle is not to be seen yet.
func (p *page) hidden() bool { return p.view.Elapsed < 0 && !p.view.Over() || p.halted() }

func (p *page) show() {
	p.visible = true
	if !p.started {
		p.started = true
		p.s.Watch(&p.watchJob, p.seat.Changed(), p.refresh)
	}
	if p.seat.View().Can(match.Resume) {
		p.Do(match.Action{Verb: match.Resume})
	}
	p.tick()
}

func (p *page) hide() {
	p.visible = false
	if p.view.Table == nil { // a table's clock runs on, and shows in the menu too
		p.clockJob.Cancel()
	}
	p.replyJob.Cancel()
	if p.playback != nil {
		p.holdPlayback()
	} else {
		p.hint.job.Cancel() // a paused match could not note it
	}
	if p.seat.View().Can(match.Pause) {
		p.Do(match.Action{Verb: match.Pause})
	}
}

// refresh takes a new view, and drops all that was about the old position.
func (p *page) refresh() {
	before := p.view
	if p.view = p.seat.View(); p.view.Table != nil {
		p.followTable(before)
	}
	if !p.view.Over() {
		p.ended = time.Time{}
	} else if p.ended.IsZero() {
		p.ended = p.s.Now()
		p.question, p.playback = nil, nil
		p.panel.page = 0
		if p.local != nil && p.view.End.Reason == match.TimeUp {
			p.s.Bell()
		}
	}
	if p.seen != p.view.Version {
		p.seen = p.view.Version
		p.replyJob.Cancel()
		p.closeHint()
		p.board.Update(board.Changed{})
	}
	if (p.visible || p.view.Table != nil) && !p.clockJob.Running() {
		p.scheduleTick()
	}
	p.awaitReply()
}

// tick redraws the clock, and saves it with each second that the player sees.
func (p *page) tick() {
	if p.local != nil {
		p.local.match.Checkpoint()
	}
	p.refresh()
}

func (p *page) scheduleTick() {
	v := p.view
	if v.Over() || v.Paused || p.clockless() {
		if p.tableCounts() {
			p.s.After(&p.clockJob, time.Second, p.tick)
		}
		return
	}
	wait := time.Second - (v.Elapsed%time.Second+time.Second)%time.Second
	if v.Limit > 0 {
		wait = min(wait, v.Left())
	}
	p.s.After(&p.clockJob, wait, p.tick)
}

// mover returns the seat that the next move belongs to.
func (p *page) mover() match.Seat {
	if turns, ok := p.view.State.(game.Alternating); ok && p.local != nil && p.view.Players[turns.Turn()].Computer {
		return p.local.computer
	}
	return p.seat
}

func (p *page) awaitReply() {
	opponent, ok := p.board.(board.Opponent)
	if !ok || p.mover() == p.seat || p.view.Over() || p.view.Paused || p.playback != nil || p.replyJob.Running() {
		return
	}
	screen.Run(p.s, &p.replyJob, opponent.Reply(), func(move game.Move, err error) {
		if err == nil {
			err = p.local.computer.Do(match.Action{Verb: match.Play, Moves: []game.Move{move}})
		}
		if err != nil {
			p.fail(err) // the next tick asks again
			return
		}
		p.refresh()
	})
}

func (p *page) View() match.View { return p.view }

func (p *page) Play(moves ...game.Move) bool {
	return p.Do(match.Action{Verb: match.Play, Moves: moves})
}

func (p *page) Do(action match.Action) bool { return p.doAt(p.seat, action) }

func (p *page) doAt(seat match.Seat, action match.Action) bool {
	if p.s.Remote && len(action.Moves) > 0 && p.moves() >= maxRemoteMoves {
		p.Refuse(p.s.T("table.too-many-moves"))
		return false
	}
	err := seat.Do(action)
	if err != nil {
		p.fail(err)
	}
	p.refresh()
	return err == nil
}

type message struct {
	text    string
	refusal bool
}

func (p *page) Say(text string)    { p.message = message{text: text} }
func (p *page) Refuse(text string) { p.message = message{text, true} }
func (p *page) fail(err error)     { p.Refuse(p.s.Sentence(p.s.Error(p.game.ID, err))) }
