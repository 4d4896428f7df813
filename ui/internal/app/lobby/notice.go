package lobby

import (
	"strings"

	"grille/ui/internal/screen"
)

// noticePage shows a host what the server printed, which the full screen hides.
type noticePage struct {
	s      *screen.Session
	text   string
	scroll screen.Scroll
}

func (p *noticePage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "enter" {
		p.s.Pop()
		return true
	}
	return p.scroll.Update(msg)
}

func (p *noticePage) Keys() screen.Keys {
	return screen.Keys{Main: append(p.scroll.Keys(p.s), p.s.Key("enter", "enter", "table.key.lobby"))}
}

func (p *noticePage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("lobby.invite"), "").Centre(78, c.H)
	var rows []screen.Row
	for line := range strings.SplitSeq(p.text, "\n") {
		style := s.Theme.Text
		if strings.HasPrefix(line, " ") {
			style = s.Theme.Title // what is indented is to be passed on
		}
		rows = append(rows, screen.TextRows(line, c.W-1, style)...)
	}
	p.scroll.Draw(s, c.Centre(c.W, len(rows)), rows)
}
