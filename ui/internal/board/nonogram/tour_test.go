package nonogram_test

import (
	"fmt"
	"os"
	"slices"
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
	"grille/ui/internal/screen"
)

func start(term *apptest.Terminal, p *engine.Puzzle) {
	term.Do(nonogram.PlayOwn(p))
}

// hintToTheEnd takes every stage of every hint, and reads each link.
func hintToTheEnd(t *testing.T, term *apptest.Terminal) {
	t.Helper()
	for hints := 0; !strings.Contains(term.Screen(), term.T("play.solved")); hints++ {
		if term.Press("i i tab i"); hints > 200 {
			t.Fatalf("the hints never end:\n%s", term.Screen())
		}
	}
}

func TestHintsFinishAnyPuzzle(t *testing.T) {
	expert, _ := engine.Generate(t.Context(), engine.Recipe{Width: 7, Height: 6, Level: engine.Expert, Seed: 1})
	colour, _ := engine.Generate(t.Context(), engine.Recipe{Width: 6, Height: 5, Level: engine.Medium, Seed: 1, Colours: 2})
	puzzles := []*engine.Puzzle{expert, colour, puzzleOf(t, "#.", ".#"), colour, expert, puzzleOf(t, "#.##")}
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		start(term, puzzles[0])
		puzzles = puzzles[1:]
		hintToTheEnd(t, term)
	})
}

func TestAHintDrawsBothPackings(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	start(term, puzzleOf(t, "#.....##", "######..", ".#.#.#.."))
	term.Press("i i")
	term.Expect("Overlap")
	term.Expect("1 2 │ 6 6 6 6 6 6 1 6 │ · · ■ ■ ■ ■ · · 2 1 1 1 │ 6 6 6 6 6 6 3")
}

func TestAMistakeComesFirstAndRewinds(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		start(term, stairs(t, 10))
		term.Press("space end space home down space i i")
		term.Expect(term.Cell(game.Cell{Col: 9}))
		term.Press("i i i")
		term.Expect(term.T("nonogram-coach.name.exact-fit"))
	})
}

func TestAStrokeOutlivesTheHintThatItCloses(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	start(term, stairs(t, 10))
	term.Press("i home pgup L L")
	term.Expect("Length 3")
}

func TestAHintShowsItsWholeClue(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	start(term, puzzleOf(t, strings.Repeat("#.", 15)+"##", strings.Repeat(".#", 15)+".."))
	term.Press("i i")
	term.Expect("Row 1: 1 1 1 1 1 1 1 1")
}

func TestEverySizeFits(t *testing.T) {
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		for _, size := range [][2]int{{1, 1}, {1, 100}, {100, 1}, {16, 18}, {100, 100}} {
			picture, _ := engine.NewPicture(size[0], size[1], func(row, col int) bool { return row%2 == 0 && col%3 != 1 || col%7 == 0 })
			start(term, picture.Puzzle())
			term.Press("end pgdown n space K n i i esc ? esc")
		}
	})
}

func TestTheTutorialLeadsToTheFirstPictureAndTheGallery(t *testing.T) {
	first := levels.PicturePacks()[0].Pictures()[0]
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		name := first.Name(string(term.Lang))
		term.Open(menu.NewSetup(term.Env(), nonogram.Game, term.Player))
		term.Click(term.T("learn.menu"))
		term.Click(term.T("nonogram.page.tutorial"))
		term.Press("x")
		term.Expect("✕ ")
		term.Press("space L L L L space L L L L space x down down down x down x")
		term.Press("right space right right space down down down space left left space down right space")
		term.Expect(term.T("learn.result"))
		for !strings.Contains(term.Screen(), "5×5") {
			term.Press("enter")
		}
		if strings.Contains(term.Screen(), name) {
			t.Error("the name shows too soon")
		}
		hintToTheEnd(t, term)
		term.Expect(name)
		term.Press("enter")
		term.Expect(term.T("nonogram.picture", "n", "2"))
		term.Press("esc esc")
		term.Click(term.T("nonogram.page.gallery"))
		term.Expect(" 1/92")
		term.Expect(name)
		term.Press("end left enter")
		term.Expect("25×25")
	})
}

