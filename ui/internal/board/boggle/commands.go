package boggle

import (
	tea "charm.land/bubbletea/v2"

	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const endCommand, tabCommand, pageCommand = "boggle.finish", "boggle.list", "boggle.page"

func roundCommands() command.Table[round] {
	const line, keyOnly, spoken = command.HelpLine, command.ScreenOnly, command.LinesOnly
	playing, listed := (*round).playing, func(r *round) bool { return len(r.lists.tabs) > 0 }
	hunting := func(r *round) bool { return r.playing() && r.findingAll() }
	has := func(name string) func(*round) bool { return func(r *round) bool { return r.lists.find(name) >= 0 } }
	edit := func(change func(*round)) func(*round) tea.Cmd {
		return func(r *round) tea.Cmd { change(r); return nil }
	}
	browse := func(move func(l *lists, direction int)) func(*round, string) tea.Cmd {
		return func(r *round, key string) tea.Cmd { move(&r.lists, widget.Direction(key)); return nil }
	}
	return command.Table[round]{
		{ID: "boggle.submit", Keys: "enter space", Family: "enter", Label: "boggle-board.key.submit", In: line, When: playing, Run: (*round).submit},
		{ID: "boggle.rotate", Keys: "tab", Label: "boggle-board.key.rotate", In: line | keyOnly, When: func(r *round) bool { return !listed(r) },
			Run: edit(func(r *round) { r.tray.turns = (r.tray.turns + 1) % 4 })},
		{ID: "boggle.erase", Keys: "backspace", Family: "backspace", Label: "boggle-board.key.erase", When: playing,
			Run: edit(func(r *round) { r.entry.erase(r.tray.board) })},
		{ID: "boggle.clear", Keys: "ctrl+u delete ctrl+w alt+backspace ctrl+backspace down", Label: "boggle-board.key.clear", In: keyOnly, When: playing,
			Run: edit(func(r *round) { r.entry.set("") })},
		{ID: "boggle.recall", Keys: "up", Label: "boggle-board.key.recall", In: keyOnly, When: playing,
			Run: edit(func(r *round) { r.entry.set(r.entry.previous) })},
		{ID: endCommand, Keys: "ctrl+d", Label: "boggle-board.key.end", In: command.Side | command.PauseMenu, When: (*round).mayEnd, Run: (*round).end},
		{ID: tabCommand, Keys: "tab shift+tab", Family: "tab", Label: "boggle-board.key.list", In: line, When: listed,
			With: func(r *round, key string) tea.Cmd {
				r.lists.tab, r.lists.cursor = widget.Tab(key, r.lists.tab, len(r.lists.tabs)), 0
				return nil
			}},
		{ID: "boggle.word", Keys: "right left l h space", Family: "←→", Label: "boggle-board.key.browse", When: listed, With: browse((*lists).move)},
		{ID: "boggle.line", Keys: "down up j k", Family: "↑↓", Label: "key.scroll", When: listed, With: browse((*lists).moveByLines)},
		{ID: pageCommand, Keys: "pgdown pgup", Family: "pages", Label: "key.page", When: listed,
			With: browse(func(l *lists, direction int) { l.moveByLines(direction * linesAPage) })},
		{ID: "boggle.ends", Keys: "end home", Family: "home end", Label: "key.edges", When: listed,
			With: browse(func(l *lists, direction int) { l.move(direction * l.tabs[l.tab].count) })},
		{ID: "boggle.words", Keys: "w", Label: "boggle-board.key.words", In: command.Panel | keyOnly, Run: (*round).browse,
			When: func(r *round) bool { return listed(r) && !r.browsing }},
		{ID: "boggle.words", Keys: "ctrl+f", Label: "boggle-board.key.look-up", In: command.Side | keyOnly, Run: (*round).browse,
			When: func(r *round) bool { return hunting(r) && len(r.found) > 0 && r.view.Table == nil }},
		{ID: "boggle.drill", Keys: "d", Label: "boggle-board.key.drill", In: command.Panel, Run: (*round).drillHabit,
			When: func(r *round) bool {
				_, found := r.bestHabit()
				return found && len(r.view.Mine) > 0 && r.view.Table == nil
			}},
		{ID: "boggle.define", Label: "boggle-board.key.define", In: spoken, With: (*round).sayMeaning,
			When: func(r *round) bool { return hunting(r) || listed(r) }},
		{ID: "boggle.remaining", Label: "boggle-board.key.remaining", In: spoken, When: hunting, Run: (*round).sayRemaining},
		{ID: "boggle.coach", Label: "boggle-board.key.coach", In: spoken, When: has("coach"), Run: sayList("coach")},
		{ID: "boggle.party", Label: "boggle-board.key.rivals", In: spoken, Run: (*round).sayStandings,
			When: func(r *round) bool { return len(r.party) == 0 && len(r.standings()) > 0 }},
		{ID: "boggle.row", Label: "plain.key.row", In: spoken, With: (*round).sayRow},
		{ID: "boggle.column", Label: "plain.key.column", In: spoken, With: (*round).sayColumn},
		{ID: "boggle.found", Label: "boggle-board.key.found", In: spoken, Run: func(r *round) tea.Cmd { return r.sayTab(r.byLength("found", r.found)) }},
		{ID: "boggle.missed", Label: "boggle-board.key.missed", In: spoken, When: has("missed"), Run: sayList("missed")},
		{ID: "boggle.rare", Label: "boggle-board.key.rare", In: spoken, When: has("rare"), Run: sayList("rare")},
		{ID: "boggle.party", Label: "boggle-board.key.party", In: spoken, When: has("party"), Run: sayList("party")},
	}
}

func (r round) Commands() []command.Command { return roundCommands().Open(&r) }

func (r *round) end() tea.Cmd {
	if r.ending || r.env.Plain {
		return board.Play(boggle.End)
	}
	r.ending = true
	return widget.Say(r.env.T("boggle-board.end-sure"))
}

// browse opens the lists on a page of their own, which a small window needs.
func (r *round) browse() tea.Cmd {
	page := *r
	if page.browsing = true; !r.view.Over() {
		page.takeStock()
	}
	return screen.Push(frame.NewPage(r.env, page, screen.Title{Name: r.env.T("boggle.name"), Detail: r.env.Sentence(r.env.T("boggle-board.key.words"))}))
}

// Claims takes a word that is still to find, although it names a command.
func (r round) Claims(line string) bool {
	letters, _ := boggle.Fold(line)
	return r.playing() && !r.state.Has(letters) && r.word(letters).Path != nil
}
