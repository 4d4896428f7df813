package play_test

import (
	"context"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

func overMenu(t *testing.T) *apptest.Terminal {
	term := apptest.New(t, i18n.English, catalog.Games()...)
	term.Open(menu.New(term.Env(), catalog.Games(), term.Player))
	return term
}

func begin(t *testing.T, id string) *apptest.Terminal {
	term := overMenu(t)
	term.Do(screen.Tell(board.Launch{Game: id, Seed: new(uint64(1))}))
	return term
}

func lacks(t *testing.T, term *apptest.Terminal, text string) {
	t.Helper()
	if screen := term.Screen(); strings.Contains(screen, text) {
		t.Errorf("%q shows on:\n%s", text, screen)
	}
}

func TestAHintThatIsInterruptedLeavesNoTrace(t *testing.T) {
	for _, cover := range []string{"?", "p"} {
		term := begin(t, "sudoku")
		term.Rush("i " + cover)
		term.Send(nil)
		term.Press("esc")
		lacks(t, term, "✕")
		if term.Player.Unfinished()[0].Assisted {
			t.Error("a hint that nobody saw counts")
		}
		term.Press("i")
		term.Expect("Hint 1/3")
	}
}

func TestAutoSolveSurvivesHelpAndASmallWindow(t *testing.T) {
	term := begin(t, "sudoku")
	term.Rush("S enter ?")
	term.Send(nil)
	term.Press("esc")
	term.Expect("Auto-solve, paused")
	term.Press("right right left")
	term.Resize(40, 12)
	term.Press("esc esc")
	term.Resize(80, 24)
	term.Expect("Auto-solve, paused")
	if save := term.Player.Unfinished()[0]; save.Cursor != 1 || !save.Assisted {
		t.Errorf("%d steps stand, assisted: %v", save.Cursor, save.Assisted)
	}
	term.Press("+ + space")
	term.Expect("Assisted: no record")
}

// slowDeal opens a sudoku that is not ready until release is called.
func slowDeal(t *testing.T) (term *apptest.Terminal, release func()) {
	term = overMenu(t)
	g, ready := catalog.Games().Find("sudoku"), make(chan struct{})
	term.Start(board.Prepare(g.ID, func(ctx context.Context) (board.Deal, error) {
		<-ready
		return g.DealWith(ctx, g.Form(i18n.English, nil), 1)
	}))
	term.Rush("`")
	return term, func() { close(ready) }
}

func TestKeysTypedAheadArriveWhole(t *testing.T) {
	term, release := slowDeal(t)
	term.Rush("N")
	term.Await("Preparing")
	term.Rush("N N")
	release()
	term.Expect("undo")
	if save := term.Player.Unfinished()[0]; save.Cursor != 3 {
		t.Errorf("%d moves of 3", save.Cursor)
	}
}

func TestHelpOpenedDuringADealDoesNotStayBehindTheGame(t *testing.T) {
	term, release := slowDeal(t)
	term.Await("Preparing")
	term.Rush("?")
	release()
	term.Expect("undo")
	term.Press("esc")
	term.Expect("Continue")
}

func TestTypingOnAfterTimeIsUpKeepsTheResult(t *testing.T) {
	term := begin(t, "boggle")
	term.Press("!")
	term.Skip(4 * time.Second)
	term.Send(tea.MouseMotionMsg{})
	lacks(t, term, "✕")
	term.Skip(time.Hour)
	for _, name := range strings.Fields("t r a i n enter q u i t e enter c a t enter") {
		term.Press(name)
		term.Skip(250 * time.Millisecond)
	}
	term.Expect("Time's up · 0 points")
	lacks(t, term, "record")
	term.Skip(time.Second)
	term.Press("enter")
	term.Expect("Get ready")
}

func TestTheMouseReachesEveryCommand(t *testing.T) {
	term := begin(t, "sudoku")
	term.Click("00:00")
	term.Click("Resume")
	term.Click("? help")
	term.Click("auto-solve")
	term.Expect("Are you sure?")
}

func TestAPuzzleWhoseAnswerWasSeenSetsNoRecord(t *testing.T) {
	for name, see := range map[string]func(*apptest.Terminal){
		"finished": func(term *apptest.Terminal) {
			term.Player.AddResult(store.Result{Game: "sudoku", Tag: "daily/2026-03-02"})
			term.Player.Discard(term.Player.Unfinished()[0])
		},
		"hinted, then deleted": func(term *apptest.Terminal) {
			term.Press("enter i esc esc")
			term.Player.Discard(term.Player.Unfinished()[0])
		},
	} {
		term := overMenu(t)
		term.Click("Daily puzzles")
		term.Press("enter esc")
		if term.Player.Unfinished()[0].Assisted {
			t.Error("the first try is assisted")
		}
		see(term)
		term.Press("enter")
		if !term.Player.Unfinished()[0].Assisted {
			t.Errorf("%s, it can set a record", name)
		}
	}
}

func TestThePaletteFindsACommandByName(t *testing.T) {
	term := begin(t, "morpion")
	term.Press(":")
	term.Type("rstrt")
	term.Press("enter")
	term.Expect("Are you sure?")
	term.Press("n ctrl+p")
	term.Type("zzz")
	term.Expect("No command has that name")
	term.Press("backspace backspace backspace backspace")
	lacks(t, term, "›")
}

func TestKeysArriveAsTerminalsSendThem(t *testing.T) {
	term := overMenu(t)
	term.Do(board.DealNew("morpion", match.Options{"opponent": "human"}))
	term.Press("3 3 ctrl+h 2 shift+backspace 1 shift+enter")
	term.Expect("X played r3c1")
	term.Press("U")
	term.Expect("X to play")
	term.Press("L enter")
	term.Expect("X played r3c2")
	term.Send(tea.KeyPressMsg{Code: 's', Text: "S", Mod: tea.ModCapsLock})
	term.Press("esc I")
	term.Expect("Hint 1/3")
}

func TestSuspendingAndHidingTheClock(t *testing.T) {
	term := begin(t, "morpion")
	term.Skip(7 * time.Second)
	term.Press(`ctrl+\`)
	term.Skip(time.Hour)
	term.Send(tea.ResumeMsg{})
	term.Expect("00:07")
	term.Press("p")
	term.Click("Show the clock")
	term.Press("esc")
	lacks(t, term, "00:07")
}

func TestAFinishShinesUntilAKey(t *testing.T) {
	term := overMenu(t)
	term.Do(tea.Batch(screen.Set("ui.animation", "on"), board.DealNew("morpion", match.Options{"opponent": "human"})))
	term.Type("11 21 12 22 13 ")
	shining := term.View().Content
	term.Press("x")
	if still := term.View().Content; still == shining || !strings.Contains(term.Screen(), "wins") {
		t.Errorf("nothing shone, or the key did more than skip it:\n%s", still)
	}
}