func TestEveryLessonAndDrillFits(t *testing.T) {
	turn := 0
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		term.Open(menu.NewSetup(term.Env(), nonogram.Game, term.Player))
		turn++
		for i, topic := range nonogram.Game.Course.Topics(term.Lang)[1:] {
			if (i+turn)%3 != 0 { // each topic is seen once in each language
				continue
			}
			term.Do(screen.Tell(board.Study{Game: "nonogram", Topic: topic.Code, Lesson: true}))
			term.Press("enter enter enter d")
			term.Expect(term.T("learn.task"))
			term.Press("i i esc")
		}
		// In a finished line, every blank cell is a cross.
		term.Do(screen.Tell(board.Study{Game: "nonogram", Topic: "finished-line"}))
		for i := 0; i < 15 && !strings.Contains(term.Screen(), term.T("learn.right")); i++ {
			term.Press("right x")
		}
		term.Expect(term.T("learn.right"))
	})
}

func TestEveryOfferedOptionDealsAndSharesItsPuzzle(t *testing.T) {
	g := nonogram.Game
	requests := []match.Options{{"source": "pictures", "pack": "25x25", "picture": "left over"}, {"source": "endless", "size": "20x15"}}
	for day := range 7 {
		requests = append(requests, g.Dailies[0].Options(apptest.Epoch.AddDate(0, 0, day), i18n.English))
	}
	for _, options := range requests {
		deal, err := g.DealWith(t.Context(), g.Form(i18n.English, options), 3)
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

// BenchmarkHint times a whole hint, from the key to the frame, at every step of each pack's hardest picture.
func BenchmarkHint(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		term := apptest.New(b, i18n.English, games...)
		for _, pack := range levels.PicturePacks() {
			for _, picture := range pack.Pictures()[len(pack.Pictures())-1:] {
				start(term, picture.Puzzle())
				rating, _ := engine.Rate(b.Context(), picture.Puzzle())
				for range rating.Steps {
					began := time.Now()
					term.Send(apptest.Key("i"))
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
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		term.Open(menu.NewSetup(term.Env(), nonogram.Game, term.Player))
		term.Click(term.T("ui.file.open"))
		term.Click("notes.txt")
		term.Expect(".nin")
		term.Click("flag.non")
		term.Expect("3×2 · Pennant")
	})
}

// A drill is solved by typing the cells that its own explanation names.
func TestEveryDrillTakesItsAnswer(t *testing.T) {
	course := nonogram.Game.Course
	for _, topic := range course.Topics(i18n.English)[1:] {
		exercise, err := course.Drill(t.Context(), board.DrillRequest{Lang: i18n.English, Topic: topic.Code})
		if err != nil || len(exercise.Answer.Moves) == 0 {
			t.Fatal(topic.Code, err)
		}
		var lines []string
		for _, move := range exercise.Answer.Moves {
			var row, col, colour int
			_, _ = fmt.Sscanf(string(move[1:]), "%d,%d,%d", &row, &col, &colour) // the colour may be missing
			line := fmt.Sprintf("%s r%d c%d", map[byte]string{'f': "fill", 'x': "cross"}[move[0]], row+1, col+1)
			if !slices.Contains(engine.GridDrills(), topic.Code) {
				line = strings.Replace(line, "r1 ", "", 1)
			} else if move[0] == 'f' && topic.Group == "In colour" {
				line += fmt.Sprint(" ", max(colour, 1))
			}
			lines = append(lines, line)
		}
		said := apptest.Dialogue(t, i18n.English, games, func(*apptest.Terminal) tea.Cmd {
			return screen.Tell(board.Study{Game: "nonogram", Topic: topic.Code})
		}, lines...)
		if !strings.Contains(said, "Right!") {
			t.Errorf("%s: %q gave\n%s", topic.Code, lines, said)
		}
	}
}
