package nonogram_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grille/game"
	engine "grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/screen/screentest"
)

func start(term *screentest.Terminal, p *engine.Puzzle) {
	play.NewLauncher(term.Session, nonogram.Game).Start(nonogram.FromPuzzle(p))
	term.Send(nil)
}

// hintToTheEnd takes every stage of every hint, and reads each link.
func hintToTheEnd(t *testing.T, term *screentest.Terminal) {
	t.Helper()
	for hints := 0; !strings.Contains(term.Screen(), term.T("play.solved")); hints++ {
		if term.Press("i i tab tab tab i"); hints > 200 {
			t.Fatalf("the hints never end:\n%s", term.Screen())
		}
	}
}

func TestHintsFinishAnyPuzzle(t *testing.T) {
	expert, _ := engine.Generate(t.Context(), engine.Recipe{Width: 7, Height: 6, Level: engine.Expert, Seed: 1})
	screentest.Everywhere(t, func(t *testing.T, term *screentest.Terminal) {
		for _, p := range []*engine.Puzzle{expert, puzzleOf(t, "#.", ".#"), puzzleOf(t, "#.##")} {
			start(term, p)
			hintToTheEnd(t, term)
		}
	})
}

func TestAHintDrawsBothPackings(t *testing.T) {
	term := screentest.New(t, i18n.English)
	start(term, puzzleOf(t, "#.....##", "######..", ".#.#.#.."))
	term.Press("i i")
	term.Expect("Overlap")
	var rows []string
	for line := range strings.Lines(term.Screen()) {
		if first, last := strings.Index(line, "│"), strings.LastIndex(line, "│"); last > first {
			rows = append(rows, strings.Join(strings.Fields(strings.ReplaceAll(line[first:last], "│", " ")), ""))
		}
	}
	rows = slices.DeleteFunc(rows, func(row string) bool { return row == "" })
	if want := []string{"666666", "··■■■■··", "666666"}; !slices.Equal(rows, want) {
		t.Errorf("got %q on:\n%s", rows, term.Screen())
	}
}

func TestAMistakeComesFirstAndRewinds(t *testing.T) {
	screentest.Everywhere(t, func(t *testing.T, term *screentest.Terminal) {
		start(term, stairs(t, 10))
		term.Press("space end space home down space i i")
		term.Expect(term.Cell(game.Cell{Col: 9}))
		term.Press("i i i")
		term.Expect(term.T("nonogram-coach.name.exact-fit"))
	})
}

func TestAStrokeOutlivesTheHintThatItCloses(t *testing.T) {
	term := screentest.New(t, i18n.English)
	start(term, stairs(t, 10))
	term.Press("i home pgup L L")
	term.Expect("Length 3")
}

func TestAHintShowsItsWholeClue(t *testing.T) {
	term := screentest.New(t, i18n.English)
	start(term, puzzleOf(t, strings.Repeat("#.", 15)+"##", strings.Repeat(".#", 15)+".."))
	term.Press("i i")
	term.Expect("Row 1  1 1 1 1 1 1 1 1")
}

func TestEverySizeFits(t *testing.T) {
	screentest.Everywhere(t, func(_ *testing.T, term *screentest.Terminal) {
		for _, size := range [][2]int{{1, 1}, {1, 100}, {100, 1}, {16, 18}, {100, 100}} {
			picture, _ := engine.NewPicture(size[0], size[1], func(row, col int) bool { return row%2 == 0 && col%3 != 1 || col%7 == 0 })
			start(term, picture.Puzzle())
			term.Press("end pgdown n space K n i i esc ? esc")
		}
	})
}

func TestTheTutorialLeadsToTheFirstPictureAndTheGallery(t *testing.T) {
	first := levels.PicturePacks()[0].Pictures()[0]
	screentest.Everywhere(t, func(t *testing.T, term *screentest.Terminal) {
		name := first.Name(string(term.Lang))
		term.Push(app.NewSetup(term.Session, nonogram.Game))
		term.Click(term.T("nonogram.page.tutorial"))
		term.Press("x")
		term.Expect("✕ ")
		term.Press("space L L L L space L L L L space x down down down x down x")
		term.Expect(term.T("nonogram-learn.tutorial.step", "n", "5", "of", "5"))
		term.Press("right right space up left space right right space pgup space left left space")
		term.Expect(term.T("nonogram-learn.tutorial.picture"))
		if term.Press("enter"); strings.Contains(term.Screen(), name) {
			t.Error("the name shows too soon")
		}
		hintToTheEnd(t, term)
		term.Expect(name)
		term.Press("enter")
		term.Expect(term.T("nonogram.picture", "n", "2"))
		term.Press("esc")
		term.Click(term.T("nonogram.page.gallery"))
		term.Expect("5×5 1/")
		term.Expect(name)
		term.Press("tab end tab end tab end tab end left enter")
		term.Expect("25×25")
	})
}

func TestEveryDrillCanBeAnswered(t *testing.T) {
	screentest.Everywhere(t, func(_ *testing.T, term *screentest.Terminal) {
		term.Push(app.NewSetup(term.Session, nonogram.Game))
		term.Click(term.T("nonogram.page.drills"))
		for _, technique := range engine.Techniques() {
			if technique.OneLine {
				term.Press("enter i esc down")
			}
		}
		// In a finished line, every blank cell is a cross.
		term.Press("enter" + strings.Repeat(" x right", 15))
		term.Expect(term.T("nonogram-learn.drill.right"))
		term.Expect("✓ 1")
	})
}

func TestEveryOfferedOptionDealsAndSharesItsPuzzle(t *testing.T) {
	g := nonogram.Game
	requests := []match.Options{{"pack": "25x25", "picture": "left over"}, {"source": "endless", "size": "20x15"}}
	for day := range 7 {
		requests = append(requests, g.Daily(time.Weekday(day), i18n.English))
	}
	for _, options := range requests {
		deal, err := g.Deal(t.Context(), board.Request{Options: g.Defaults(options), Seed: 3})
		if err != nil {
			t.Fatal(options, err)
		}
		state, err := g.Open(deal.State.Puzzle())
		if err != nil {
			t.Fatal(options, err)
		}
		if adopted, err := g.Adopt(t.Context(), state, i18n.English); err != nil || adopted.Tag != deal.Tag {
			t.Errorf("%v: adopted as %q, %v; want %q", options, adopted.Tag, err, deal.Tag)
		}
	}
}

// BenchmarkHint times a whole hint, from the key to the frame, at every step of every picture.
func BenchmarkHint(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		term := screentest.New(b, i18n.English)
		for _, pack := range levels.PicturePacks() {
			for _, picture := range pack.Pictures() {
				start(term, picture.Puzzle())
				rating, _ := engine.Rate(b.Context(), picture.Puzzle())
				for range rating.Steps {
					began := time.Now()
					term.Send(screen.Press("i"))
					times = append(times, time.Since(began))
					term.Press("i i")
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}

func TestAFileIsOpenedFromTheMenu(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"flag.non": puzzleOf(t, "###", "#..").WithTitle("Pennant").Non(), "notes.txt": "milk"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	screentest.Everywhere(t, func(_ *testing.T, term *screentest.Terminal) {
		term.Push(app.NewSetup(term.Session, nonogram.Game))
		term.Click(term.T("ui.file.open"))
		term.Press("n enter")
		term.Expect(".nin")
		term.Rush("backspace f enter") // Enter comes before the folder is listed
		term.Expect("Pennant")
	})
}
