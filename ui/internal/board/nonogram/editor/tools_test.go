package editor_test

import (
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"grille/ui/internal/app"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

func TestLineBucketMirrorAndShift(t *testing.T) {
	term, path := apptest.New(t, i18n.English, games...), filepath.Join(t.TempDir(), "tools.non")
	edit(t, term, path)
	answer(term, "r", "4x4")
	for _, step := range [][2]string{
		{"g end pgdown g", "#...\n.#..\n..#.\n...#"}, {"pgup b", "####\n.###\n..##\n...#"}, {"M", "####\n###.\n##..\n#..."},
		{"V", "#...\n##..\n###.\n####"}, {"> ]", "####\n.#..\n.##.\n.###"}, {"< [", "#...\n##..\n###.\n####"},
	} {
		term.Press(step[0] + " s")
		expectPicture(t, path, step[1])
	}
}

func TestColoursAreAddedKeptAndRemoved(t *testing.T) {
	term, path := apptest.New(t, i18n.English, games...), filepath.Join(t.TempDir(), "colours.non")
	edit(t, term, path)
	answer(term, "r", "3x1")
	term.Press("space C enter right space")
	answer(term, "C", "mauve")
	answer(term, "C", "#0000ff")
	reopen(t, term, path) // with a colour that no cell has yet
	term.Press("3 end space s")
	expectPicture(t, path, "abc")
	term.Press("2 X s")
	expectPicture(t, path, "a.c")
	term.Press("X s")
	expectPicture(t, path, "#..")
}

func TestASmallImageOpensAtOneCellAPixel(t *testing.T) {
	for name, shade := range map[string]func(i int) uint8{
		"two shades": func(i int) uint8 { return uint8(min(i%4, 1) * 255) }, "many": func(i int) uint8 { return uint8(i) },
	} {
		pixels, file := image.NewGray(image.Rect(0, 0, 15, 15)), &strings.Builder{}
		for i := range pixels.Pix {
			pixels.Set(i%15, i/15, color.Gray{Y: shade(i)})
		}
		if err := png.Encode(file, pixels); err != nil {
			t.Fatal(err)
		}
		term := apptest.New(t, i18n.English, games...)
		edit(t, term, fileWith(t, name+".png", file.String()))
		term.Expect("15×15")
	}
}

func TestADraftOfTheLastReleaseOpensWhole(t *testing.T) {
	const draft = "title \"Steps\"\nby \"Me\"\nwidth 2\nheight 2\n\nrows\n1\n1\n\ncolumns\n1\n1\n\ngoal \"0110\"\n"
	for _, path := range []string{"", filepath.Join(t.TempDir(), "a:b.non")} {
		term, saved := apptest.New(t, i18n.English, games...), filepath.Join(t.TempDir(), "out.non")
		term.Player.Set("nonogram.draft:"+path, draft)
		term.Player.Set("nonogram.last-draft", path)
		edit(t, term, "")
		reopen(t, term, "")
		term.Expect("2×2 · Steps · draft")
		answer(term, "a", saved)
		expectPicture(t, saved, ".#\n#.")
	}
}

func TestTwoWindowsOnOneDrawingLoseNothing(t *testing.T) {
	folder, path := t.TempDir(), fileWith(t, "shared.non", readBack(t, "#..\n"))
	window := func() (*apptest.Terminal, *store.Store) {
		db := store.Open(folder, time.Now)
		t.Cleanup(db.Close)
		term := apptest.NewWith(t, i18n.English, app.Config{Games: games, Player: db.Player(store.Local)})
		edit(t, term, path)
		return term, db
	}
	first, firstStore := window()
	second, secondStore := window()
	first.Press("right space")
	second.Press("end space")
	firstStore.Saved()
	secondStore.Saved()

	third, _ := window()
	third.Expect("Another window")
	third.Press("s")
	expectPicture(t, path, "#.#")
	third.Press("w s")
	expectPicture(t, path, "##.")
	if reopen(t, third, path); strings.Contains(third.Screen(), "draft") {
		t.Errorf("a draft is left on:\n%s", third.Screen())
	}
}
