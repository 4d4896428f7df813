package menu

import (
	"slices"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/learn"
	"grille/ui/internal/match"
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

// Sample returns the preview of a game that has not begun, with the options of a form that was read.
func Sample(env *screen.Env, g *board.Game, form *option.Form) func(width, height int) string {
	return Preview(env, g, form.Values(), nil)
}

// usual is the preview of the options that the player last chose. It reads them only if it is drawn.
func usual(env *screen.Env, g *board.Game) func(width, height int) string {
	return func(width, height int) string { return Sample(env, g, remembered(env, g))(width, height) }
}

// mosaic returns a preview of all the games, two by two, for a window that is large enough.
func mosaic(env *screen.Env, games board.Games) func(width, height int) string {
	return func(width, height int) string {
		const leastWidth, leastHeight = 30, 13
		width, height = width/2, height/((len(games)+1)/2)
		if width < leastWidth || height < leastHeight {
			return ""
		}
		var rows []string
		for pair := range slices.Chunk(games, 2) {
			var tiles []string
			for _, g := range pair {
				tiles = append(tiles, lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, Preview(env, g, nil, nil)(width-2, height-1)))
			}
			rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, tiles...))
		}
		return lipgloss.JoinVertical(lipgloss.Left, rows...)
	}
}

// Preview returns the preview of a position.
func Preview(env *screen.Env, g *board.Game, options match.Options, position game.State) func(width, height int) string {
	return func(width, height int) string {
		return g.Preview(env, g.Form(env.Lang, options), position, board.Size{Width: width, Height: height})
	}
}

// positionOf returns where a record stands, or nil if it cannot be replayed.
func positionOf(g *board.Game, record match.Record) game.State {
	view, err := match.Replay(g.Rules, record)
	if err != nil {
		return nil
	}
	return view.State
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
