package sudoku_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

func blank(size int, fields string) string {
	row := "[" + strings.Repeat("{},", size-1) + "{}]"
	return fmt.Sprintf(`{"size":%d,"grid":[%s%s]%s}`, size, strings.Repeat(row+",", size-1), row, fields)
}

// mixed has one solution, and no given.
var mixed = blank(6, `,"killercage":[{"cells":["R1C1","R1C2","R2C1"],"value":"7"},{"cells":["R5C5","R6C5","R6C6"],"value":"7"}],
	"thermometer":[{"lines":[["R1C3","R1C4","R1C5","R1C6"]]}],"arrow":[{"lines":[["R4C1","R3C1","R3C2"]],"cells":["R4C1"]}],
	"ratio":[{"cells":["R4C3","R4C4"]}],"difference":[{"cells":["R3C4","R3C5"]},{"cells":["R2C4","R2C5"]}],
	"xv":[{"cells":["R6C1","R6C2"],"value":"X"}],
	"sandwichsum":[{"cell":"R5C0","value":"2"}],"even":[{"cell":"R6C2"},{"cell":"R4C3"}],"odd":[{"cell":"R4C6"},{"cell":"R6C5"}],
	"littlekillersum":[{"cell":"R4C0","direction":"DR","value":"7"}]`)

// others has the rules that mixed lacks, and words of its setter's.
var others = blank(9, `,"ruleset":"Mind the \u001b[31mgap.","extraregion":[{"cells":["R5C5","R5C6"]}],"minimum":[{"cell":"R6C7"}],"maximum":[{"cell":"R8C7"}],
	"littlekillersum":[{"cell":"R10C7","direction":"UR","value":"11"},{"cell":"R2C10","direction":"UL","value":"3"}],"sandwichsum":[{"cell":"R0C3","value":"12"}],
	"palindrome":[{"lines":[["R3C3","R3C4","R4C5"]]}],"renban":[{"lines":[["R8C1","R9C1","R9C2"]]}],"whispers":[{"lines":[["R8C4","R8C5","R9C5"]]}],
	"betweenline":[{"lines":[["R1C4","R1C5","R1C6"]]}],"quadruple":[{"cells":["R6C4","R6C5","R7C4","R7C5"],"values":[1,2]}],
	"clone":[{"cells":["R2C6"],"cloneCells":["R5C3"]}],"line":[{"lines":[["R0C1","R1C1"]]}],"text":[{"cells":["R0C0"],"value":"漢字"}]`)

func playOnHints(t *testing.T, term *apptest.Terminal) {
	t.Helper()
	for range 2000 {
		if strings.Contains(term.Screen(), term.T("play.solved")) {
			return
		}
		term.Press("i")
	}
	t.Fatalf("unfinished:\n%s", term.Screen())
}

func TestAKillerAndAMixturePlayToTheEndOnHints(t *testing.T) {
	term := apptest.New(t, i18n.French, games...)
	deal(term, match.Options{"variant": "killer", "size": "6", "level": "medium"})
	playOnHints(t, term)
	playOnHints(t, playing(t, mixed))
}

func TestEveryRuleIsDrawnAtEverySize(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		open(t, term, mixed)
		term.Press("N pgdown end o 1 i i")
		open(t, term, others)
		term.Expect("(12)")
		term.Press("pgdown end *")
		term.Press("end")
		term.Expect("gap.")
		term.Press("esc")
	})
}

func TestTheSideSpellsOutTheCageAndWhatBreaksIt(t *testing.T) {
	term := playing(t, mixed)
	expectSide(t, term, "The cage at r1c1 adds up to 7, with no digit twice. Only 1+2+4 fits.")
	term.Press("6")
	expectSide(t, term, "r1c1 breaks a rule.")
	term.Expect("6!")
}

func TestVariantsWithTheSameDigitsAreDifferentPuzzles(t *testing.T) {
	term := playing(t, mixed)
	term.Press("1")
	open(t, term, strings.Replace(mixed, `"sandwichsum":[{"cell":"R5C0","value":"2"}],`, "", 1))
	term.Expect("0/36")
	open(t, term, mixed)
	term.Expect("1/36")
}

