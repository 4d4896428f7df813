package play

import (
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// waitingRoom stands in for the board while a remote table waits for its players.
type waitingRoom struct{ p *page }

func (waitingRoom) Update(screen.Msg) bool { return false }
func (waitingRoom) Keys() screen.Keys      { return screen.Keys{} }

func (w waitingRoom) Draw(c screen.Canvas, _ bool) screen.Canvas {
	s, t, table := w.p.s, w.p.s.Theme, w.p.view.Table
	invite := screen.Wrap(table.Invite, 74)
	places := min(len(table.Company)+1, table.Capacity)
	c = c.Centre(76, places+len(invite)+12)
	box := c.Sub(0, 0, c.W, places+5).Centre(48, places+5).Box(screen.Round, t.Faint)
	box.Middle(0, w.status(), t.Title)
	if table.Clock > 0 {
		box.Middle(1, s.T("table.clock", "time", i18n.Clock(table.Clock)), t.Muted)
	}
	for i := range places {
		w.drawPlace(box.Sub(4, 2+i, box.W-8, 1), i)
	}
	c = c.Below(places + 6)
	c.Middle(0, s.T("table.invite"), t.Muted)
	for y, line := range invite {
		c.Middle(1+y, line, t.Strong)
	}
	c.Middle(1+len(invite), s.T("table.or-code", "code", table.Code), t.Muted)
	return c.Below(len(invite)+4).Centre(48, 2)
}

func (w waitingRoom) status() string {
	s, table := w.p.s, w.p.view.Table
	switch {
	case len(table.Company) == 0:
		return s.T("table.empty")
	case table.StartsIn > 0:
		return s.T("table.starts-in", "time", i18n.Countdown(table.StartsIn))
	case table.Capacity == 2:
		return s.T("table.wait-opponent")
	case len(table.Company) < 2:
		return s.T("table.wait-players")
	case w.p.ready():
		return w.p.rematchNotice()
	}
	return s.T("table.wait-ready")
}

func (w waitingRoom) drawPlace(c screen.Canvas, i int) {
	s, t, company := w.p.s, w.p.s.Theme, w.p.view.Table.Company
	if i >= len(company) {
		c.Text(0, 0, "○ "+s.T("table.free"), t.Muted)
		return
	}
	x := c.Text(c.Text(0, 0, "● ", t.Accent), 0, company[i].Name, t.Strong)
	if company[i].Me {
		c.Text(x+1, 0, s.T("table.you"), t.Muted)
	}
	if company[i].Ready {
		c.Right(0, "✓ "+s.T("table.ready"), t.Good)
	}
}
