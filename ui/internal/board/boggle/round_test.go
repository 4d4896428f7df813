package boggle_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game/boggle"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/board"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

var games = board.Games{round.Game}

const sample = "tear/sqin/loed/mate"

func dealOn(t *testing.T, custom round.Custom, notation string, options match.Options) board.Deal {
	t.Helper()
	b, err := boggle.ParseBoard(notation, boggle.Language(options["dict"]))
	if err != nil {
		t.Fatal(err)
	}
	custom.Board = &b
	request, _ := round.Game.Request(round.Game.Form(i18n.English, options), 1) // the deal has its refusal too
	deal, err := custom.Deal(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return deal
}

// begin opens a deal, and skips its countdown.
func begin(term *apptest.Terminal, deal board.Deal) {
	term.Do(board.Start(round.ID, deal))
	term.Screen()
	if round.Game.Limit(deal.State) > 0 {
		pass(term, round.Game.Countdown)
	}
}

// pass moves the clock on, and has the page notice.
func pass(term *apptest.Terminal, d time.Duration) {
	term.Skip(d)
	term.Send(tea.MouseMotionMsg{})
}

func started(t *testing.T, notation string, options match.Options) *apptest.Terminal {
	term := apptest.New(t, i18n.English, round.Game)
	begin(term, dealOn(t, round.Custom{}, notation, options))
	return term
}

// write types text, in which a space submits a word.
func write(term *apptest.Terminal, text string) {
	term.Press(strings.ReplaceAll(strings.Join(strings.Split(text, ""), "\t"), " ", "space"))
}

// shows checks for texts on the screen, and for the absence of those that begin with "!".
func shows(t *testing.T, term *apptest.Terminal, texts ...string) {
	t.Helper()
	frame := term.Screen()
	for _, text := range texts {
		if wanted, absent := strings.CutPrefix(text, "!"); strings.Contains(frame, wanted) == absent {
			t.Fatalf("want %q on:\n%s", text, frame)
		}
	}
}

func TestEveryScreenFits(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		for i, notation := range []string{"dsrodgtemensxxxxxxxxxxxxxxxxxxxxxxxx", "ligdrmanesietildsracsepes", "xxxx"} {
			deal := dealOn(t, round.Custom{}, notation, match.Options{"dict": string(term.Lang), "mode": []string{"sprint", "untimed"}[i%2], "rivals": "all"})
			deal.Mode = "with a record"
			begin(term, deal)
			term.Press("tab")
			for _, text := range []string{"te line rats ", "1", strings.Repeat("w", 70) + " "} {
				term.Send(tea.PasteMsg{Content: text})
			}
			term.Press("! ! ! esc ctrl+d ctrl+d down end tab tab")
			term.Press("w end tab tab pgdown esc r left esc")
		}
		term.Open(round.Game.Pages[0].Open(term.Env(), nil))
		term.Expect("SCOWL")
		term.Press("end")
	})
}

func TestWordsAreTracedScoredAndRefused(t *testing.T) {
	term := started(t, sample, nil)
	write(term, "q")
	shows(t, term, "▐1 Qu ▌")
	write(term, "UIe")
	shows(t, term, "▐3 E", "▐1 Qu→▌", "› QUIE_")
	for _, step := range [][2]string{
		{"t ", "QUIET  +2 points"}, {"quiet ", "QUIET is already found"}, {"te ", "TE is too short"},
		{"train ", "TRAIN is a word, but"}, {"zzq ", "ZZQ is not on the board"}, {"tse ", "TSE is not a word"}, {"-", "made of letters"},
	} {
		write(term, step[0])
		shows(t, term, step[1], "2 points · 1 word")
	}
	write(term, "maté ")
	term.Press("up d enter")
	shows(t, term, "MATED  +2", "5 points · 3 words")
}

func TestAccentsAreShown(t *testing.T) {
	term := started(t, "coe/xru/été", match.Options{"dict": "fr"})
	write(term, "coeur ete ")
	shows(t, term, "CŒUR", "ÉTÉ", "3 points")
}

