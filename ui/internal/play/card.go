package play

import (
	"cmp"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// card is the result card.
func (p *page) card() content {
	s, v := p.s, p.view
	var own board.Card
	if finisher, ok := p.board.(board.Finisher); ok {
		own = finisher.Card()
	}
	c := content{title: own.Title, framed: true}
	if v.Table != nil {
		c.title = cmp.Or(c.title, p.tableVerdict())
		c.text = strings.Join(append(own.Lines, p.tableLines()...), "\n")
		c.keys = append([]key.Binding{p.tableCommands()[0].Binding}, own.Keys...)
		return c
	}
	if c.title == "" {
		c.title = p.verdict()
	}
	facts := []string{i18n.Clock(v.Elapsed)}
	if len(v.Hints) > 0 {
		facts = append(facts, s.N("play.hints", len(v.Hints)))
	} else if !v.Assisted && p.coached() {
		facts = append(facts, s.T("play.no-hints"))
	}
	lines := []string{strings.Join(facts, " · ")}
	if best := p.best(); best != "" {
		lines = append(lines, best)
	}
	c.text = strings.Join(append(lines, own.Lines...), "\n")
	commands := p.cardCommands()
	c.keys = append(append(c.keys, commands[0].Binding), own.Keys...)
	return c
}

func (p *page) verdict() string {
	s, v := p.s, p.view
	switch store.ResultOf(v.Record, v.Mine, p.ended).Outcome {
	case store.Won:
		return s.T("play.won")
	case store.Lost:
		return s.T("play.lost")
	case store.Drawn:
		return s.T("play.drawn")
	case store.Finished:
	}
	switch {
	case v.End.Reason == match.TimeUp:
		return s.T("play.time-up")
	case len(v.Players) == 1 && p.game.Score == nil:
		return s.T("play.solved")
	}
	return s.T("play.over")
}

// best compares a solo result with the player's record.
func (p *page) best() string {
	s, v := p.s, p.view
	switch {
	case v.Assisted:
		return s.T("play.assisted")
	case p.local == nil || v.Mode == "" || len(v.Players) > 1:
		return ""
	}
	best := p.local.best
	beaten, record := v.Elapsed < best.Time, i18n.Clock(best.Time)
	if p.game.Score != nil {
		beaten, record = v.End.Score > best.Score, s.N("play.points", best.Score)
	}
	switch {
	case best.Games == 0 && p.game.Score != nil && v.End.Score == 0:
		return ""
	case best.Games == 0:
		return s.T("play.first-best")
	case beaten:
		return s.T("play.new-best", "best", record)
	}
	return s.T("play.best", "best", record)
}

// cardCommands lists first the one that the card offers.
func (p *page) cardCommands() []command {
	s := p.s
	var all []command
	_, series := p.view.State.(game.Alternating)
	switch {
	case series && p.local != nil:
		all = append(all, command{s.Key("enter R", "enter", "key.rematch"), p.nextGame, true})
	case p.local != nil:
		next := "key.next"
		if _, isDaily := daily.FromTag(p.view.Tag); isDaily && p.local.next != nil {
			next = "daily.key.calendar"
		}
		all = append(all,
			command{s.Key("enter", "enter", next), p.nextGame, true},
			command{s.Key("c", "c", "key.share"), p.share, true},
			command{s.Key("R", "R", "key.replay"), p.replay, false})
	}
	return append(all, command{s.Key("esc", "esc", "key.menu"), p.Leave, true}, command{s.Key("q", "q", "key.quit"), s.Quit, false})
}

func (p *page) nextGame() {
	v := p.view
	_, series := v.State.(game.Alternating)
	switch {
	case p.local == nil:
		p.Do(match.Action{Verb: match.Rematch})
	case p.local.next != nil:
		p.local.next(p)
	case series:
		p.open(v.Rematch(), p.s.Player.NewSlot(), nil)
	case v.Mode == "":
		p.Deal(nil)
	default:
		p.Deal(v.Options)
	}
}
