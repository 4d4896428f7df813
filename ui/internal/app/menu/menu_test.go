package menu_test

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/chat"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// addHistory gives a player n finished games of every kind, four a day up to the epoch.
func addHistory(player *store.Player, n int) {
	for i := range n {
		g := catalog.Games()[i%len(catalog.Games())]
		finished := apptest.Epoch.AddDate(0, 0, (i-n)/4)
		r := store.Result{
			Game: g.ID, Options: g.Read(g.Form(i18n.English, nil)).Values(), Mode: "usual", Finished: finished, Day: finished.Format(time.DateOnly),
			Elapsed: time.Duration(200+i*37%300) * time.Second, Score: 10 + i*7%40, Outcome: store.Finished,
		}
		if g.Duel {
			r.Outcome = []store.Outcome{store.Won, store.Drawn, store.Lost}[i%3]
		} else {
			r.Tag = daily.SeriesOf(board.Games{g})[0].Tag(daily.DateOf(finished))
		}
		if i%5 == 0 {
			r.Assisted, r.Hints = true, []match.Hint{{Technique: "x-wing", Stage: 2}}
		}
		player.AddResult(r)
	}
}

func openMenu(t testing.TB, lang i18n.Lang) *apptest.Terminal {
	term := apptest.New(t, lang, catalog.Games()...)
	term.Open(menu.New(term.Env(), catalog.Games(), term.Player))
	return term
}

func TestEveryPageOfTheMenuFits(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(_ *testing.T, term *apptest.Terminal) {
		addHistory(term.Player, 400)
		term.Open(menu.New(term.Env(), catalog.Games(), term.Player))
		for _, g := range catalog.Games() {
			term.Choose(g.Name(term.Lang) + "       ")
			term.Press("? end esc")
			for _, field := range g.Read(g.Form(term.Lang, nil)).Fields {
				if field.Use == option.Everywhere {
					term.Press("down" + strings.Repeat(" right", len(field.Values)))
				}
			}
			term.Press("home enter")
			term.Skip(5 * time.Second)
			term.Press("? end esc ctrl+p")
			term.Type("pause")
			term.Press("enter")
			term.Click(term.Sentence(term.T("play.share")))
			term.Expect("grille open " + string(g.Letter) + "-")
			term.Do(screen.Home)
		}
		term.Press(strings.Repeat("down ", 16) + "? esc")
		for label, keys := range map[string]string{
			"ui.menu.saves":    "down down down x esc ? esc",
			"ui.menu.daily":    "left c esc pgup pgup pgup pgup pgup pgup pgup down down ? esc" + strings.Repeat(" left", 7),
			"ui.menu.history":  "down enter right right x esc end ? esc",
			"ui.menu.stats":    "end right end right right right right ? esc",
			"learn.menu":       "enter" + strings.Repeat(" down", 80) + " esc down enter end esc down enter end esc down enter end",
			"ui.menu.open":     "a b enter",
			"ui.menu.settings": "down" + strings.Repeat(" right", 5) + strings.Repeat(" down right right right right right right", 6) + " esc" + strings.Repeat(" down right right right", 16),
		} {
			term.Choose(term.T(label) + "       ")
			term.Press(keys)
			term.Do(screen.Home)
		}
	})
}

func TestEveryCommandFitsTheListOfKeys(t *testing.T) {
	apptest.Everywhere(t, catalog.Games(), func(_ *testing.T, term *apptest.Terminal) {
		term.Open(menu.NewSettings(term.Env(), catalog.Games()))
		term.Choose(term.T("ui.keys") + "   ")
		term.Choose(term.T("ui.keys.table"))
		term.Press("end")
		term.Expect(term.Sentence(term.T(chat.AllCommands()[0].Label)))
	})
}

func TestThePaletteFindsAMenusItemsAndNothingInsideAWord(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Type(":end")
	term.Expect("No command has that name")
	term.Press("esc")
	term.Type(":sett")
	term.Press("enter")
	term.Type(":anim")
	term.Press("enter")
	term.Expect("▸ Animation")
}

func TestTheFirstMenuIsLaidOutForItsWindow(t *testing.T) {
	term := apptest.New(t, i18n.English, catalog.Games()...)
	term.Resize(160, 45)
	term.Open(menu.New(term.Env(), catalog.Games(), term.Player))
	x, y := term.Find("Settings")
	term.ClickAt(x+50, y)
	term.Expect("Animation")
}

func TestAKeyIsReboundUnlessItClashes(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Click("Settings")
	term.Click("Keys")
	term.Click("Undo")
	term.Press("i")
	term.Expect(`i is already the key of "hint"`)
	term.Press("enter n")
	term.Expect("n is already the key of")
	term.Press("enter ß")
	term.Expect("ß ctrl+z")

	term.Do(board.DealNew("morpion", match.Options{"opponent": "human"}))
	term.Expect("ß undo")
	term.Press("space u")
	term.Expect("O to play")
	term.Press("ß")
	term.Expect("X to play")
	term.Press("esc x")
	term.Expect("u ctrl+z")
}

func TestHistoryReplaysAndDeletes(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Player.AddResult(store.Result{Game: "sudoku", Day: "2026-01-05", Finished: apptest.Epoch.AddDate(0, -2, 0), Outcome: store.Finished})
	term.Do(board.DealNew("morpion", match.Options{"opponent": "human"}))
	term.Type("11 21 12 22 13 ")
	term.Press("esc")
	term.Click("History")
	term.Expect("Monday 2 March 2026")
	term.Press("down enter")
	term.Expect("before grille kept the moves")
	term.Press("up enter home right")
	term.Expect("Move 1 of 5")
	term.Press("enter")
	term.Expect("O to play")
	term.Press("esc esc right")
	if shown := term.Screen(); strings.Contains(shown, "Morpion ·") {
		t.Errorf("the sudokus are not alone:\n%s", shown)
	}
	term.Press("left x enter")
	if left, _ := term.Player.History(); len(left) != 1 || left[0].Game != "sudoku" {
		t.Errorf("%+v are left", left)
	}
}

func TestContinueShowsThePlayersOwnGame(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Do(board.DealNew("morpion", match.Options{"board": "9x9", "opponent": "human"}))
	term.Type("11 12 13 ")
	term.Press("esc")
	if shown := term.Screen(); strings.Count(shown, "●") != 3 {
		t.Errorf("the preview has not three stones:\n%s", shown)
	}
}

func TestTheCalendarFollowsMidnight(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Skip(12*time.Hour - 50*time.Millisecond)
	term.Click("Daily puzzles")
	term.Expect("Monday 2 March")
	term.Skip(time.Second)
	term.Expect("Tuesday 3 March")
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
	term.Expect("needs 40×20")
	term.Skip(time.Hour)
	term.Resize(80, 24)
	term.Expect("00:07")
}

func TestPastingACodePlaysIt(t *testing.T) {
	term := openMenu(t, i18n.English)
	term.Press("enter enter p")
	term.Click("Share this puzzle")
	_, code, _ := strings.Cut(term.Screen(), "grille open")
	code = code[:strings.LastIndexByte(code, '\n')] // less the help line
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
	term.Expect("2026-03-02 · 9×9 · Beginner")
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
		term.Press("esc")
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
	term.Click("Menu")
	term.Expect("under way")
	term.Press("enter")
	term.Skip(5 * time.Second)
	term.Press("tab ctrl+d ctrl+d")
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
	if shown := term.Screen(); !strings.Contains(shown, "5×5  ") {
		t.Errorf("the pack is not named alone:\n%s", shown)
	}
}
