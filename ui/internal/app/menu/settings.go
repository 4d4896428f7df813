package menu

import (
	"cmp"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// NewSettings returns the page that changes the interface and each game's
// assists. The page itself, and the sample beside it, show a change at once.
func NewSettings(env *screen.Env, games board.Games) screen.Page {
	return widget.NewMenuPage(env, func() screen.Title { return screen.Title{Name: env.T("ui.menu.settings")} }, func() []widget.Item {
		var items []widget.Item
		add := func(settings []option.Setting, preview func(width, height int) string) {
			for _, setting := range settings {
				item := widget.FieldItem(env, setting.Field(env))
				item.Preview = preview
				items = append(items, item)
			}
		}
		add(screen.Settings(), func(width, height int) string { return cmp.Or(mosaic(env, games)(width, height), themeSample(env)) })
		if !env.Plain {
			items = append(items, widget.Item{
				Label: env.T("ui.keys"), About: env.T("ui.keys.about"), Choose: screen.Open(func() screen.Page { return newKeys(env, games) }),
			})
		}
		for _, g := range games {
			if len(g.Settings) > 0 {
				items = append(items, widget.Item{}, widget.Item{Label: g.Name(env.Lang)})
				add(g.Settings, usual(env, g))
			}
		}
		return items
	})
}

func themeSample(env *screen.Env) string {
	t := env.Theme.Sheet()
	var lines []string
	for _, sample := range []struct {
		glyph, label string
		style        theme.Style
	}{
		{"5", "given", t.Strong}, {"3", "entry", t.Accent}, {"²", "note", t.Muted}, {"7", "mistake", t.Bad.Plus(theme.Underline)},
		{"4", "cursor", t.Accent.With(t.Cursor)}, {"9", "proof", t.Proof}, {"8", "answer", t.Gain},
	} {
		lines = append(lines, t.Paper.With(sample.style).Cell(" "+sample.glyph+" ")+" "+env.Theme.Muted.Render(env.T("ui.sample."+sample.label)))
	}
	return lipgloss.JoinVertical(lipgloss.Left, lines...)
}
