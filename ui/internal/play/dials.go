package play

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// Dials implements [screen.Timekeeper].
func (m Table) Dials(msg tea.Msg) *screen.Dials {
	t := m.view.Table
	awaited := t.StartsIn > 0 || slices.ContainsFunc(t.Seats, func(seat match.Presence) bool { return seat.Away })
	if _, ticked := msg.(tick); !ticked || awaited || m.clockless() || m.onlooker != nil {
		return nil
	}
	return m.dials(time.Hour)
}

// Dials implements [screen.Timekeeper]. Some ticks are still needed, since they save the clock.
func (m Local) Dials(msg tea.Msg) *screen.Dials {
	if _, ticked := msg.(tick); !ticked || m.replyFailed {
		return nil
	}
	return m.dials(unseenTick)
}

// dials last until the time played is a multiple of a period, or a player's time is short.
func (s *sitting) dials(period time.Duration) *screen.Dials {
	drawn, v, now := s.view, s.seat.View(), s.env.Now
	corner, timed := screen.ClockSetting.In(s.env), v.Clock.Timed()
	if v.ID != drawn.ID || v.Version != drawn.Version || !s.steady(drawn) || !s.steady(v) || !corner && !timed {
		return nil
	}
	// flag is the time played at which the mover's runs out.
	start, end, flag := now().Add(-v.Elapsed), v.Elapsed.Truncate(period)+period, v.Elapsed+v.TimeLeft(v.Turn())
	if timed {
		end = min(end, flag-warning)
	}
	read := func(elapsed time.Duration) (readings []string, wait time.Duration) {
		if corner {
			readings, wait = append(readings, i18n.Clock(elapsed)), time.Second-elapsed%time.Second
		}
		if timed {
			readings, wait = append(readings, i18n.Countdown(flag-elapsed)), (flag-elapsed-1)%time.Second+1
		}
		return readings, wait
	}
	readings, _ := read(drawn.Elapsed)
	return &screen.Dials{Drawn: readings, Read: func() ([]string, time.Duration) {
		if elapsed := now().Sub(start); elapsed < end {
			return read(elapsed)
		}
		return nil, 0
	}}
}

// steady reports whether time shows as digits alone, and not as a bar or a rival's finds.
func (s *sitting) steady(v match.View) bool {
	running := v.State != nil && v.Elapsed >= 0 && !v.Over() && !v.Paused
	return running && v.Limit == 0 && s.game.Party == nil && !v.Clock.Correspondence()
}
