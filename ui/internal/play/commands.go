package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/command"
	"grille/ui/internal/daily"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// Shorthands for where a command shows.
const (
	line  = command.HelpLine
	menu  = command.PauseMenu
	panel = command.Panel
)

func act(verb match.Verb) tea.Cmd { return screen.Tell(board.Act{Action: match.Action{Verb: verb}}) }

func localCommands() command.Table[Local] {
	over := func(m *Local) bool { return m.view.Over() }
	playing := func(m *Local) bool { return !m.view.Over() }
	underWay := func(m *Local) bool { return playing(m) && !m.counting() }
	undoes := func(m *Local) bool { return playing(m) && m.game.Undo && !m.view.Clock.Timed() }
	typed := func(m *Local) bool { return playing(m) && m.game.Typed }
	does := command.Does[Local]
	return command.Table[Local]{
		{ID: "play.undo", Keys: "u ctrl+z", Label: "key.undo", In: line, When: undoes, Run: does(act(match.Undo))},
		{ID: "play.redo", Keys: "ctrl+r ctrl+y", Label: "key.redo", When: undoes, Run: does(act(match.Redo))},
		{ID: "play.hint", Keys: "i !", Label: "key.hint", In: line | panel, Relabel: (*Local).hintLabel, Run: (*Local).nextStage,
			When: func(m *Local) bool { return underWay(m) && m.coached() }},
		{ID: "play.solve", Keys: "S", Label: "key.solve", In: menu, Run: (*Local).askToSolve,
			When: func(m *Local) bool { return underWay(m) && m.coached() && m.game.AutoSolve }},
		{ID: "play.restart", Keys: "R", Label: "key.restart", In: menu, When: underWay, Run: (*Local).restart},
		{ID: "play.next", Keys: "enter", Label: "key.next", In: line | panel, Relabel: (*Local).nextLabel, When: over, Run: (*Local).nextGame},
		{ID: "play.review", Keys: "r", Label: "key.review", In: panel, Run: (*Local).reviewGame,
			When: func(m *Local) bool { return over(m) && m.view.Cursor > 0 }},
		{ID: "play.share", Keys: "c", Label: "key.share", In: line, When: over, Run: (*Local).share},
		{ID: "play.share", Label: "play.share", In: menu, When: playing, Run: (*Local).share},
		{ID: "play.restart", Keys: "R", Label: "key.replay", When: over, Run: (*Local).restart},
		{ID: "play.pause", Keys: "p", Label: "key.pause", In: line, Run: (*Local).pause,
			When: func(m *Local) bool { return playing(m) && !typed(m) }},
		// Where letters are input, Esc is the only key left to pause with.
		{ID: "play.pause", Keys: "esc", Label: "key.pause", In: line, When: typed, Run: (*Local).pause},
		{ID: "play.menu", Keys: "esc", Label: "key.menu", In: line | menu, Run: does(screen.Pop),
			When: func(m *Local) bool { return !typed(m) }},
		{ID: "play.menu", Label: "key.menu", In: menu, When: typed, Run: does(screen.Pop)},
	}
}

// LocalCommands lists all that the page of a local game may offer, for rebinding.
func LocalCommands() []command.Command {
	return slices.Concat(localCommands().All(), frame.AllCommands())
}

// TableCommands lists those that a table adds.
func TableCommands() []command.Command {
	return slices.Concat(tableCommands().All(), chat.AllCommands())
}

// replayAgreed drops a round that cannot be undone, to start it again.
type replayAgreed struct{}

func (m *Local) restart() tea.Cmd {
	switch {
	case m.view.Over() && m.game.Duel:
		return m.nextGame()
	case m.view.Over():
		return m.replay()
	case m.view.Can(match.Seek):
		return m.ask("play.ask-restart", act(match.Seek))
	}
	return m.ask("play.ask-replay", screen.Tell(replayAgreed{}))
}

// replay deals the same puzzle again. Having been seen, it sets no record.
func (m *Local) replay() tea.Cmd {
	v := m.view
	again := m.game.Record(board.Deal{State: v.History[0], Options: v.Options, Mode: v.Mode, Tag: v.Tag, Players: v.Players, Clock: v.Clock, Assisted: true})
	return m.open(again, m.next)
}

func (m *Local) open(record match.Record, next tea.Cmd) tea.Cmd {
	return screen.Replace(newOpening(m.env, m.game, m.store, func(o opener) (opened, error) { return o.open(record, o.store.NewSlot(), next) }))
}

func (m *Local) nextLabel() string {
	_, _, isDaily := daily.FromTag(m.game, m.view.Tag)
	switch {
	case isDaily && m.next != nil:
		return "daily.key.calendar"
	case m.game.Duel && m.next == nil:
		return "key.rematch"
	}
	return ""
}

func (m *Local) nextGame() tea.Cmd {
	switch v := m.view; {
	case m.next != nil:
		return m.next
	case m.game.Duel:
		return m.open(v.Rematch(), nil)
	case v.Mode == "":
		return board.DealNew(m.game.ID, nil)
	default:
		return board.DealNew(m.game.ID, m.game.Read(m.game.Form(m.env.Lang, v.Options)).Choices())
	}
}

func (s *sitting) reviewGame() tea.Cmd { return screen.Tell(board.Review{Record: s.view.Record}) }

func (m *Local) pause() tea.Cmd { return m.openMenu("play.paused", localCommands().Open(m)) }
