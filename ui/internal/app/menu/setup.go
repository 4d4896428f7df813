package menu

import (
	"grille/ui/internal/board"
	"grille/ui/internal/learn"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// remembered returns a game's form, with the options that the player last chose.
func remembered(env *screen.Env, g *board.Game) *option.Form {
	form := g.Form(env.Lang, nil)
	form.Remembered = env.Setting
	return g.Read(form)
}

// OptionItems returns a line for each choice that a form leaves to the menu.
func OptionItems(env *screen.Env, form *option.Form) []widget.Item {
	var items []widget.Item
	for _, field := range form.Fields {
		if field.Use == option.Everywhere && len(field.Values) > 1 {
			items = append(items, widget.FieldItem(env, field))
		}
	}
	return items
}

// NewSetup returns a game's own menu: its options, and its other pages.
func NewSetup(env *screen.Env, g *board.Game, progress board.Progress) screen.Page {
	title := func() screen.Title { return screen.Title{Name: g.Name(env.Lang), About: env.T(g.ID + ".rules")} }
	return widget.NewMenuPage(env, title, func() []widget.Item {
		form, deal := remembered(env, g), board.DealNew(g.ID, nil)
		items := append([]widget.Item{{Label: env.T("ui.play")}, {}}, OptionItems(env, form)...)
		for i := range items {
			if items[i].Label != "" {
				items[i].Choose, items[i].Action = deal, "key.play"
			}
		}
		items = append(items, widget.Item{})
		if g.Course != nil {
			items = append(items, widget.Item{
				Label: env.T("learn.menu"), About: env.T("learn.course.about"), Choose: screen.Open(func() screen.Page { return learn.NewCourse(env, g) }),
			})
		}
		for _, page := range g.Pages {
			if !page.Local || !env.Remote {
				items = append(items, widget.Item{Label: env.T(page.Label), Choose: screen.Open(func() screen.Page { return page.Open(env, progress) })})
				if env.Has(page.Label + ".about") {
					items[len(items)-1].About = env.T(page.Label + ".about")
				}
			}
		}
		about := g.Describe(env.Lang, form.Values()) + "\n" + env.T(g.ID+".about")
		for i := range items {
			if items[i].Preview = Sample(env, g, form); items[i].About == "" {
				items[i].About = about
			}
		}
		return items
	})
}
