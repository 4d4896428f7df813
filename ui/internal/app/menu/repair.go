package menu

import (
	"context"
	"strings"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// repairItem offers the remedy for a damaged database.
func repairItem(env *screen.Env, player Store) widget.Item {
	salvage := screen.Load("repair", func(context.Context) (store.Salvaged, error) { return player.Salvage() })
	return widget.Item{Label: env.T("ui.menu.repair"), About: env.T("ui.menu.repair.about"), Choose: salvage}
}

func repairedPage(env *screen.Env, done screen.Done[store.Salvaged]) screen.Page {
	return widget.NewTextPage(env, screen.Title{Name: env.T("ui.menu.repair")}, func(width int) string {
		if done.Err != nil {
			return widget.Fault(env, "store", done.Err).View(env, width)
		}
		return widget.Paragraph(env.Theme.Text, strings.Join(Repaired(env.Lang, done.Value), "\n\n"), width)
	})
}

// Repaired words what a repair has done.
func Repaired(l i18n.Lang, s store.Salvaged) []string {
	if s.Aside == "" {
		return []string{l.T("store.repair.sound")}
	}
	return []string{
		l.T("store.repair.done", "saves", l.N("store.repair.saves", s.Saves), "results", l.N("store.repair.results", s.Results)),
		l.T("store.repair.aside", "folder", i18n.Plain(s.Aside)),
	}
}
