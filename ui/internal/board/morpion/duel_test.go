package morpion

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

var games = board.Games{Game}

// A player is a terminal with a game open.
type player struct {
	*apptest.Terminal
	t *testing.T
}

func launch(pairs ...string) tea.Cmd {
	options := match.Options{"opponent": string(human)}
	for ; len(pairs) > 0; pairs = pairs[2:] {
		options[pairs[0]] = pairs[1]
	}
	return screen.Tell(board.Launch{Game: ID, Options: options, Seed: new(uint64(1))})
}

func start(t *testing.T, pairs ...string) player {
	p := player{apptest.New(t, i18n.English, Game), t}
	p.Do(launch(pairs...))
	return p
}

// play types addresses such as "23", "10,7" or "gh8".
func (p player) play(addresses string) {
	p.t.Helper()
	for address := range strings.FieldsSeq(addresses) {
		p.Type(address)
		p.Press("enter")
	}
}

// state reads the position back from the store.
func (p player) state() *morpion.State {
	p.t.Helper()
	var record match.Record
	var err error
	if saves := p.Player.Unfinished(); len(saves) > 0 {
		record, _, err = p.Player.Resume(saves[0])
	} else {
		results, _ := p.Player.History()
		record, err = p.Player.Replay(results[0].ID)
	}
	view, replayErr := match.Replay(matchRules, record)
	if err != nil || replayErr != nil {
		p.t.Fatal(err, replayErr)
	}
	return stateOf(view)
}

func (p player) holds(position string) {
	p.t.Helper()
	if got := p.state().String(); got != position {
		p.t.Fatalf("the position is %s, want %s", got, position)
	}
}

// says expects words, however they are wrapped in the panel beside the board.
func (p player) says(words string) {
	p.t.Helper()
	rest := p.Screen()
	for word := range strings.FieldsSeq(words) {
		var found bool
		if _, rest, found = strings.Cut(rest, word); !found {
			p.t.Fatalf("%q is not on:\n%s", words, p.Screen())
		}
	}
}

func TestASeriesAtOneKeyboard(t *testing.T) {
	p := start(t)
	p.Expect("X to play")
	p.Press("space space")
	p.Expect("That cell is taken")
	p.Expect("O to play")
	p.Press("up enter left enter")
	p.play("13 33")
	p.holds("XOO/.X./..X")
	p.Expect("Player 1 wins!")

	p.Press("enter")
	p.holds(".../.../...")
	p.says("O Player 1 1 ▶ X Player 2 0 Draws 0")
	p.play("22 11 12 32 21 23 13 31 33")
	p.Expect("A draw")
	p.says("Player 1 1 Player 2 0 Draws 1")
}

func TestUndoGoesBackToYourOwnTurn(t *testing.T) {
	p := start(t, "board", "15x15", "opponent", "easy", "first", "computer")
	opening := p.state().String()
	p.play("1,1")
	if p.state().Placed() != 3 {
		t.Fatalf("no reply in %v", p.state())
	}
	p.Press("u")
	p.holds(opening)
	p.Expect("Your turn")
}

func TestTypedAddresses(t *testing.T) {
	for keys, want := range map[string]game.Cell{
		"8 8 enter":                 {Row: 7, Col: 7},
		"1 space 5 enter":           {Row: 0, Col: 4},
		"1 5 , 1 2 space":           {Row: 14, Col: 11},
		"r 1 c 1 enter":             {Row: 0, Col: 0},
		"é \" enter":                {Row: 1, Col: 2},
		"4 5 backspace 6 enter":     {Row: 3, Col: 5},
		"4 backspace 1 0 2 enter":   {Row: 9, Col: 1},
		"1 9 , 3 enter":             {Row: 0, Col: 2},
		"3 enter enter 4 enter":     {Row: 2, Col: 3},
		"3 4 right space":           {Row: 2, Col: 4},
		"2 2 esc 0 5 0 6 0 enter":   {Row: 4, Col: 5},
		"g i 1 2 enter":             {Row: 11, Col: 8},
		"g z c 3 backspace 4 enter": {Row: 3, Col: 2},
		"f 6 enter":                 {Row: 5, Col: 5},
		"g 7 enter":                 {Row: 6, Col: 6},
		"h 1 2 enter":               {Row: 11, Col: 7},
		"j j l 3 enter":             {Row: 2, Col: 11},
		"I 9 enter":                 {Row: 8, Col: 8},
		"h h k space":               {Row: 6, Col: 5},
		"h left 2 3 enter":          {Row: 1, Col: 2},
	} {
		p := start(t, "board", "15x15")
		p.Press(keys)
		if got, _ := p.state().Last(); got != want || p.state().Placed() != 1 {
			t.Errorf("%q: marked %v, want %v", keys, got, want)
		}
	}
	p := start(t, "board", "6x5")
	p.Press("6")
	p.says("no row 6: they go from 1 to 5")
	p.Press("5 7")
	p.says("no column 7: they go from 1 to 6")
	p.Press("1 2 3 enter")
	if got, _ := p.state().Last(); got != (game.Cell{Row: 1, Col: 2}) {
		t.Errorf("a third digit should begin a new address: marked %v", got)
	}
}

