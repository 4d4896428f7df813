package app_test

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app"
	"grille/ui/internal/catalog"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen/screentest"
	"grille/ui/internal/store"
)

// addHistory gives a player n finished games of every kind, four a day up to the epoch.
func addHistory(player *store.Player, n int) {
	for i := range n {
		g := catalog.Games()[i%len(catalog.Games())]
		finished := screentest.Epoch.AddDate(0, 0, (i-n)/4)
		r := store.Result{
			Game: g.ID, Options: g.Defaults(nil), Mode: "usual", Finished: finished, Day: finished.Format(time.DateOnly),
			Elapsed: time.Duration(200+i*37%300) * time.Second, Score: 10 + i*7%40, Outcome: store.Finished,
		}
		if g.Daily == nil {
			r.Outcome = []store.Outcome{store.Won, store.Drawn, store.Lost}[i%3]
		} else {
			r.Tag = daily.DateOf(finished).Tag()
		}
		if i%5 == 0 {
			r.Assisted, r.Hints = true, []match.Hint{{Technique: "x-wing", Stage: 2}}
		}
		player.AddResult(r)
	}
}

func openMenu(t testing.TB, lang i18n.Lang) *screentest.Terminal {
	term := screentest.New(t, lang)
	term.Push(app.NewMenu(term.Session))
	return term
}

func TestEveryPageOfTheMenuFits(t *testing.T) {
	screentest.Everywhere(t, func(_ *testing.T, term *screentest.Terminal) {
		addHistory(term.Player, 400)
		term.Push(app.NewMenu(term.Session))
		for _, g := range catalog.Games() {
			term.Click(g.Name(term.Lang) + "       ")
			term.Press("? end esc")
			for range g.Options(g.Defaults(nil)) {
				term.Press("down right right right right right right left left left left left left")
			}
			term.Press("home enter")
			term.Skip(5 * time.Second)
			term.Press("? end esc")
			if !g.Typed {
				term.Press("p")
			} else {
				term.Press("esc")
			}
			term.Click(term.T("play.share"))
			term.Expect("grille open " + string(g.Letter) + "-")
			term.Home()
			term.Press("up")
		}
		term.Press(strings.Repeat("down ", 14) + "? esc")
		for label, keys := range map[string]string{
			"ui.menu.saves":    "x esc ? esc",
			"ui.menu.daily":    "left c esc pgup pgup pgup pgup pgup pgup pgup down down ? esc" + strings.Repeat(" left", 7),
			"ui.menu.stats":    "right right right right right ? esc",
			"ui.menu.open":     "a b enter",
			"ui.menu.settings": "down right right right right down right down right" + strings.Repeat(" down right right", 12),
		} {
			term.Click(term.T(label) + "       ")
			term.Press(keys)
			term.Resize(40, 12)
			term.Expect("80")
			term.Resize(80, 24)
			term.Home()
		}
	})
}

func TestContinueComesFirstAndGamesCanBeDeleted(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Press("enter enter N")
	term.Skip(65 * time.Second)
	term.Press("esc esc")
	term.Expect("▸ Continue")
	term.Press("enter")
	term.Expect("01:05")
	term.Press("u u")
	term.Expect("Nothing to undo")
	term.Press("esc")
	term.Click("Unfinished games")
	term.Press("x enter")
	if screen := term.Screen(); strings.Contains(screen, "Continue") {
		t.Errorf("the game is still there:\n%s", screen)
	}
}

func TestASmallWindowStopsTheClock(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Press("enter enter")
	term.Skip(7 * time.Second)
	term.Resize(40, 12)
	term.Expect("needs 80×23")
	term.Skip(time.Hour)
	term.Resize(80, 24)
	term.Expect("00:07")
}

func TestPastingACodePlaysIt(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Press("enter enter p")
	term.Click("Share this puzzle")
	_, code, _ := strings.Cut(term.Screen(), "grille open")
	code, _, _ = strings.Cut(code, "\n\n")
	shared := term.Player.Unfinished()[0].Puzzle

	friend := openMenu(t, i18n.French)
	friend.Send(tea.PasteMsg{Content: "Try this: grille open" + code})
	if saves := friend.Player.Unfinished(); len(saves) != 1 || string(saves[0].Puzzle) != string(shared) {
		t.Errorf("the friend sees:\n%s", friend.Screen())
	}
}

func TestADailyKeepsAStreakAndHintsLeadToDrills(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Click("Daily puzzles")
	term.Press("enter")
	term.Expect("2026-03-02 · Beginner")
	for !strings.Contains(term.Screen(), "Solved!") {
		term.Press("i")
	}
	term.Expect("Assisted")
	term.Press("c")
	term.Expect("□ a streak of 1 day")
	term.Press("esc enter")
	term.Expect("streak 1, best 1")
	term.Press("esc")
	term.Click("Statistics")
	term.Click("Hints")
	term.Click("Sudoku · Hidden single")
	if screen := term.Screen(); strings.Contains(screen, "Statistics") {
		t.Errorf("no drill opens:\n%s", screen)
	}
}

func BenchmarkStatisticsOfTenThousandGames(b *testing.B) {
	term := openMenu(b, i18n.English)
	addHistory(term.Player, 10_000)
	term.Store.Flush()
	for b.Loop() {
		term.Click("Statistics")
		term.Expect("10000 games")
		term.Pop()
	}
}

func TestStatisticsNameEachMonthAndKeepTheOrderOfTheLevels(t *testing.T) {
	term := openMenu(t, i18n.French)
	term.Skip(200 * 24 * time.Hour)
	for _, level := range []string{"hard", "hard", "easy"} {
		term.Player.AddResult(store.Result{Game: "sudoku", Mode: level, Options: match.Options{"size": "9", "level": level}, Outcome: store.Finished})
	}
	term.Click("Statistiques")
	term.Expect("juin")
	term.Expect("juil.")
	term.Press("right")
	if _, after, _ := strings.Cut(term.Screen(), "Facile"); !strings.Contains(after, "Difficile") {
		t.Errorf("out of order:\n%s", term.Screen())
	}
}

func TestTheCalendarShowsABegunDailyThenItsPoints(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Click("Daily puzzles")
	term.Press("down down enter esc")
	term.Click("Back to the menu")
	term.Expect("under way")
	term.Press("enter")
	term.Skip(5 * time.Second)
	term.Press("ctrl+d ctrl+d")
	term.Click("enter calendar")
	term.Expect("✓ 0 points")
}

func TestStatisticsNameAPackAndNotItsLatestPicture(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Player.AddResult(store.Result{
		Game: "nonogram", Mode: "5x5/pictures", Tag: "picture/cat", Outcome: store.Finished,
		Options: match.Options{"source": "pictures", "pack": "5x5", "picture": "cat", "number": "3"},
	})
	term.Click("Statistics")
	term.Press("right right")
	term.Expect("5×5 · Pictures")
}
