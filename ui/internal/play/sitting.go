// Package play has the pages around a game: [Local] for a match on this
// machine, and [Table] for one with other people.
package play

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/frame"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// When time is up, keys are ignored for a moment and then until the typing
// stops, so that the last words do not dismiss the result or quit.
const (
	deafAfterTimeUp = 1200 * time.Millisecond
	deafAfterTyping = 700 * time.Millisecond
)

// maxRemoteMoves bounds what one player's game can make a server hold.
const maxRemoteMoves = 20_000

// A sitting is what both pages have: a seat at a match, its board, and the question being asked.
type sitting struct {
	env   *screen.Env
	game  *board.Game
	seat  match.Seat
	view  match.View
	frame frame.Model
	// seen is the version of the view that the board was last told of.
	seen     int
	question *question
	// label describes the game.
	label string
	// ended is when the game did, and typed when a character was last ignored since.
	ended, typed time.Time
	ticking      bool
}

// A question asks before a command does what cannot be undone.
type question struct {
	text string
	yes  tea.Cmd
}

const unseen = -1

func (s *sitting) setBoard(b board.Board) {
	s.frame, s.seen, s.question = frame.New(s.env, b), unseen, nil
	s.label = Describe(s.env.Lang, s.game, s.view.Record)
}

// update does what is the same on both pages. While busy is set, input does not reach the board.
func (s *sitting) update(msg tea.Msg, busy bool) (cmd tea.Cmd) {
	if _, changed := msg.(screen.EnvChanged); changed {
		s.label = Describe(s.env.Lang, s.game, s.view.Record)
	}
	_, pointed := msg.(screen.Pointer)
	switch _, ticked := msg.(tick); {
	case ticked:
		s.ticking = false
		return nil
	case s.deaf() && widget.IsInput(msg):
		if press, ok := msg.(tea.KeyPressMsg); ok && press.Text != "" {
			s.typed = s.env.Now()
		}
		return nil
	case (busy || s.question != nil || s.counting()) && (pointed || widget.IsInput(msg)) && !isCommand(msg):
		if s.env.Plain {
			s.fail(&game.Error{Code: match.NotNow})
		}
		return nil
	}
	s.frame, cmd = s.frame.Update(msg)
	if act, ok := msg.(board.Act); ok && s.do(s.seat, act.Action) && act.Then.Text != "" {
		s.frame.Notice = act.Then
	}
	shared, _ := sittingCommands().Run(s, msg)
	return tea.Batch(cmd, shared)
}

func isCommand(msg tea.Msg) bool {
	_, is := msg.(command.Msg)
	return is
}

// do submits an action, and words its refusal.
func (s *sitting) do(seat match.Seat, action match.Action) (accepted bool) {
	if s.env.Remote && len(action.Moves) > 0 && len(s.view.Moves()) >= maxRemoteMoves {
		s.frame.Notice = widget.Notice{Text: s.env.T("table.too-many-moves"), Tone: widget.Bad}
		return false
	}
	err := seat.Do(action)
	if err != nil {
		s.fail(err)
	}
	return err == nil
}

func (s *sitting) fail(err error) { s.frame.Notice = widget.Fault(s.env, s.game.ID, err) }

// follow gives the board the view, and drops the hint that was about an old position.
func (s *sitting) follow() tea.Cmd {
	var cmds []tea.Cmd
	v, moved := s.view, s.seen != s.view.Version
	if !v.Over() {
		s.ended = time.Time{}
	} else if s.ended.IsZero() {
		s.ended, s.question = s.env.Now(), nil
		if s.seen != unseen && v.End.Reason == match.Played && (len(v.Players) == 1 || v.Holds(v.End.Winner)) {
			cmds = append(cmds, s.frame.Celebrate())
		}
	}
	if s.seen = v.Version; moved {
		cmds = append(cmds, s.frame.Unlight())
	}
	if s.deaf() { // the keys are shown once they work again
		cmds = append(cmds, s.tickIn(deafAfterTyping))
	}
	return tea.Batch(append(cmds, s.frame.Send(board.Changed{View: v, Moved: moved}))...)
}

func (s *sitting) deaf() bool {
	now := s.env.Now()
	return !s.env.Plain && s.view.Over() && s.view.End.Reason == match.TimeUp &&
		(now.Sub(s.ended) < deafAfterTimeUp || now.Sub(s.typed) < deafAfterTyping)
}

// counting reports whether the puzzle is not to be seen yet.
func (s *sitting) counting() bool { return s.view.Elapsed < 0 && !s.view.Over() }

