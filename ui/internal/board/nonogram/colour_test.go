package nonogram_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	engine "grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

func pictureNamed(t *testing.T, id string) *levels.Picture {
	t.Helper()
	picture, found := levels.PictureByID(id)
	if !found {
		t.Fatal("no picture", id)
	}
	return picture
}

func flag(t *testing.T) *engine.Puzzle {
	t.Helper()
	picture, err := engine.NewColourPicture(9, 9, []engine.Colour{{R: 220}, {B: 220}}, func(row, col int) int {
		return min(max(col/2-row/8*9, 0), 2) % 3
	})
	if err != nil {
		t.Fatal(err)
	}
	return picture.Puzzle()
}

func TestAClickOnANumberTakesItsColourThenTicksIt(t *testing.T) {
	b := sit(t, flag(t))
	row, state := engine.Line{}, func() *engine.State { return b.saved().State.(*engine.State) }
	b.Click("5 │")
	b.Press("space")
	if state().Colour(game.Cell{}) != 2 || state().Ticked(row, 1) {
		t.Fatalf("the click did not only take blue:\n%s", b.Screen())
	}
	b.Click("5 │")
	b.Press("t")
	if !state().Ticked(row, 0) || !state().Ticked(row, 1) {
		t.Fatal("the click and the key did not tick the numbers off")
	}
	if b.Press("t 1 space"); state().Ticked(row, 0) || state().Colour(game.Cell{}) != 1 {
		t.Error("the ticks stay, or red did not replace blue")
	}
}

func TestATapCanCross(t *testing.T) {
	b := sit(t, stairs(t, 10))
	b.Click("✕")
	b.Click("[·]")
	b.has(1, "x.")
}

func TestTheMouseLightsItsLines(t *testing.T) {
	b := sit(t, stairs(t, 10))
	before := b.View().Content
	x, y := b.Find("[·]")
	if b.Send(tea.MouseMotionMsg{X: x + 9, Y: y + 3}); b.View().Content == before {
		t.Error("nothing is lit")
	}
	if b.Send(tea.MouseMotionMsg{}); b.View().Content != before {
		t.Error("the light stays once the mouse has left")
	}
}

func TestBigGridsFitByZooming(t *testing.T) {
	b := sit(t, pictureNamed(t, "witch").Puzzle())
	if screen := b.Screen(); strings.Contains(screen, "▸") || !strings.Contains(screen, "20        25") {
		t.Errorf("a 25×25 does not show whole rows:\n%s", screen)
	}
	b = sit(t, pictureNamed(t, "deer-ink").Puzzle())
	if b.Press("z"); strings.ContainsAny(b.Screen(), "▸▾") || !strings.Contains(b.Screen(), "35   40") {
		t.Errorf("a 40×40 does not show whole:\n%s", b.Screen())
	}
}

func TestAHintLeavesTheCursorItsClues(t *testing.T) {
	p := pictureNamed(t, "deer-ink").Puzzle()
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		start(term, p)
		term.Press("i i")
		for _, key := range []string{"nonogram-coach.row", "nonogram-coach.column"} {
			name := term.T(key, "n", "")
			if !regexp.MustCompile(name + `\d+\W?: \d`).MatchString(term.Screen()) {
				t.Errorf("no clue after %q on:\n%s", name, term.Screen())
			}
		}
		if regexp.MustCompile(`171717|\d- *\n`).MatchString(term.Screen()) {
			t.Errorf("a packing's numbers run together, or a range is broken:\n%s", term.Screen())
		}
	})
}

func TestWhyACellCannotBe(t *testing.T) {
	said := apptest.Dialogue(t, i18n.English, games, func(*apptest.Terminal) tea.Cmd { return nonogram.PlayOwn(puzzleOf(t, "##.", "###", "#..")) },
		"why r3 c3", "why r1 c1", "why-empty r2 c2", "fill r3 c3", "hint", "hint", "more")
	for _, want := range []string{
		"r3c3 cannot be filled. With r3c3 filled, the clue of ", "r1c1 can be filled", "r2c2 cannot be empty. With r2c2 empty, the clue of row 2 no longer fits.",
		"r3c3 is wrong. With r3c3 filled, the clue of ",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, said)
		}
	}
}

func TestTheReviewFindsAWrongCell(t *testing.T) {
	b := sit(t, puzzleOf(t, "##.", "#.."))
	b.Press("end space space home space right space home down space r")
	b.Expect("r1c3 is wrong")
	b.Expect("drill this")
}

