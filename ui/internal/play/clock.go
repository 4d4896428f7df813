package play

import (
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

const clockJob screen.Job = "clock"

// A tick only redraws: the time is always read from the match.
type tick struct{}

// The times left from which the clock warns, on screen and in line mode.
const (
	hurry   = 10 * time.Second
	warning = 30 * time.Second
)

// unseenTick is how often a hidden clock is still saved.
const unseenTick = 5 * time.Second

// left returns the time that the player to move has, if it is limited.
func (s *sitting) left() (left time.Duration, limited bool) {
	switch v := s.view; {
	case v.State == nil:
		return 0, false
	case v.Clock.Timed():
		return v.TimeLeft(v.Turn()), true
	}
	return s.view.Left(), s.view.Limit > 0
}

// keepTime asks for a tick when the clock will next show another second.
func (s *sitting) keepTime() tea.Cmd {
	left, limited := s.left()
	wait := time.Second - (s.view.Elapsed%time.Second+time.Second)%time.Second
	switch {
	case limited && !s.counting():
		wait = (left-1)%time.Second + 1
	case !s.counting() && !screen.ClockSetting.In(s.env):
		wait = unseenTick
	}
	return s.tickIn(wait)
}

func (s *sitting) tickIn(wait time.Duration) tea.Cmd {
	if s.ticking {
		return nil
	}
	s.ticking = true
	return clockJob.After(wait, tick{})
}

// clock draws the time, unless the player has hidden it and there is no hurry.
func (s *sitting) clock() string {
	v, t := s.view, s.env.Theme
	switch {
	case v.Limit > 0 && v.Left() <= hurry && !v.Over():
		return t.Bad.Render(i18n.Countdown(v.Left()))
	case v.Clock.Timed() && s.env.Narrow(): // there may be no room for the players' lines
		return s.bothClocks()
	case !screen.ClockSetting.In(s.env) && !v.Over():
		return ""
	case v.Limit > 0:
		return t.Strong.Render(i18n.Countdown(v.Left()))
	}
	return t.Muted.Render(i18n.Clock(v.Elapsed))
}

// bothClocks draws a duel's clocks: the player's own first, and the running one strong.
func (s *sitting) bothClocks() string {
	v, t, first := s.view, s.env.Theme, 0
	if len(v.Mine) == 1 {
		first = v.Mine[0]
	}
	draw := func(seat int) string {
		ink := t.Muted
		if left := v.TimeLeft(seat); left <= hurry {
			ink = t.Bad
		} else if seat == v.Turn() {
			ink = t.Strong
		}
		return ink.Render(i18n.Countdown(v.TimeLeft(seat)))
	}
	return draw(first) + " " + draw(1-first)
}

func (s *sitting) tellTime() string {
	v := s.view
	if v.Clock.Timed() && len(v.Mine) == 1 {
		return s.env.T("plain.clocks", "mine", i18n.Countdown(v.TimeLeft(v.Mine[0])), "theirs", i18n.Countdown(v.TimeLeft(1-v.Mine[0])))
	}
	if left, limited := s.left(); limited {
		return s.env.T("plain.left", "time", i18n.Countdown(left))
	}
	return s.env.T("plain.played", "time", i18n.Clock(v.Elapsed))
}

func (s *sitting) timeWarning() string {
	left, limited := s.left()
	if !limited || s.view.Over() || s.view.Clock.Timed() && !s.view.Holds(s.view.Turn()) {
		return ""
	}
	for _, mark := range []time.Duration{hurry, warning} {
		if left <= mark {
			return s.env.T("plain.warning", "seconds", strconv.Itoa(int(mark/time.Second)))
		}
	}
	return ""
}
