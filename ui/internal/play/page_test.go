package play_test

import (
	"context"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/play"
	"grille/ui/internal/screen/screentest"
	"grille/ui/internal/store"
)

func overMenu(t *testing.T, id string) (*screentest.Terminal, play.Launcher) {
	term := screentest.New(t, i18n.English)
	term.Push(app.NewMenu(term.Session))
	return term, play.NewLauncher(term.Session, catalog.Find(id))
}

func begin(t *testing.T, id string) *screentest.Terminal {
	term, launcher := overMenu(t, id)
	launcher.DealSeeded(nil, 1)
	term.Send(nil)
	return term
}

func lacks(t *testing.T, term *screentest.Terminal, text string) {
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
		term.Pop()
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
func slowDeal(t *testing.T) (term *screentest.Terminal, release func()) {
	term, launcher := overMenu(t, "sudoku")
	g, ready := catalog.Find("sudoku"), make(chan struct{})
	launcher.Prepare(func(ctx context.Context) (board.Deal, error) {
		<-ready
		return g.Deal(ctx, board.Request{Options: g.Defaults(nil), Seed: 1})
	})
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
	term.Click("? all keys")
	term.Click("auto-solve")
	term.Expect("Are you sure?")
}

func TestAPuzzleWhoseAnswerWasSeenSetsNoRecord(t *testing.T) {
	for name, see := range map[string]func(*screentest.Terminal){
		"finished": func(term *screentest.Terminal) {
			term.Player.AddResult(store.Result{Game: "sudoku", Tag: "daily/2026-03-02"})
			term.Player.Discard(term.Player.Unfinished()[0])
		},
		"hinted, then deleted": func(term *screentest.Terminal) {
			term.Press("enter i esc esc")
			term.Player.Discard(term.Player.Unfinished()[0])
		},
	} {
		term, _ := overMenu(t, "sudoku")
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
