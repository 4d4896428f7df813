package play

import (
	"cmp"
	"slices"
	"strings"

	"grille/ui/internal/board"
	"grille/ui/internal/frame"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

func (s *sitting) boardCard() board.Card {
	if finisher, ok := s.frame.Board.(board.Finisher); ok {
		return finisher.Card()
	}
	return board.Card{}
}

func joinLines(lines ...[]string) string {
	return strings.Join(slices.DeleteFunc(slices.Concat(lines...), func(line string) bool { return line == "" }), "\n")
}

// card is the result of a local game.
func (m *Local) card() frame.Panel {
	v, own := m.view, m.boardCard()
	facts := i18n.Clock(v.Elapsed)
	if len(v.Hints) > 0 {
		facts += " · " + m.env.N("play.hints", len(v.Hints))
	} else if !v.Assisted && m.coached() {
		facts += " · " + m.env.T("play.no-hints")
	}
	return frame.Panel{
		Title: cmp.Or(own.Title, m.verdict()), Text: joinLines([]string{facts, m.record()}, own.Lines), Card: true,
		Commands: m.buttons(append(localCommands().Open(m), m.frame.Board.Commands()...)),
	}
}

func (m *Local) verdict() string {
	v := m.view
	switch outcome := store.ResultOf(v.Record, v.Mine, m.ended).Outcome; {
	case outcome != store.Finished:
		return m.env.T("play." + string(outcome))
	case v.End.Reason == match.TimeUp:
		return m.env.T("play.time-up")
	case len(v.Players) == 1 && m.game.Score == nil:
		return m.env.T("play.solved")
	}
	return m.env.T("play.over")
}

// record compares a solo result with the player's best.
func (m *Local) record() string {
	env, v := m.env, m.view
	switch {
	case v.Assisted:
		return env.T("play.assisted")
	case v.Mode == "" || len(v.Players) > 1:
		return ""
	}
	beaten, best := v.Elapsed < m.best.Time, i18n.Clock(m.best.Time)
	if m.game.Score != nil {
		beaten, best = v.End.Score > m.best.Score, env.N("play.points", m.best.Score)
	}
	switch {
	case m.best.Games == 0 && m.game.Score != nil && v.End.Score == 0:
		return ""
	case m.best.Games == 0:
		return env.T("play.first-best")
	case beaten:
		return env.T("play.new-best", "best", best)
	}
	return env.T("play.best", "best", best)
}
