package editor_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game/nonogram"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/board/nonogram/editor"
	"grille/ui/internal/i18n"
)

var games = board.Games{gameboard.Game}

// edit opens the editor on a file, or as the menu does if there is none.
func edit(t *testing.T, term *apptest.Terminal, path string) {
	t.Helper()
	if term.Page() == nil {
		term.Open(menu.NewSetup(term.Env(), gameboard.Game, term.Player))
	}
	page := editor.Resume(term.Env(), term.Player, gameboard.PlayOwn)
	if path != "" {
		doc, err := editor.Load(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		page = editor.New(term.Env(), term.Player, gameboard.PlayOwn, doc)
	}
	term.Open(page)
}

func reopen(t *testing.T, term *apptest.Terminal, path string) {
	t.Helper()
	term.Press("esc")
	edit(t, term, path)
}

func answer(term *apptest.Terminal, key, text string) {
	term.Press(key + " ctrl+u")
	term.Send(tea.PasteMsg{Content: text})
	if term.Press("enter"); strings.Contains(term.Screen(), term.T("nonogram-editor.key.ok")) {
		term.Expect("✕")
		term.Press("esc")
	}
}

func fileWith(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func expectPicture(t *testing.T, path, want string) {
	t.Helper()
	content, _ := os.ReadFile(path)
	if puzzle, err := nonogram.Read(strings.NewReader(string(content))); err != nil || puzzle.Goal() == nil || puzzle.Goal().String() != want {
		t.Fatalf("%v: the file holds\n%s\nwant\n%s", err, content, want)
	}
}

func TestEveryScreen(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		edit(t, term, "")
		term.Press("p u space down right space")
		term.Expect(term.T("nonogram-editor.multiple"))
		term.Press("m")
		term.Expect(term.T("nonogram-editor.unique"))
		term.Press("m d right d ? esc n esc v")
		answer(term, "t", strings.Repeat("A long title ", 30))
		for _, size := range []string{"big", "201", "200x200", "1x1"} {
			answer(term, "r", size)
			term.Press("end pgdown")
		}
		term.Press("enter")
		answer(term, "o", filepath.Join(t.TempDir(), strings.Repeat("missing", 20)))
		answer(term, "o", fileWith(t, "words", "no puzzle"))
		answer(term, "s", fileWith(t, strings.Repeat("taken", 20)+".non", "notes"))
		term.Press("enter")
		answer(term, "o", fileWith(t, "chequers", strings.Repeat(strings.Repeat("#.", 30)+"\n"+strings.Repeat(".#", 30)+"\n", 20)))
		term.Expect("▒")
	})
}

func TestAmbiguousCellsShowAsTheyAreDrawn(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	edit(t, term, "")
	term.Press("space down right space right right")
	term.Expect("leave 4 cells")
	term.Expect("│▒▒  ?  ·  ·")
	term.Expect("│ ? ▒▒  · [·]")
	term.Press("home space")
	term.Expect("One solution")
	term.Press("u")
	term.Expect("Several solutions")
}

func TestStrokes(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	path := fileWith(t, "strokes.non", readBack(t, strings.Repeat("...............\n", 15)))
	edit(t, term, path)
	answer(term, "r", "15x12")
	before, _, _ := strings.Cut(term.Screen(), "[·]")
	left, top := lipgloss.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
	drag := func(button tea.MouseButton, row, col, toRow, toCol int) {
		term.Send(tea.MouseClickMsg{X: left + 3*col, Y: top + row, Button: button})
		term.Send(tea.MouseMotionMsg{X: left + 3*toCol, Y: top + toRow, Button: button})
		term.Send(tea.MouseReleaseMsg{Button: button})
	}
	drag(tea.MouseLeft, 0, 0, 0, 99) // skips no cell, and stops at the edge
	drag(tea.MouseRight, 0, 5, 0, 14)
	drag(tea.MouseLeft, 3, 0, 3, 9)
	term.Press("u") // the whole drag
	term.Press("home d left down d right shift+right shift+up")
	answer(term, "r", "5x5")
	term.Press("s")
	expectPicture(t, path, "#####\n.....\n.....\n#.#..\n###..")
}

func readBack(t *testing.T, picture string) string {
	puzzle, err := nonogram.Read(strings.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Non()
}

func TestADrawingIsNeverLost(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	edit(t, term, "")
	answer(term, "r", "3x1")
	term.Press("space")
	path := fileWith(t, "mine.non", readBack(t, "##\n#.\n"))
	answer(term, "o", path)
	term.Press("space")

	reopen(t, term, "")
	term.Expect("2×2 · mine.non · draft")
	reopen(t, term, path)
	term.Expect("Your draft is back")
	term.Press("s")
	expectPicture(t, path, ".#\n#.") // ambiguous, and still kept as drawn

	term.Press("n")
	term.Expect("3×1 · untitled · draft")
	answer(term, "s", filepath.Join(path, "not a folder"))
	term.Press("enter")
	term.Expect("✕")
	reopen(t, term, "")
	answer(term, "s", filepath.Join(filepath.Dir(path), "bar"))
	expectPicture(t, filepath.Join(filepath.Dir(path), "bar.non"), "#..")
}

func TestSavingAsksBeforeItDestroysAnything(t *testing.T) {
	const foreign = "copyright \"Someone\"\nrows\n1\ncolumns\n1\n0\n"
	term := apptest.New(t, i18n.English, games...)
	path := fileWith(t, "theirs.non", foreign)
	edit(t, term, path)
	term.Press("right space s")
	term.Press("n")
	if content, _ := os.ReadFile(path); string(content) != foreign {
		t.Fatalf("the file became\n%s", content)
	}
	term.Press("s enter space s")
	expectPicture(t, path, "#.")
	if err := os.WriteFile(path, []byte(foreign), 0o600); err != nil {
		t.Fatal(err)
	}
	term.Press("s")
	term.Expect("theirs.non exists")
}

func TestRandomInputLeavesADraftThatReloads(t *testing.T) {
	t.Chdir(t.TempDir()) // random keys save files
	keys := strings.Fields("space space d x u ctrl+r v m r t s n o enter enter 7 3 x up down left right end shift+down shift+left")
	random := rand.New(rand.NewPCG(1, 2))
	term := apptest.New(t, i18n.French, games...)
	edit(t, term, "")
	for range 600 {
		mouse := tea.Mouse{X: random.IntN(80), Y: random.IntN(21), Button: tea.MouseLeft}
		term.Send([]tea.Msg{
			tea.MouseClickMsg(mouse), tea.MouseMotionMsg(mouse), tea.MouseReleaseMsg(mouse),
			apptest.Key(keys[random.IntN(len(keys))]), apptest.Key(keys[random.IntN(len(keys))]),
		}[random.IntN(5)])
	}
	for term.Press("esc esc esc esc"); !strings.Contains(term.Screen(), term.T("nonogram.page.editor")); {
		term.Press("esc")
	}
	edit(t, term, "")
	term.Press("v pgup home")
	before := term.Screen()
	reopen(t, term, "")
	if term.Press("home"); term.Screen() != before {
		t.Errorf("was\n%s\nand came back as\n%s", before, term.Screen())
	}
}
