package boggle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
)

// tabs sorts the board's words. The first to show holds only common ones, and
// none holds an offensive word that no player entered.
func (r *round) tabs() []tab {
	var missed, rare []boggle.Word
	for _, w := range r.possible {
		switch {
		case r.state.Has(w.Letters):
		case w.Tier == boggle.Common:
			missed = append(missed, w)
		case w.Tier == boggle.Rare:
			rare = append(rare, w)
		}
	}
	tabs := []tab{r.byLength("missed", missed), r.byLength("found", r.found), r.byLength("rare", rare)}
	if _, found := r.bestHabit(); found {
		tabs = slices.Insert(tabs, 1, r.coachTab())
	}
	if len(r.party) > 0 {
		tabs = slices.Insert(tabs, 0, r.reveal())
	}
	return tabs
}

func longestFirst(words []boggle.Word) []boggle.Word {
	return slices.SortedFunc(slices.Values(words), func(a, b boggle.Word) int {
		return cmp.Or(len(b.Letters)-len(a.Letters), strings.Compare(a.Letters, b.Letters))
	})
}

func (r *round) byLength(name string, words []boggle.Word) tab {
	t, length := tab{name: name, count: len(words)}, 0
	for _, w := range longestFirst(words) {
		if len(w.Letters) != length {
			length = len(w.Letters)
			t.groups = append(t.groups, group{title: r.env.N("boggle.letters", length), note: r.env.N("play.points", w.Points())})
		}
		last := &t.groups[len(t.groups)-1]
		last.items = append(last.items, item{Word: w})
	}
	return t
}

// Card scores the round against what was possible.
func (r round) Card() board.Card {
	s, view := r.env, r.view
	title := s.T("boggle-board.over")
	if view.End.Reason == match.TimeUp {
		title = s.T("play.time-up")
	}
	if r.cleared(r.state) && r.state.Score() > 0 {
		title = s.T("boggle-board.cleared")
	}
	card := board.Card{Title: title + " · " + s.N("play.points", r.state.Score())}
	if len(r.party) > 0 {
		card = r.partyCard()
	}
	if r.words == nil || len(view.Mine) == 0 {
		return card
	}
	if r.findingAll() {
		card.Lines = append(card.Lines, s.T("boggle-board.rank", "rank", rankName(s, r.progress.Rank)))
	}
	foundCommon, foundAll := totals(r.found)
	common, all := totals(r.possible)
	if card.Lines = append(card.Lines, r.against("common", foundCommon, common)); len(r.party) == 0 {
		card.Lines = append(card.Lines, r.against("all", foundAll, all))
	}
	if lesson, found := r.bestHabit(); found {
		card.Lines = append(card.Lines, s.T("boggle-board.habit", "habit", technique(s.Lang, string(lesson.Habit)), "points", strconv.Itoa(lesson.Points)))
	}
	if s.Plain {
		card.Lines = append(card.Lines, s.T("boggle-board.afterwards"))
	}
	return card
}

func (r *round) against(name string, found, possible total) string {
	return r.env.T("boggle-board.against."+name,
		"words", strconv.Itoa(found.words)+"/"+strconv.Itoa(possible.words),
		"points", strconv.Itoa(found.points)+"/"+strconv.Itoa(possible.points))
}