// Types implements [screen.Typist].
func (s sitting) Types(key string) bool {
	if typist, ok := s.frame.Board.(screen.Typist); ok && s.question == nil && typist.Types(key) {
		return true
	}
	return s.deaf() || s.game.Typed && !s.view.Over() && s.question == nil && command.IsLetter(key)
}

// Claims implements [screen.Claimant].
func (s sitting) Claims(line string) bool {
	claimant, ok := s.frame.Board.(screen.Claimant)
	return ok && s.question == nil && claimant.Claims(line)
}

// Hovers implements [screen.Hoverer].
func (s sitting) Hovers() bool {
	hoverer, ok := s.frame.Board.(screen.Hoverer)
	return ok && hoverer.Hovers()
}

func (s *sitting) ask(textKey string, yes tea.Cmd) tea.Cmd {
	s.question = &question{s.env.T(textKey), yes}
	return s.frame.Unlight()
}

// buttons returns those of some commands that belong in the panel.
func (s *sitting) buttons(commands []command.Command) []command.Command {
	return command.In(command.Panel, command.Bind(commands, s.env.Setting, func(key string) bool { return !s.deaf() && s.Types(key) }))
}

func (s *sitting) questionPanel() frame.Panel {
	return frame.Panel{Title: s.env.T("play.sure"), Text: s.question.text, Commands: s.buttons(sittingCommands().Open(s)), Card: true}
}

// commands puts a page's own commands after the board's, but for those that come first.
func (s *sitting) commands(first, own []command.Command) []command.Command {
	shared := sittingCommands().Open(s)
	switch {
	case s.question != nil:
		return slices.Concat(s.frame.Commands(), shared)
	case s.counting():
		return slices.Concat(own, shared)
	}
	return slices.Concat(first, s.frame.Commands(), s.frame.Board.Commands(), own, shared)
}

func sittingCommands() command.Table[sitting] {
	asking := func(s *sitting) bool { return s.question != nil }
	playing := func(s *sitting) bool { return s.question == nil && !s.counting() && s.view.State != nil }
	const inQuestion = command.HelpLine | command.Panel
	return command.Table[sitting]{
		{ID: "question.yes", Keys: "enter y o", Label: "key.yes", In: inQuestion, When: asking, Run: func(s *sitting) tea.Cmd {
			yes := s.question.yes
			s.question = nil
			return yes
		}},
		{ID: "question.no", Keys: "esc n", Label: "key.no", In: inQuestion, When: asking, Run: func(s *sitting) tea.Cmd {
			s.question = nil
			return nil
		}},
		{ID: "play.board", Label: "plain.key.board", In: command.LinesOnly, When: playing,
			Run: func(s *sitting) tea.Cmd { return widget.Say(s.frame.Board.Speak().Intro) }},
		{ID: "play.clock", Label: "plain.key.clock", In: command.LinesOnly, When: playing,
			Run: func(s *sitting) tea.Cmd { return widget.Say(s.tellTime()) }},
	}
}

// View implements [screen.Page].
func (s sitting) View() string {
	if !s.counting() || s.question != nil {
		return s.frame.View()
	}
	t, seconds := s.env.Theme, int((time.Second-1-s.view.Elapsed)/time.Second)
	die := widget.Box(t.Accent).Border(lipgloss.ThickBorder()).Padding(1, 4).Render(t.Title.Render(strconv.Itoa(seconds)))
	return widget.Column(lipgloss.Center, 1, t.Muted.Render(s.env.T("play.ready")), die)
}

// Speak implements [screen.Page].
func (s sitting) Speak() screen.Speech {
	if s.counting() {
		return screen.Speech{Lines: []string{s.env.T("play.ready")}, Answer: s.frame.Notice.Text}
	}
	speech := s.frame.Speak()
	if speech.Topic = s.view.ID; len(s.view.Mine) > 0 && s.view.State != nil && !s.view.Over() {
		speech.Intro += "\n" + s.env.T(s.game.ID+".moves")
	}
	speech.Lines = append(speech.Lines, s.timeWarning())
	return speech
}

func (s *sitting) title(corner string) screen.Title {
	return screen.Title{
		Name: s.game.Name(s.env.Lang), Detail: s.label, Corner: corner,
		About: s.env.T(s.game.ID + ".rules"), Moves: s.env.T(s.game.ID + ".moves"),
	}
}

// Describe words what kind of game a record holds.
func Describe(l i18n.Lang, g *board.Game, record match.Record) string {
	words := g.Describe(l, record.Options)
	if _, date, ok := daily.FromTag(g, record.Tag); ok {
		return date.String() + " · " + words
	}
	return words
}