func TestTheDeadlineIsExactAndAPauseHidesTheBoard(t *testing.T) {
	term := apptest.New(t, i18n.English, round.Game)
	term.Do(board.Start(round.ID, dealOn(t, round.Custom{}, sample, nil)))
	shows(t, term, "Get ready", "!Qu")
	pass(term, 3*time.Second+3*time.Minute-time.Millisecond)
	term.Press("esc")
	shows(t, term, "Paused", "!Qu ")
	pass(term, time.Hour)
	term.Press("esc")
	write(term, "tea rained")
	term.Skip(time.Millisecond)
	term.Press("enter")
	shows(t, term, "Time's up · 1 point", "Common: 1/88, 1/149 pts", "NEEDIEST")
}

func TestASprintLastsAsLongAsItsWordsBought(t *testing.T) {
	term := started(t, sample, match.Options{"mode": "sprint"})
	write(term, "rained ")
	shows(t, term, "+12\u00a0s", "00:57")
	pass(term, 56*time.Second)
	shows(t, term, "00:01")
	pass(term, time.Second)
	shows(t, term, "Time's up · 3 points")
}

// at returns the mouse over the die that is drawn at a row and column.
func at(t *testing.T, term *apptest.Terminal, row, col int) tea.Mouse {
	t.Helper()
	for y, line := range strings.Split(term.Screen(), "\n") {
		if x := strings.IndexAny(line, "▗"); x >= 0 {
			return tea.Mouse{X: lipgloss.Width(line[:x]) + 8*col + 3, Y: y + 3*row + 1, Button: tea.MouseLeft}
		}
	}
	t.Fatal("no dice")
	return tea.Mouse{}
}

func TestTheMouseSpellsOnARotatedBoard(t *testing.T) {
	term := started(t, sample, nil)
	term.Press("tab")
	if !regexp.MustCompile(`M  ▌ ▐  L  ▌ ▐  S  ▌ ▐  T`).MatchString(term.Screen()) {
		t.Fatalf("not rotated:\n%s", term.Screen())
	}
	// The drag brushes the corner of the T, overshoots to the R, and comes back.
	term.Send(tea.MouseClickMsg(at(t, term, 0, 2)))
	corner := at(t, term, 0, 3)
	corner.X, corner.Y = corner.X-3, corner.Y+1
	for _, mouse := range []tea.Mouse{corner, at(t, term, 1, 3), at(t, term, 2, 3), at(t, term, 3, 3), at(t, term, 2, 3)} {
		term.Send(tea.MouseMotionMsg(mouse))
	}
	term.Send(tea.MouseReleaseMsg(corner))
	shows(t, term, "SEA  +1")
	for _, die := range [][2]int{{0, 1}, {1, 1}, {2, 0}, {2, 0}} {
		term.Send(tea.MouseClickMsg(at(t, term, die[0], die[1])))
		term.Send(tea.MouseReleaseMsg(at(t, term, die[0], die[1])))
	}
	shows(t, term, "LOT  +1")
}

func TestHintsGiveTheDieThenTheLettersThenThePath(t *testing.T) {
	term := started(t, sample, nil)
	write(term, "mate ")
	term.Press("!")
	shows(t, term, "starts at the lit", "!▐1")
	term.Press("!")
	shows(t, term, "M A T E _", "▐4", "!▐5")
	term.Press("!")
	shows(t, term, "MATED, along", "▐5", "3 points")
}

func TestTheReviewShowsPathsAndWithholdsSlurs(t *testing.T) {
	term := started(t, "wop/xxs/xxx", match.Options{"mode": "untimed"})
	term.Press("ctrl+d x backspace ctrl+d")
	shows(t, term, "Once more")
	term.Press("ctrl+d")
	for range 3 {
		shows(t, term, "Round over", "!WOP")
		term.Press("tab")
	}

	term = started(t, sample, nil)
	write(term, "lot ")
	term.Press("ctrl+d ctrl+d")
	shows(t, term, "▸NEEDIEST", "▐8")
	term.Press("down down right")
	shows(t, term, "▸DENIES", "▐6", "!▐7")
	term.Click("Found")
	shows(t, term, "▸LOT", "▐1 L →▌", "▐2 O ↘▌")
	term.Press("R")
	shows(t, term, "Get ready")
}

