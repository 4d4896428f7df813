package nonogram_test

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	engine "grille/game/nonogram"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

var games = board.Games{nonogram.Game}

// A table is a terminal with a puzzle in play.
type table struct {
	*apptest.Terminal
	t *testing.T
}

func puzzleOf(t testing.TB, rows ...string) *engine.Puzzle {
	t.Helper()
	picture, err := engine.ParsePicture(rows...)
	if err != nil {
		t.Fatal(err)
	}
	return picture.Puzzle()
}

func sit(t *testing.T, p *engine.Puzzle) table {
	t.Helper()
	term := apptest.New(t, i18n.English, games...)
	start(term, p)
	return table{term, t}
}

// saved returns the game as it would be resumed.
func (b table) saved() match.View {
	b.t.Helper()
	record, _, err := b.Player.Resume(b.Player.Unfinished()[0])
	if err != nil {
		b.t.Fatal(err)
	}
	view, err := match.Replay(nonogram.Game.Rules, record)
	if err != nil {
		b.t.Fatal(err)
	}
	return view
}

// has checks the first rows of the grid, and how many undos they took.
func (b table) has(undos int, want ...string) {
	b.t.Helper()
	view := b.saved()
	for row, cells := range want {
		got := make([]byte, len(cells))
		for col := range got {
			got[col] = ".#x+o"[view.State.(*engine.State).Mark(game.Cell{Row: row, Col: col})]
		}
		if string(got) != cells || view.Cursor != undos {
			b.t.Fatalf("row %d is %s after %d entries, want %s after %d", row+1, got, view.Cursor, cells, undos)
		}
	}
}

// drag presses on the cursor's cell, moves by some characters in turn, and lets go.
func (b table) drag(button tea.MouseButton, path ...[2]int) {
	b.t.Helper()
	before, _, _ := strings.Cut(b.Screen(), "[")
	x, y := lipgloss.Width(before[strings.LastIndexByte(before, '\n')+1:])+1, strings.Count(before, "\n")
	mouse := tea.Mouse{X: x, Y: y, Button: button}
	b.Send(tea.MouseClickMsg(mouse))
	for _, to := range path {
		mouse.X, mouse.Y = x+to[0], y+to[1]
		b.Send(tea.MouseMotionMsg(mouse))
	}
	b.Send(tea.MouseReleaseMsg(mouse))
}

func stairs(t testing.TB, size int) *engine.Puzzle {
	picture, err := engine.NewPicture(size, size, func(row, col int) bool { return col <= row+2 })
	if err != nil {
		t.Fatal(err)
	}
	return picture.Puzzle()
}

func TestKeysFillCrossAndErase(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.Press("space right x right space space right enter backspace right x space")
	b.has(8, "#x..#.")
}

func TestADragLocksToItsLineSkipsNoCellAndIsOneUndo(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.drag(tea.MouseLeft, [2]int{3, 0}, [2]int{18, 3})
	b.has(1, "#######...", "..........")
	b.Press("home")
	b.drag(tea.MouseLeft, [2]int{6, 0})
	b.has(2, "...####...")
	b.Press("home")
	b.drag(tea.MouseRight, [2]int{25, 0}, [2]int{21, 0})
	b.has(3, "xxx####x..")
	b.Press("end")
	b.drag(tea.MouseLeft, [2]int{0, 2})
	b.has(4, "xxx####x.#", ".........#", ".........#", "..........")
}

func TestPaintingByKeyboard(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.Press("space shift+right L L")
	b.Expect("Length 4")
	b.Press("H")
	b.has(1, "###.")
	b.Press("J")
	b.has(2, "###.", "..#.")
	b.Press("right x L L")
	b.has(3, "###.", "..#xxx.")
}

func TestFinishedLinesAreCrossedOnRequest(t *testing.T) {
	b := sit(t, puzzleOf(t, "##...", "#####", "#####"))
	b.Do(screen.Set("nonogram.cross", "on"))
	b.Press("space L")
	b.has(1, "##xxx")
	b.Press("L")
	b.has(1, "###..")
}

func TestTentativeMarksAreKeptOrDropped(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.Press("n space L right x")
	b.has(2, "++o.")
	b.Press("A right n space")
	b.has(4, "##x+")
	b.Press("D")
	b.has(5, "##x.")
	b.Press("D")
	b.Expect("no pencil mark")
}

func TestAnImpossibleLineIsFlaggedOnRequest(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.Press("space L L L")
	b.Expect("✕ Row 1")
	if b.Do(screen.Set("nonogram.flag", "off")); strings.Contains(b.Screen(), "✕ Row 1") {
		t.Error("still flagged")
	}
}

func TestAStrokeStopsAtTheWin(t *testing.T) {
	b := sit(t, puzzleOf(t, "###......."))
	b.Press("space L L L")
	b.Expect("Solved!")
	b.Press("r")
	b.Expect("███")
}

func TestALargeGridScrollsUnderItsClues(t *testing.T) {
	picture, _ := engine.NewPicture(100, 100, func(row, col int) bool { return (row+col)%2 == 0 || row == 99 || col == 99 })
	b := sit(t, picture.Puzzle())
	clue := strings.Repeat("1 ", 49) + "2"
	var side []string
	x, _ := b.Find("Column 1")
	for line := range strings.Lines(b.Screen()) {
		if cells := []rune(line); len(cells) > x {
			side = append(side, strings.Fields(string(cells[x:]))...)
		}
	}
	if !strings.Contains(strings.Join(side, " "), "Row 1: "+clue+" Column 1: "+clue) || !strings.Contains(b.Screen(), "› │") {
		t.Errorf("the cursor's clues are cut, or the pinned ones unmarked:\n%s", b.Screen())
	}
	b.Press("end pgdown space")
	b.Expect("Column 100: 100")
	if b.saved().State.(*engine.State).Mark(game.Cell{Row: 99, Col: 99}) != engine.Filled {
		t.Error("the last cell is not filled")
	}
}

func TestColumnCluesNeverTouch(t *testing.T) {
	b := sit(t, stairs(t, 15))
	b.Expect("15 15 15 14 13")
}
