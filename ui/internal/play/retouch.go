package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// Retouch implements [screen.Retoucher].
func (m Table) Retouch(msg tea.Msg) (screen.Page, tea.Cmd, []screen.Swap) {
	t := m.view.Table
	awaited := t.StartsIn > 0 || slices.ContainsFunc(t.Seats, func(seat match.Presence) bool { return seat.Away })
	if _, ticked := msg.(tick); !ticked || awaited || m.clockless() || m.onlooker != nil {
		return nil, nil, nil
	}
	cmd, swaps, only := m.moveClocks()
	if !only {
		return nil, nil, nil
	}
	return m, cmd, swaps
}

// Retouch implements [screen.Retoucher].
func (m Local) Retouch(msg tea.Msg) (screen.Page, tea.Cmd, []screen.Swap) {
	if _, ticked := msg.(tick); !ticked || m.replyFailed {
		return nil, nil, nil
	}
	cmd, swaps, only := m.moveClocks()
	if !only {
		return nil, nil, nil
	}
	m.match.Checkpoint()
	return m, cmd, swaps
}

// moveClocks takes the time from the match, and reports whether only the clocks' digits change with it.
// Any other news has a message of its own.
func (s *sitting) moveClocks() (cmd tea.Cmd, swaps []screen.Swap, only bool) {
	before, now := s.view, s.seat.View()
	if now.ID != before.ID || now.Version != before.Version || !s.steady(before) || !s.steady(now) {
		return nil, nil, false
	}
	s.view.Elapsed, s.ticking = now.Elapsed, false
	if screen.ClockSetting.In(s.env) {
		swaps = append(swaps, screen.Swap{Old: i18n.Clock(before.Elapsed), New: i18n.Clock(now.Elapsed)})
	}
	if turn := now.Turn(); now.Clock.Timed() {
		swaps = append(swaps, screen.Swap{Old: i18n.Countdown(before.TimeLeft(turn)), New: i18n.Countdown(now.TimeLeft(turn))})
	}
	cmd = tea.Batch(s.follow(), s.keepTime())
	return cmd, swaps, true
}

// steady reports whether time shows as digits alone: not as a warning's colour, a bar or a rival's finds.
func (s *sitting) steady(v match.View) bool {
	running := v.State != nil && v.Elapsed >= 0 && !v.Over() && !v.Paused
	return running && v.Limit == 0 && s.game.Party == nil && !v.Clock.Correspondence() && (!v.Clock.Timed() || v.TimeLeft(v.Turn()) > warning)
}
