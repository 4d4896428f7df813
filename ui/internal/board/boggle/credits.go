package boggle

import (
	"strings"

	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// credits shows where the word lists come from, and their licences.
type credits struct {
	s      *screen.Session
	scroll screen.Scroll
}

func openCredits(l board.Launcher) screen.Page { return &credits{s: l.Session()} }

func (p *credits) Update(msg screen.Msg) bool { return p.scroll.Update(msg) }

func (p *credits) Keys() screen.Keys {
	return screen.Keys{Main: append(p.scroll.Keys(p.s), p.s.BackKey())}
}

func (p *credits) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("boggle.name"), s.T("boggle.credits"))
	c = c.Centre(78, c.H).Sub(0, 1, 78, c.H-2)
	rows := screen.TextRows(s.T("boggle-board.credits")+"\n", c.W-1, s.Theme.Text)
	notice := strings.ReplaceAll(levels.WordListNotice(), "\t", " ")
	p.scroll.Draw(s, c, append(rows, screen.TextRows(notice, c.W-1, s.Theme.Muted)...))
}
