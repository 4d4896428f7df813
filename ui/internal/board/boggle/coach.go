package boggle

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

// bestHabit returns the one that would have been worth the most points.
func (r *round) bestHabit() (lesson boggle.Lesson, found bool) {
	if len(r.lessons) == 0 || r.lessons[0].Habit == boggle.NoHabit {
		return lesson, false
	}
	return r.lessons[0], true
}

// coachTab groups the missed words by what would have found them.
func (r *round) coachTab() tab {
	t := tab{name: "coach"}
	for _, lesson := range r.lessons {
		if lesson.Habit == boggle.NoHabit {
			continue
		}
		code := string(lesson.Habit)
		g := group{title: technique(r.env.Lang, code), note: r.env.N("play.points", lesson.Points), tip: r.env.T("boggle-learn." + code + ".tip")}
		for _, lead := range lesson.Leads {
			g.items = append(g.items, item{Word: lead.Word, from: r.label(r.word(lead.From))})
		}
		t.groups, t.count = append(t.groups, g), t.count+len(g.items)
	}
	return t
}

func (r *round) drillHabit() tea.Cmd {
	return screen.Tell(board.Study{Game: ID, Topic: string(r.lessons[0].Habit)})
}

// lookBack stops a review at each habit's best word, just after the found one that leads to it.
func lookBack(ctx context.Context, v match.View, l i18n.Lang) (analysis board.Analysis, err error) {
	state := v.State.(*boggle.State)
	solved, err := solve(ctx, state, true)
	for _, lesson := range state.Review(solved.possible) {
		if lesson.Habit == boggle.NoHabit {
			continue
		}
		lead, code := lesson.Leads[0], string(lesson.Habit)
		remark := board.Remark{Cursor: v.Cursor}
		if lead.From != "" {
			remark.Cursor = slices.IndexFunc(v.History, func(s game.State) bool { return s.(*boggle.State).Has(lead.From) })
		}
		remark.Technique, remark.Title = code, technique(l, code)
		remark.Why = solved.explain(l, lesson.Habit, lead) + " " + l.T("boggle-learn."+code+".tip")
		remark.Light = func(board.Stage, int) tea.Msg { return light{path: lead.Word.Path, tone: hinted} }
		analysis.Mistakes = append(analysis.Mistakes, remark)
	}
	return analysis, err
}

// explain words how a habit finds a word.
func (s solution) explain(l i18n.Lang, habit boggle.Habit, lead boggle.Lead) string {
	return l.T("boggle-learn."+string(habit)+".lead", "from", label(s.word(lead.From), false), "word", label(lead.Word, false))
}

// The missed words that are kept from one round, and in all, and the longest that is worth a drill.
const missedARound, mostMissed, longestMissed = 4, 40, 7

func missedSetting(language boggle.Language) string { return ID + ".missed." + string(language) }

// missedWords returns the letters of the common words that the player should meet again, the latest first.
func missedWords(settings option.Settings, language boggle.Language) []string {
	return strings.Fields(settings.Setting(missedSetting(language)))
}

// keepMissed stores some more missed words, and forgets those that have now been found.
func (r *round) keepMissed(more []string) tea.Cmd {
	language := r.state.Rules().Language
	kept := slices.DeleteFunc(missedWords(r.env, language), func(letters string) bool { return r.state.Has(letters) || slices.Contains(more, letters) })
	kept = append(more, kept...)
	return screen.Set(missedSetting(language), strings.Join(kept[:min(len(kept), mostMissed)], " "))
}

// rememberMissed keeps the best words of a round that was tried in earnest.
func (r *round) rememberMissed() tea.Cmd {
	if len(r.found) == 0 {
		return nil
	}
	var missed []string
	for _, w := range r.possible {
		if w.Tier == boggle.Common && len(w.Letters) <= longestMissed && !r.state.Has(w.Letters) && len(missed) < missedARound {
			missed = append(missed, w.Letters)
		}
	}
	return r.keepMissed(missed)
}