// Every board fits, and a click where its last row and column meet marks that cell.
func TestEveryBoardAtEverySize(t *testing.T) {
	sides := []int{3, 5, 7, 9, 10, 15, 17, 20}
	for _, window := range [][2]int{{40, 20}, {80, 24}, {160, 45}} {
		p := player{apptest.New(t, i18n.French, Game), t}
		p.Resize(window[0], window[1])
		for _, width := range sides {
			for _, height := range sides {
				p.Do(launch("board", fmt.Sprintf("%dx%d", width, height)))
				p.Press("end pgdown up left")
				corner := game.Cell{Row: height - 1, Col: width - 1}
				p.ClickAt(crossing(p.Screen(), p.state().Rules()))
				if got, _ := p.state().Last(); got != corner {
					t.Fatalf("clicked %v, marked %v on:\n%s", corner, got, p.Screen())
				}
			}
		}
	}
}

// crossing finds the last cell of a board by its coordinates on the screen.
func crossing(frame string, rules morpion.Rules) (x, y int) {
	last := fmt.Sprint(rules.Width())
	if lettered(rules) {
		last = morpion.CellName(game.Cell{Col: rules.Width() - 1})[:1]
	}
	for i, line := range strings.Split(frame, "\n")[1:] {
		if at := strings.Index(line+" ", " "+last+" "); x == 0 && at >= 0 && !strings.ContainsAny(line[:at], "▶XO") && strings.TrimSpace(line[:at]) != "" {
			x = len([]rune(line[:at])) + 1
		} else if fields := strings.Fields(line); len(fields) > 1 && fields[0] == fmt.Sprint(rules.Height()) {
			y = i + 1
		}
	}
	return x, y
}

func TestHintsGiveTheReason(t *testing.T) {
	for moves, want := range map[string]string{
		"11 21 12 22": "Wins now r1c3 completes the line",
		"11 22 12":    "Blocks a line X would complete a line at r1c3",
		"11 12 22 33": "Two threats at once After r2c1, X threatens to win at r2c3 and r3c1",
		"11 12":       "Forces a win in 3",
	} {
		p := start(t)
		p.play(moves)
		before := p.state().Placed()
		p.Press("i")
		p.Expect("Look")
		p.Press("i")
		p.says(want)
		p.Press("i")
		if p.state().Placed() != before+1 {
			t.Errorf("%s: the hint was not played", moves)
		}
	}
}

func TestAForcedWinIsToldMoveByMove(t *testing.T) {
	p := start(t, "board", "15x15")
	p.play("gh8 ga1 gi8 ga3 gj9 ga15 gj10 go1")
	p.Press("i i")
	p.says("Forces a win")
	p.Press("tab")
	p.says("Move 1 of X plays a double three threatens an open four")
	p.Press("tab")
	p.says("Move 2 of O plays")
}

func TestAutoSolvePlaysTheBestLine(t *testing.T) {
	p := start(t, "opponent", "easy")
	p.Press("S enter + +")
	p.Expect("A draw")
	p.Expect("Assisted")
}

func TestReviewAndPlayOn(t *testing.T) {
	p := start(t)
	p.play("11 12 13 22 21 32")
	p.Press("r")
	p.says("Move 2 of 6 A losing move")
	p.Press("down")
	p.says("Move 3 of 6 A missed win would have forced a win in 3")
	p.Press("right")
	p.Expect("Move 4 of 6")
	p.Press("enter")
	p.holds("XOX/.O./...")

	p.play("21 32")
	p.Press("r up")
	p.says("Move 5 of 6 r3c2 would have kept X in the game try another move")
	p.Press("enter")
	p.holds("XOX/.O./...")
	p.Press("u")
	p.holds("XOX/.../...")
}