func TestFrenchMovesAreHeard(t *testing.T) {
	said := apptest.Dialogue(t, i18n.French, games, func(*apptest.Terminal) tea.Cmd { return nonogram.PlayOwn(flag(t)) },
		"remplir l1-8 c3-4 rouge", "barrer l9 c1", "colonne 3", "remplir l1-8 c5-9 bleu")
	if !strings.Contains(said, "rouge, les cases 1-8") || !strings.Contains(said, "Résolu") {
		t.Error(said)
	}
}

func TestEndlessPrefersUnseenPicturesUnlessShared(t *testing.T) {
	g, solved := nonogram.Game, map[string]store.Solved{}
	deal := func(solved map[string]store.Solved) board.Deal {
		request, _ := g.Request(g.Form(i18n.English, match.Options{"size": "10x10", "colours": "2"}), 7)
		request.Solved = solved
		d, err := g.Deal(t.Context(), request)
		if p := d.State.(*engine.State).Clues(); err != nil || board.SizeOf(p).String() != "10x10" || len(p.Palette()) != 2 {
			t.Fatal(d.Options, err)
		}
		return d
	}
	for d := deal(solved); d.Tag != ""; d = deal(solved) {
		if _, seen := solved[d.Tag]; seen || g.Read(g.Form(i18n.English, d.Options)).Choices()["picture"] != "" {
			t.Fatal(d.Tag, "comes twice")
		}
		solved[d.Tag] = store.Solved{}
	}
	if len(solved) == 0 || deal(nil).Tag != "" {
		t.Errorf("%d pictures came first, and a shared deal is %q", len(solved), deal(nil).Tag)
	}
}

func TestDailiesArePicturesFromMarch2027(t *testing.T) {
	g, first := nonogram.Game, time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	if got := g.Describe(i18n.English, g.Dailies[0].Options(first.AddDate(0, 0, -1), i18n.English)); got != "20×15 · Expert" {
		t.Error("the day before is", got)
	}
	picture, _ := levels.DailyPicture(first)
	deal, err := g.DealWith(t.Context(), g.Form(i18n.English, g.Dailies[0].Options(first, i18n.English)), 1)
	if err != nil || deal.Options["picture"] != picture.ID() || !deal.State.(*engine.State).Clues().SolvedBy(picture.Solution()) {
		t.Error(deal.Options, err)
	}
}

func TestReleasedGamesKeepTheirLabels(t *testing.T) {
	for want, options := range map[string]match.Options{
		"5×5 · Picture 2": {"source": "pictures", "pack": "5x5", "picture": "heart", "number": "2"},
		"17×12 · Hard":    {"source": "endless", "size": "17x12", "level": "hard"},
		"3×200 · Mine":    {"size": "3x200", "title": "Mine"},
	} {
		if got := nonogram.Game.Describe(i18n.English, options); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheGalleryFiltersEveryAlbum(t *testing.T) {
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		term.Open(menu.NewSetup(term.Env(), nonogram.Game, term.Player))
		term.Choose(term.T("nonogram.page.gallery"))
		term.Press("c c")
		term.Expect(term.T("nonogram-learn.gallery.none"))
		for _, album := range levels.Albums()[1:] {
			term.Press("n")
			term.Expect(album.Name(string(term.Lang)) + " 0/")
		}
		term.Press("a")
		term.Expect("grille's own.")
		term.Press("esc v enter")
		term.Expect(term.T("nonogram.picture", "n", ""))
	})
}

func TestAHintGivesTheKeyOfEachColour(t *testing.T) {
	b := sit(t, pictureNamed(t, "alien-colour").Puzzle())
	b.Press("i i")
	b.Expect("green (1)")
}

func TestAnUntouchedGridGivesItsRuleAndStaysPutAtTheFirstMark(t *testing.T) {
	b := sit(t, stairs(t, 5))
	b.Expect("Each number is a block")
	_, before := b.Find("╭")
	b.Press("x")
	if _, after := b.Find("╭"); after != before || strings.Contains(b.Screen(), "Each number") {
		t.Errorf("the grid moved, or the rule stays:\n%s", b.Screen())
	}
}

func TestAFinishedPictureIsPreviewedInItsColours(t *testing.T) {
	picture := pictureNamed(t, "dog")
	var state game.State = engine.NewState(picture.Puzzle())
	for step := range engine.Explain(t.Context(), state.(*engine.State), engine.ExplainOptions{}) {
		for _, move := range step.Moves {
			if next, err := state.Apply(move); err == nil {
				state = next
			}
		}
	}
	env := apptest.New(t, i18n.English, games...).Env()
	draw := func(options match.Options) string { return menu.Preview(env, nonogram.Game, options, state)(30, 15) }
	if named := draw(match.Options{"source": "pictures", "picture": "dog"}); named == draw(nil) {
		t.Errorf("it is drawn as any other grid:\n%s", named)
	}
}