func TestEachVariantHasASampleALessonAndAFirstGame(t *testing.T) {
	term := apptest.New(t, i18n.French, games...)
	openMenu(term)
	g, seen := sudokuboard.Game, map[string]string{}
	for _, variant := range append(sudoku.Variants(), "classic") {
		sample := g.Preview(term.Env(), g.Form(term.Lang, match.Options{"variant": variant}), nil, board.Size{Width: 60, Height: 22})
		if other, found := seen[sample]; found {
			t.Errorf("%s looks like %s", variant, other)
		}
		if seen[sample] = variant; variant == "classic" {
			break
		}
		study(term, variant, false)
		term.Press("i i esc")
		study(term, variant, true)
		for pages := 0; !strings.Contains(term.Screen(), "Facile"); pages++ {
			if term.Press("enter"); pages > 20 {
				t.Fatalf("the lesson never ends:\n%s", term.Screen())
			}
		}
		term.Press("esc")
	}
}

func TestTheDailyVariantsOfAWeekArePinned(t *testing.T) {
	series := daily.SeriesOf(games)[1]
	var got []string
	for day := range daily.Date(8) {
		options := series.Options((daily.DateOf(apptest.Epoch) + day).Time(), i18n.English)
		got = append(got, options["variant"]+" "+options["level"])
	}
	const want = "jigsaw beginner, kropki easy, diagonal medium, arrow medium, windoku hard, anti-knight hard, killer expert, thermo beginner"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %s", strings.Join(got, ", "))
	}
	d, err := series.Deal(t.Context(), daily.DateOf(apptest.Epoch), i18n.English)
	if err != nil || d.State.(*sudoku.State).Givens().RuleNames()[0] != "jigsaw" {
		t.Errorf("dealt %v, %v", d.Options, err)
	}
}

func TestAVariantInLineMode(t *testing.T) {
	start := func(term *apptest.Terminal) tea.Cmd { return collection(t, mixed).Open(term.Env(), term.Player) }
	said := apptest.Dialogue(t, i18n.English, games, start, "r1c2", "clues", "r1c1 6", "colour r1c1 2", "why r1c1")
	for _, want := range []string{
		"A white dot joins digits that differ by 1.", "Its cells are r1c1, r1c2 and r2c1.", "Only 1+2+4 fits.",
		"The letter between r6c1 and r6c2 makes them add up to 10.", "r1c1 breaks a rule.", "r1c1 is 6 (colour 2).", "r1c1 cannot be 6",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
}

func TestASlowDealShowsABar(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	term.Player.Set("ui.animation", "on")
	term.Start(board.Prepare("sudoku", func(ctx context.Context) (board.Deal, error) {
		<-ctx.Done()
		return board.Deal{}, ctx.Err()
	}))
	term.Await(term.T("play.dealing"))
	term.Skip(3 * time.Second)
	term.Await("━━━━━━")
	term.Await("00:03")
}

func TestEverySideOpensAndPlaysToTheEnd(t *testing.T) {
	for size := 4; size <= 16; size++ {
		// Each row is a region, shifted from the last. A few cells of the diagonal are empty.
		var rows []string
		for row := range size {
			var cells []string
			for col := range size {
				digit := fmt.Sprintf(`,"value":%d,"given":true`, (row+col)%size+1)
				if row == col && row%5 == 0 {
					digit = ""
				}
				cells = append(cells, fmt.Sprintf(`{"region":%d%s}`, row, digit))
			}
			rows = append(rows, "["+strings.Join(cells, ",")+"]")
		}
		term := playing(t, fmt.Sprintf(`{"size":%d,"grid":[%s]}`, size, strings.Join(rows, ",")))
		term.Press("1")
		term.Resize(40, 20)
		playOnHints(t, term)
	}
}

func TestALargeKillerSaysWhatItsLettersAreWorth(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	deal(term, match.Options{"variant": "killer", "size": "12", "level": "beginner"})
	term.Press("*")
	term.Expect("A is 10, and C is 12.")
}

func TestNotesKeepOffACagesOutline(t *testing.T) {
	term := apptest.New(t, i18n.English, games...)
	deal(term, match.Options{"variant": "killer", "level": "hard"})
	outline := regexp.MustCompile(`[─━]\d+|\d+[─━]`)
	lattice := func() (marks int) {
		for line := range strings.Lines(term.Screen()) {
			marks += len(outline.FindAllString(line, -1))
		}
		return marks
	}
	sums := lattice()
	term.Press("N")
	for range 30 {
		if term.Press("i"); lattice() != sums {
			t.Fatalf("%d numbers stand on the outlines, and there are %d sums:\n%s", lattice(), sums, term.Screen())
		}
	}
}
