package play

import (
	"strconv"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// hurry is the time left from which the clock warns.
const hurry = 10 * time.Second

func (p *page) Draw(c screen.Canvas) {
	s := p.s
	if p.local != nil && !p.view.Over() {
		c.Sub(c.W-9, 0, 9, 1).OnClick(p.pause) // the clock
	}
	c = p.drawHeading(c)
	if p.halted() {
		c.Middle(c.H/2, p.notice().text, s.Theme.Accent)
		return
	}
	if p.hidden() {
		p.drawCountdown(c)
		return
	}
	what, roomy := p.content()
	area := p.board.Draw(c, roomy)
	area = area.Sub(0, 0, min(area.W, 78), area.H)
	p.panel.pages = 0
	if roomy {
		message := p.messageRows(area.W)
		y := p.panel.draw(s, area.Sub(0, 0, area.W, area.H-len(message)), what)
		area = area.Below(min(y+1, area.H-len(message)))
	}
	if !roomy && p.race() {
		free := area.H - len(p.messageRows(area.W))
		area = area.Below(min(p.drawRace(area.Sub(0, 0, area.W, free))+1, max(free, 0)))
	}
	for y, row := range p.messageRows(area.W) {
		row(area.Sub(0, y, area.W, 1))
	}
}

func (p *page) drawHeading(c screen.Canvas) screen.Canvas {
	title := c
	if p.view.Table != nil {
		title = p.drawTableMarks(c)
	}
	if !p.clockless() {
		p.drawClock(c.Sub(0, 0, c.W-1, 1))
	}
	p.s.Heading(title, p.game.Name(p.s.Lang), Describe(p.s.Lang, p.game, p.view.Record))
	return c.Below(1)
}

func (p *page) content() (what content, found bool) {
	switch {
	case p.question != nil:
		return content{title: p.s.T("play.sure"), text: p.question.text, keys: p.questionKeys(), framed: true}, true
	case p.view.Over():
		return p.card(), true
	case p.playback != nil:
		return p.playbackContent(), true
	case p.hint.stage != board.Hidden || p.hint.job.Running():
		return p.hintContent(), true
	}
	return content{}, false
}

func (p *page) messageRows(width int) []screen.Row {
	m := p.message
	if m.text == "" {
		m = p.notice()
	}
	switch {
	case m.text == "":
		return nil
	case m.refusal:
		return screen.TextRows("✕\u00a0"+m.text, width, p.s.Theme.Warn)
	}
	return screen.TextRows(m.text, width, p.s.Theme.Accent)
}

func (p *page) drawClock(c screen.Canvas) {
	v, t := p.view, p.s.Theme
	switch {
	case v.Limit == 0:
		c.Right(0, i18n.Clock(v.Elapsed), t.Muted)
	case v.Left() <= hurry && !v.Over():
		c.Right(0, i18n.Countdown(v.Left()), t.Bad)
	default:
		c.Right(0, i18n.Countdown(v.Left()), t.Strong)
	}
}

func (p *page) drawCountdown(c screen.Canvas) {
	seconds := int((time.Second - 1 - p.view.Elapsed) / time.Second)
	c = c.Centre(c.W, 7)
	c.Middle(0, p.s.T("play.ready"), p.s.Theme.Muted)
	die := c.Below(2).Centre(11, 5).Box(screen.Heavy, p.s.Theme.Accent)
	die.Middle(1, strconv.Itoa(seconds), p.s.Theme.Title)
}
