package sudoku

import (
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/screen"
)

// A topic is a line of a list of techniques: a heading if it has no technique.
type topic struct{ label, value, technique, remark string }

// topicsPage lists techniques, each leading to its lesson and its drills.
type topicsPage struct {
	l      board.Launcher
	s      *screen.Session
	title  string
	topics func() []topic
	list   screen.List
}

func newLearnPage(l board.Launcher) screen.Page {
	s := l.Session()
	return &topicsPage{l: l, s: s, title: "sudoku.page.learn", topics: func() (topics []topic) {
		var level sudoku.Level
		for _, t := range sudoku.Techniques() {
			if t.Level != level {
				level = t.Level
				topics = append(topics, topic{}, topic{label: levelName(s.Lang, level)})
			}
			line := topic{label: explain.Name(s.Lang, t.Code), technique: t.Code}
			if done := board.DrillsDone(s, id, t.Code); done > 0 {
				line.value, line.remark = "✓ "+strconv.Itoa(done), s.N("sudoku-learn.done", done)
			}
			topics = append(topics, line)
		}
		return topics[1:]
	}}
}

func (p *topicsPage) items(topics []topic) []screen.Item {
	items := make([]screen.Item, len(topics))
	for i, t := range topics {
		items[i] = screen.Item{Label: t.label, Value: t.value}
		if t.technique != "" {
			items[i].Choose = func() { p.s.Push(newLessonPage(p.l, t.technique)) }
		}
	}
	return items
}

func (p *topicsPage) Update(msg screen.Msg) bool {
	topics := p.topics()
	if p.list.Update(msg, p.items(topics)) {
		return true
	}
	if screen.KeyName(msg) != "d" {
		return false
	}
	p.s.Push(newDrillPage(p.l, topics[p.list.Cursor].technique))
	return true
}

func (p *topicsPage) ways() []key.Binding {
	return []key.Binding{p.s.Key("enter", "enter", "sudoku-learn.key.lesson"), p.s.Key("d", "d", "sudoku-learn.key.drill")}
}

func (p *topicsPage) Keys() screen.Keys {
	return screen.Keys{Main: append(append([]key.Binding{p.s.Key("down up", "↑↓", "key.select")}, p.ways()...), p.s.BackKey())}
}

func (p *topicsPage) Draw(c screen.Canvas) {
	s, topics := p.s, p.topics()
	c = s.Heading(c, s.T("sudoku.name"), s.T(p.title)).Below(1)
	c = c.Centre(78, min(c.H, max(len(topics), 21)))
	p.list.Draw(s, c.Sub(0, 0, 39, c.H-1), p.items(topics))

	chosen := topics[p.list.Cursor]
	card := c.Sub(40, 0, 38, 20).Box(screen.Round, s.Theme.Faint)
	card = card.Sub(1, 0, card.W-2, card.H)
	card.Text(0, 0, explain.Name(s.Lang, chosen.technique), s.Theme.Title)
	y := card.Paragraph(2, explain.Lesson(s.Lang, chosen.technique), s.Theme.Text)
	card.Paragraph(y+1, chosen.remark, s.Theme.Accent)
	x := 0
	for _, way := range p.ways() {
		x = s.DrawKey(card, x, card.H-1, way) + 3
	}
}