func TestPlayingOnFromALossReturnsToYourTurn(t *testing.T) {
	p := start(t, "board", "15x15", "opponent", "medium")
	for col := 1; !p.state().Outcome().Over; col += 2 {
		p.play(fmt.Sprintf("1,%d", col))
	}
	p.Expect("You lose")
	placed := p.state().Placed()
	p.Press("r end enter")
	p.Expect("Your turn")
	if got := p.state().Placed(); got != placed-2 {
		t.Errorf("%d marks, want %d", got, placed-2)
	}
}

func TestRenjuMarksAndRefusesForbiddenPoints(t *testing.T) {
	p := start(t, "rule", "renju")
	p.play("gh8 ga1 gi8 ga3 gj9 ga15 gj10 go1")
	p.Expect("×─")
	p.play("gj8")
	p.says("j8 is forbidden to X two open threes")
}

func TestSwap2AndRenjuAreExportedAndReopened(t *testing.T) {
	for _, pairs := range [][]string{{"opening", "swap2"}, {"opening", "swap2", "first", "computer"}, {"rule", "renju"}} {
		p := start(t, append(pairs, "opponent", "medium")...)
		for i := 0; !p.state().Outcome().Over; i++ {
			if p.state().Phase() == morpion.Choosing {
				p.Press("o")
			} else {
				p.play(fmt.Sprintf("%d,%d", 1+i/5*3, 1+i%5*3))
			}
		}
		p.Expect("You lose")
		end, path := p.state(), filepath.Join(t.TempDir(), "game.sgf")
		p.Press("w w ctrl+u")
		p.Send(tea.PasteMsg{Content: path})
		p.Press("enter")
		p.Expect("Saved as")
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		open, err := readFile(t.Context(), p.Env(), path, file)
		if file.Close(); err != nil {
			t.Fatal(err)
		}
		p.Do(open)
		p.Press("end")
		p.says(fmt.Sprintf("Review %s played %s", letters[1-end.Mark()], morpion.CellName(must(end.Last()))))
	}
}

func must(c game.Cell, _ bool) game.Cell { return c }

func TestAChoiceOfSwap2IsAnnounced(t *testing.T) {
	p := start(t, "opening", "swap2")
	p.play("h8 a1 I9")
	p.Press("t")
	p.Expect("Player 2 chose two more")
	p.play("b2 c3")
	p.Press("o")
	p.Expect("Player 1 chose O")
}

func TestAFlagFallsInLocalPlay(t *testing.T) {
	p := start(t, "clock", "1+2")
	p.Skip(10 * time.Second)
	p.play("22")
	p.says("Player 1 00:52")
	p.Skip(time.Minute)
	p.Press("up")
	p.says("Player 1 wins! The clock ran out")
}

func TestAWinClimbsTheLadder(t *testing.T) {
	p := start(t, "board", "15x15", "opponent", "novice")
	for !p.state().Outcome().Over {
		step, err := morpion.Hint(t.Context(), p.state())
		if err != nil {
			t.Fatal(err)
		}
		p.play("g" + morpion.CellName(step.Cell))
	}
	p.says("You win! next rung Easy")
	p.Open(menu.NewSetup(p.Env(), Game, p.Player))
	p.Press("down right right down down down") // to the opponents of 15×15
	p.says("next rung Easy")
}

func TestTheReviewPlotsEachSidesLead(t *testing.T) {
	p := start(t)
	open, err := readFile(t.Context(), p.Env(), "", strings.NewReader("a1h8o1i8a15j8o15"))
	if err != nil {
		t.Fatal(err)
	}
	p.Do(open)
	p.Expect("███ O")
}

func TestASmallReviewKeepsTheLastMoveInView(t *testing.T) {
	p := start(t, "board", "15x15")
	p.Resize(40, 20)
	open, err := readFile(t.Context(), p.Env(), "", strings.NewReader("h8a1o15"))
	if err != nil {
		t.Fatal(err)
	}
	p.Do(open)
	p.Press("end")
	p.Expect("●◂")
}

func TestTheAnalysisBoard(t *testing.T) {
	p := player{apptest.New(t, i18n.English, Game), t}
	p.Open(openAnalysis(p.Env(), nil))
	p.says("X to play 1. draw")
	p.play("11 12")
	p.says("1. X wins")
	p.Press("u o")
	p.play("22")
	p.says("O to play")
	p.Send(tea.PasteMsg{Content: "XX.\nOO.\n..."})
	p.Press("b")
	p.Expect("Game over")
}