func TestAPlayersListTravelsWithTheRound(t *testing.T) {
	words, err := boggle.ReadDictionary(strings.NewReader("tse\nmaté\nzebra\n"))
	if err != nil {
		t.Fatal(err)
	}
	state, err := boggle.Open(dealOn(t, round.Custom{Words: words}, sample, nil).State.Puzzle())
	if err != nil {
		t.Fatal(err)
	}
	shared, _ := round.Game.Adopt(t.Context(), state, i18n.English)
	term := apptest.New(t, i18n.English, round.Game)
	begin(term, shared)
	write(term, "tea ")
	shows(t, term, "Own words", "TEA is not a word")
	write(term, "tse mate ")
	shows(t, term, "All found! · 2 points", "MATÉ")
}

func TestRandomInputNeverBreaksTheScreen(t *testing.T) {
	keys := strings.Fields("a e t s r q u é 1 enter enter space backspace up down left right tab shift+tab ! pgdown home ctrl+u ctrl+d")
	for seed, notation := range []string{sample, "ligdrmanesietildsracsepes", "tea/", "a"} {
		term, random := started(t, notation, match.Options{"mode": "untimed"}), rand.New(rand.NewPCG(uint64(seed), 0))
		for range 60 {
			mouse := tea.Mouse{X: random.IntN(80), Y: random.IntN(22), Button: tea.MouseLeft}
			events := []tea.Msg{
				tea.MouseClickMsg(mouse), tea.MouseMotionMsg(mouse), tea.MouseReleaseMsg(mouse),
			}
			if i := random.IntN(2 * len(events)); i == len(events) {
				term.Resize(40+random.IntN(90), 20+random.IntN(25))
			} else if i < len(events) {
				term.Send(events[i]) // which fails on a panic or on clipped text
			} else {
				term.Press(keys[random.IntN(len(keys))])
			}
		}
	}
}

func TestModesKeepRecordsApart(t *testing.T) {
	for want, options := range map[string]match.Options{
		"fr/4/3m":             nil,
		"fr/5/3m/min3":        {"size": "5", "min": "3"},
		"fr/5/3m":             {"size": "5", "min": "4", "rivals": "keen"},
		"en/4/90s":            {"dice": "en-classic", "time": "1m30s"},
		"en/5/sprint":         {"dict": "en", "size": "5", "mode": "sprint", "shape": "3x4", "words": "own"},
		"fr/5/untimed/random": {"size": "5", "mode": "untimed", "dice": round.RandomDice},
	} {
		deal, err := round.Game.DealWith(t.Context(), round.Game.Form(i18n.French, options), 1)
		if err != nil || deal.Mode != want || deal.Options["shape"]+deal.Options["words"] != "" {
			t.Errorf("got %q, %v, %v; want %q", deal.Mode, deal.Options, err, want)
		}
	}
}

func TestARefusalSpellsAKnownWordWithItsAccents(t *testing.T) {
	term := started(t, sample, match.Options{"dict": "fr"})
	write(term, "zebre ")
	shows(t, term, "ZÈBRE is a word")
}

func TestLineModePlaysWordsThatNameCommands(t *testing.T) {
	deal := dealOn(t, round.Custom{}, "help/suit/sxxx", nil)
	said := apptest.Dialogue(t, i18n.English, games, func(*apptest.Terminal) tea.Cmd { return board.Start(round.ID, deal) },
		":help", "help", "row 2", "column 9", "zz-top", "hel", "found", "finish", "missed")
	for _, want := range []string{
		"Row 1: H, E, L, P.", "found: read your words", "HELP  +1 point", "columns go from 1 to 4", "letters only", "HEL is not a word",
		"4 letters, 1 point: help", "Round over, 1 point", "common words missed",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not said in:\n%s", want, said)
		}
	}
}
