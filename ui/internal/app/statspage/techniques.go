package statspage

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/play"
	"grille/ui/internal/screen"
)

// techniques lists where hints are needed most, each leading to its drill.
type techniques struct {
	*page
	list screen.List
}

func (t *techniques) title() string              { return t.s.T("stats.hints") }
func (t *techniques) update(msg screen.Msg) bool { return t.list.Update(msg, t.items()) }

func (t *techniques) keys() []key.Binding {
	if len(t.items()) == 0 {
		return nil
	}
	return []key.Binding{t.s.Key("down up", "↑↓", "key.select"), t.s.Key("enter", "enter", "stats.key.drill")}
}

func (t *techniques) items() []screen.Item {
	const barWidth = 20
	s, most := t.s, 0
	var items []screen.Item
	for _, technique := range t.summary.Techniques {
		g := t.game(technique.Game)
		if g == nil || g.Drill == nil {
			continue
		}
		drill := g.Drill(play.NewLauncher(s, g), technique.Code)
		if drill == nil {
			continue
		}
		most = max(most, technique.Hints)
		length := max(technique.Hints*barWidth/most, 1)
		items = append(items, screen.Item{
			Label:  screen.Fit(g.Name(s.Lang)+" · "+g.Technique(s.Lang, technique.Code), 44),
			Value:  strings.Repeat("━", length) + strings.Repeat(" ", barWidth-length) + fmt.Sprintf("%5d", technique.Hints),
			Choose: func() { s.Push(drill) },
		})
	}
	return items
}

func (t *techniques) draw(c screen.Canvas) {
	items := t.items()
	if len(items) == 0 {
		t.drawNothing(c, t.s.T("stats.no-hints"))
		return
	}
	c.Text(2, 0, t.s.T("stats.hints.about"), t.s.Theme.Muted)
	t.list.Draw(t.s, c.Below(2), items)
}