func TestEveryScreenFits(t *testing.T) {
	apptest.Everywhere(t, games, func(t *testing.T, term *apptest.Terminal) {
		p := player{term, t}
		// The first leaves the narrowest panel.
		for _, size := range []string{"6x5", "20x20"} {
			p.Do(launch("board", size, "align", "4", "clock", "3+2"))
			p.play("33 1,1 34 1,5")
			p.Press("i i tab tab esc 3 9 0 esc 3 5 ? esc esc S esc R esc p esc")
			p.play("5,1 5,5 32 31 35")
			p.Press("r down down down down home ? esc w right right esc esc")
			p.Expect(term.T("key.rematch"))
		}
		p.Do(launch("opening", "swap2"))
		p.play("88 99 77")
		p.Press("t")
		p.play("66 55")
		p.Press("x")
		p.Open(openAnalysis(p.Env(), nil))
		p.Press("x space t ?")
	})
}

func TestEveryTechniqueIsWorded(t *testing.T) {
	rules, _ := morpion.NewRules(15, 15, 5)
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		for _, technique := range []string{
			morpion.WinNow, morpion.Block, morpion.DoubleThreat, morpion.ForcedWin, morpion.KeepWin, morpion.Resist, morpion.Balance,
			morpion.StopDoubleThreat, morpion.StopForcedWin, morpion.HoldDraw, morpion.Threaten, morpion.Develop, morpion.ChooseSide,
		} {
			step := morpion.Step{Step: game.Step{Technique: technique, Moves: []game.Move{morpion.TakeO}}}
			hint := explained{lang, morpion.NewState(rules), step}.hint()
			if key := apptest.Unworded(strings.Join([]string{hint.Title, hint.Look, hint.Why, Game.Technique(lang, technique)}, " ")); key != "" {
				t.Errorf("%s in %s: %s", technique, lang, key)
			}
		}
	}
}

func TestOptionsNameRules(t *testing.T) {
	for want, options := range map[string]match.Options{
		"3×3 · Medium":                              nil,
		"6×5 · 4 in a row · Master":                 {"board": "6X5", "opponent": "master"},
		"6×5 · 5 in a row · Medium":                 {"board": "6x5", "align": "5"},
		"15×15 · 5 in a row · Medium":               {"align": "5"},
		"19×19 · 5 in a row · Medium":               {"board": "19"},
		"4×10 · 4 in a row · Medium":                {"width": "4"},
		"3×3 · 2 in a row · Two players":            {"align": "2", "opponent": "human"},
		"15×15 · 5 in a row · Renju · Medium · 3+2": {"rule": "renju", "clock": "3m+2s"},
	} {
		d, err := Game.DealWith(t.Context(), Game.Form(i18n.English, options), 1)
		if got := Game.Describe(i18n.English, d.Options); err != nil || got != want {
			t.Errorf("%v: got %q, %v; want %q", options, got, err, want)
		}
	}
	for want, options := range map[string]match.Options{
		"--opponent is human, novice, easy": {"opponent": "nobody"},
		"renju is for five in a row":        {"board": "3x3", "rule": "renju"},
		"a line of 9 is not possible":       {"board": "6x5", "align": "9"},
	} {
		if _, err := Game.DealWith(t.Context(), Game.Form(i18n.English, options), 1); err == nil || !strings.Contains(i18n.English.Error(ID, err), want) {
			t.Errorf("%v: got %v, want %q", options, err, want)
		}
	}
}

func TestTheMenuOffersAnyBoard(t *testing.T) {
	apptest.Everywhere(t, games, func(_ *testing.T, term *apptest.Terminal) {
		term.Open(menu.NewSetup(term.Env(), Game, term.Player))
		term.Press("down right right right")
		term.Expect(term.T("morpion.option.width"))
		term.Press("down left down right down left enter")
		term.Expect("9×11")
	})
}

func TestAGameInLineMode(t *testing.T) {
	said := apptest.Dialogue(t, i18n.French, games, func(*apptest.Terminal) tea.Cmd { return launch() },
		"1 1", "1 1", "9 9", "l2c1", "ligne 1", "colonne 1", "annuler", "2 2", "b1", "indice", "indice", "aide", "3 3", "1 3", "revoir", "suivant")
	for _, want := range []string{"Cette case est déjà prise", "Pas de ligne 9", "Ligne 1 : X, vide, vide.", "Colonne 1 : X, O, vide.", "L1C3", "X gagne en 3 coups", "Coup 5 sur 5"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in:\n%s", want, said)
		}
	}
}
