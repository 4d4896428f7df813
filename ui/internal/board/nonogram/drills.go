package nonogram

import (
	"slices"
	"strconv"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
)

// drills lists the techniques that can be practised on one line.
type drills struct {
	s          *screen.Session
	launcher   board.Launcher
	techniques []nonogram.Technique
	list       screen.List
}

func newDrills(l board.Launcher) screen.Page {
	return &drills{s: l.Session(), launcher: l, techniques: drilled()}
}

func drilled() []nonogram.Technique {
	return slices.DeleteFunc(nonogram.Techniques(), func(t nonogram.Technique) bool { return !t.OneLine })
}

func (p *drills) items() []screen.Item {
	var items []screen.Item
	for _, t := range p.techniques {
		item := screen.Item{Label: words.Technique(p.s.Lang, t.Code), Choose: func() { p.s.Push(newDrill(p.launcher, t.Code)) }}
		if done := board.DrillsDone(p.s, id, t.Code); done > 0 {
			item.Value = "✓ " + strconv.Itoa(done)
		}
		items = append(items, item)
	}
	return items
}

func (p *drills) Update(msg screen.Msg) bool { return p.list.Update(msg, p.items()) }

func (p *drills) Keys() screen.Keys {
	return screen.Keys{Main: append(p.list.Keys(p.s, p.items()), p.s.BackKey())}
}

func (p *drills) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("nonogram.name"), s.T("nonogram.page.drills")).Centre(76, len(p.techniques)+2)
	p.list.Draw(s, c.Sub(0, 1, 34, c.H-1), p.items())
	t := p.techniques[p.list.Cursor]
	card := c.Sub(35, 0, c.W, c.H).Box(screen.Round, s.Theme.Faint)
	card = card.Sub(1, 0, card.W-2, card.H)
	card.Text(0, 0, words.Technique(s.Lang, t.Code), s.Theme.Title)
	card.Right(0, LevelOption.Word(s.Lang, string(t.Level)), s.Theme.Muted)
	card.Paragraph(2, s.T("nonogram-learn.about."+t.Code), s.Theme.Text)
}
