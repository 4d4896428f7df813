package play

import (
	"slices"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A command is a key that every game has, where it applies.
type command struct {
	key.Binding
	run func()
	// main puts it in the last line.
	main bool
}

func (p *page) commands() []command {
	s := p.s
	if p.view.Table != nil {
		return p.tableCommands()
	}
	if p.view.Over() {
		return p.cardCommands()
	}
	var all []command
	add := func(offered, main bool, binding key.Binding, run func()) {
		if offered {
			all = append(all, command{binding, run, main})
		}
	}
	do := func(verb match.Verb) func() { return func() { p.Do(match.Action{Verb: verb}) } }
	local, letters := p.local != nil, !p.game.Typed
	add(local && p.game.Undo, true, s.Key("u ctrl+z", "u", "key.undo"), do(match.Undo))
	add(local && p.game.Undo, false, s.Key("ctrl+r ctrl+y", "ctrl+r", "key.redo"), do(match.Redo))
	add(p.coached(), true, p.hintKey("key.hint"), p.nextStage)
	add(p.solvable() && letters, false, s.Key("S", "S", "key.solve"), p.askToSolve)
	add(local && letters, false, s.Key("R", "R", "key.restart"), p.Restart)
	add(letters, true, s.Key("p", "p", "key.pause"), p.pause)
	add(letters, false, s.Key("q", "q", "key.quit"), s.Quit)
	add(letters, true, s.Key("esc", "esc", "key.menu"), p.Leave)
	add(!letters, true, s.Key("esc", "esc", "key.pause"), p.pause)
	return all
}

func (p *page) coached() bool {
	_, ok := p.board.(board.Coach)
	return ok && p.local != nil
}

func (p *page) solvable() bool { return p.coached() && p.game.AutoSolve }

func (p *page) command(name string) bool {
	if name == "tab" || name == "shift+tab" {
		return p.panel.turn(name == "tab")
	}
	for _, c := range p.commands() {
		if slices.Contains(c.Keys(), name) {
			c.run()
			return true
		}
	}
	return p.view.Table != nil && p.refuseAtTable(name)
}

func (p *page) Keys() screen.Keys {
	switch {
	case p.question != nil:
		return screen.Keys{Main: p.questionKeys()}
	case p.playback != nil:
		return screen.Keys{Main: p.playbackKeys()}
	}
	keys := p.board.Keys()
	keys.Main, keys.More = slices.Clone(keys.Main), slices.Clone(keys.More)
	for _, c := range p.commands() {
		if c.main {
			keys.Main = append(keys.Main, c.Binding)
		} else {
			keys.More = append(keys.More, c.Binding)
		}
	}
	return keys
}

func (p *page) Leave() { p.s.Remove(p) }

func (p *page) Restart() {
	_, series := p.view.State.(game.Alternating)
	switch {
	case p.view.Table != nil && p.view.Can(match.Resign):
		p.askToResign()
	case p.view.Over() && series:
		p.nextGame()
	case p.local == nil:
		p.fail(&game.Error{Code: match.NotNow})
	case p.view.Over():
		p.replay()
	case p.game.Undo:
		p.ask("play.ask-restart", func() { p.Do(match.Action{Verb: match.Seek}) })
	default:
		p.ask("play.ask-replay", func() {
			p.replay()
			p.local.slot.Discard(p.view.ID)
		})
	}
}

// replay deals the same puzzle again. Having been seen, it sets no record.
func (p *page) replay() {
	v := p.view
	p.open(p.game.Record(board.Deal{State: v.History[0], Options: v.Options, Mode: v.Mode, Tag: v.Tag, Assisted: true}),
		p.s.Player.NewSlot(), p.local.next)
}

type question struct {
	text string
	yes  func()
}

func (p *page) ask(textKey string, yes func()) {
	p.closeHint()
	p.question = &question{p.s.T(textKey), yes}
}

func (p *page) questionKeys() []key.Binding {
	return []key.Binding{p.s.Key("enter", "enter", "key.yes"), p.s.Key("esc", "esc", "key.no")}
}

func (p *page) answer(msg screen.Msg) bool {
	asked := p.question
	switch name := screen.KeyName(msg); {
	case screen.IsYes(name):
		p.question = nil
		asked.yes()
	case name == "esc", name == "n":
		p.question = nil
	case name == "q", name == "?":
		return p.game.Typed
	}
	return true
}
