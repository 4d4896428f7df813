package morpion

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen/screentest"
)

// A player is a terminal with a game open, and the board that it shows.
type player struct {
	*screentest.Terminal
	t    *testing.T
	game board.Game
	duel *duel
}

func sitAt(t *testing.T, term *screentest.Terminal) *player {
	p := &player{Terminal: term, t: t, game: *Game}
	p.game.NewBoard = func(host board.Host) board.Board {
		p.duel = newDuel(host).(*duel)
		return p.duel
	}
	return p
}

func (p *player) deal(size, opponent string, more ...string) *player {
	options := match.Options{"board": size, "opponent": opponent}
	for ; len(more) > 0; more = more[2:] {
		options[more[0]] = more[1]
	}
	play.NewLauncher(p.Session, &p.game).DealSeeded(options, 1)
	p.Send(nil)
	return p
}

func start(t *testing.T, size, opponent string, more ...string) *player {
	return sitAt(t, screentest.New(t, i18n.English)).deal(size, opponent, more...)
}

// play types addresses such as "23" or "10,7".
func (p *player) play(addresses string) {
	p.t.Helper()
	for address := range strings.FieldsSeq(addresses) {
		p.Press(strings.Join(strings.Split(address, ""), " ") + " enter")
	}
}

func (p *player) holds(position string) {
	p.t.Helper()
	if got := p.duel.state().String(); got != position {
		p.t.Fatalf("the position is %s, want %s", got, position)
	}
}

// says expects words, however they are wrapped in the panel beside the board.
func (p *player) says(words string) {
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
	p := start(t, "3x3", human)
	p.Expect("X to play")
	p.Press("space space")
	p.Expect("That cell is taken")
	p.Expect("O to play")
	p.Press("up enter left enter")
	p.play("13 33")
	p.holds("XOO/.X./..X")
	p.Expect("Player 1 wins!")

	p.Click("Restart")
	p.holds(".../.../...")
	p.says("O Player 1 1 ▶ X Player 2 0 Draws 0")
	p.play("22 11 12 32 21 23 13 31 33")
	p.Expect("A draw")
	p.says("Player 1 1 Player 2 0 Draws 1")
}

func TestUndoGoesBackToYourOwnTurn(t *testing.T) {
	p := start(t, "15x15", "easy", "first", computer)
	opening := p.duel.state().String()
	p.Expect("X played")
	p.play("1,1")
	if p.duel.state().Placed() != 3 {
		t.Fatalf("no reply in %v", p.duel.state())
	}
	p.Press("u")
	p.holds(opening)
	p.Expect("Your turn")
}

func TestTypedAddresses(t *testing.T) {
	for keys, want := range map[string]game.Cell{
		"8 8 enter":                {Row: 7, Col: 7},
		"1 space 5 enter":          {Row: 0, Col: 4},
		"1 5 , 1 2 space":          {Row: 14, Col: 11},
		"r 1 c 1 enter":            {Row: 0, Col: 0},
		"é \" enter":               {Row: 1, Col: 2},
		"4 5 backspace 6 enter":    {Row: 3, Col: 5},
		"4 backspace 1 0 2 enter":  {Row: 9, Col: 1},
		"1 9 , 3 enter":            {Row: 0, Col: 2},
		"3 enter enter 4 enter":    {Row: 2, Col: 3},
		"3 4 right space":          {Row: 2, Col: 4},
		"2 2 esc 0 5 0 6 0 enter ": {Row: 4, Col: 5},
	} {
		p := start(t, "15x15", human)
		p.Press(keys)
		if got, _ := p.duel.state().Last(); got != want || p.duel.state().Placed() != 1 {
			t.Errorf("%q: marked %v, want %v", keys, got, want)
		}
	}
	p := start(t, "6x5", human)
	p.Press("6")
	p.says("no row 6: they go from 1 to 5")
	p.Press("5 7")
	p.says("no column 7: they go from 1 to 6")
}

// Every board fits, and a click under a column's number and beside a row's marks that cell.
func TestEveryBoardAtTheSmallestSize(t *testing.T) {
	p := sitAt(t, screentest.New(t, i18n.French))
	sides := []int{3, 4, 5, 6, 9, 10, 11, 12, 13, 16, 17, 19, 20}
	for _, width := range sides {
		for _, height := range sides {
			p.deal(fmt.Sprintf("%dx%d", width, height), human)
			corner := game.Cell{Row: height - 1, Col: width - 1}
			p.Send(tea.MouseClickMsg(crossing(p.Screen(), width, height)))
			if got, _ := p.duel.state().Last(); got != corner {
				t.Fatalf("clicked %v, marked %v on:\n%s", corner, got, p.Screen())
			}
			p.Press("R")
			p.Pop()
		}
	}
}

// crossing finds the last cell of an empty board by its coordinates on the screen.
func crossing(frame string, width, height int) tea.Mouse {
	mouse := tea.Mouse{Button: tea.MouseLeft}
	lines := strings.Split(frame, "\n")
	for y := 1; y < len(lines); y++ {
		fields := strings.Fields(lines[y])
		if len(fields) >= width && fields[0] == "1" && fields[1] == "2" && mouse.X == 0 {
			for _, field := range fields[:width] {
				mouse.X += strings.Index(lines[y][mouse.X:], field) + len(field)
			}
			mouse.X--
		} else if len(fields) > 0 && fields[0] == fmt.Sprint(height) {
			mouse.Y = y
		}
	}
	return mouse
}

func TestHintsGiveTheReason(t *testing.T) {
	for moves, want := range map[string]string{
		"11 21 12 22": "Wins now r1c3 completes the line",
		"11 22 12":    "Blocks a line X would complete a line at r1c3",
		"11 12 22 33": "Two threats at once After r2c1, X threatens to win at r2c3 and r3c1",
		"11 12":       "Forces a win in 3",
	} {
		p := start(t, "3x3", human)
		p.play(moves)
		before := p.duel.state().Placed()
		p.Press("i")
		p.Expect("Look")
		p.Press("i")
		p.says(want)
		p.Press("i")
		if p.duel.state().Placed() != before+1 {
			t.Errorf("%s: the hint was not played", moves)
		}
	}
}

func TestAutoSolvePlaysTheBestLine(t *testing.T) {
	p := start(t, "3x3", "easy")
	p.Press("S enter + +")
	p.Expect("A draw")
	p.Expect("Assisted")
}

func TestReviewAndPlayOn(t *testing.T) {
	p := start(t, "3x3", human)
	p.play("11 12 13 22 21 32")
	p.Press("r")
	p.says("Move 2 of 6 2 O r1c2 ?? 3 X r1c3 ? 5 X r2c1 ?? A losing move")
	p.Press("down")
	p.says("Move 3 of 6 A missed win would have forced a win in 3")
	p.Click("r2c2")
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
	p := start(t, "15x15", "medium")
	for col := 1; !p.duel.host.View().Over(); col += 2 {
		p.play(fmt.Sprintf("1,%d", col))
	}
	p.Expect("You lose")
	placed := p.duel.state().Placed()
	p.Press("r end enter")
	p.Expect("Your turn")
	if got := p.duel.state().Placed(); got != placed-2 {
		t.Errorf("%d marks, want %d", got, placed-2)
	}
}

func TestTwoSeatsAndASpectator(t *testing.T) {
	rules, _ := morpion.NewRules(3, 3, 0)
	record := Game.Record(board.Deal{
		State: morpion.NewState(rules), Options: match.Options{"board": "3x3", "opponent": human},
		Players: []match.Player{{Name: "north", Number: 1}, {Name: "south", Number: 2}},
	})
	m, err := match.New(Game.Rules, record, func() time.Time { return screentest.Epoch }, func(match.Record) {})
	if err != nil {
		t.Fatal(err)
	}
	join := func(seats ...int) *player {
		p := sitAt(t, screentest.New(t, i18n.English))
		p.Push(play.New(p.Session, &p.game, m.Seat(seats...)))
		p.Send(nil)
		return p
	}
	x, o, spectator := join(morpion.X), join(morpion.O), join()
	o.play("11")
	o.Expect("It is not your turn")
	spectator.play("11")
	for i, address := range strings.Fields("11 21 12 22 13") {
		p := []*player{x, o}[i%2]
		p.Expect("Your turn")
		p.play(address)
	}
	x.Expect("You win!")
	o.Expect("You lose")
	spectator.Expect("north wins!")
	spectator.holds("XXX/OO./...")
}

func TestEveryScreenFits(t *testing.T) {
	screentest.Everywhere(t, func(t *testing.T, term *screentest.Terminal) {
		// The first leaves the narrowest panel.
		for _, size := range []string{"6x5", "20x20"} {
			p := sitAt(t, term).deal(size, human, "align", "4")
			p.play("33 1,1 34 1,5")
			p.Press("i i esc 3 9 0 esc 3 5 ? esc S esc R esc")
			p.play("5,1 5,5 32 31 35")
			p.Press("r down down down down home ? esc esc")
			p.Expect(term.T("key.rematch"))
		}
	})
}

func TestEveryTechniqueIsWorded(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		for _, technique := range []string{
			morpion.WinNow, morpion.Block, morpion.DoubleThreat, morpion.ForcedWin, morpion.KeepWin, morpion.Resist,
			morpion.StopDoubleThreat, morpion.StopForcedWin, morpion.HoldDraw, morpion.Threaten, morpion.Develop,
		} {
			hint := wordStep(lang, morpion.Step{Step: game.Step{Technique: technique}})
			if all := hint.Title + hint.Look + hint.Why + Game.Technique(lang, technique); strings.Contains(all, "morpion-board") || strings.Contains(all, "<no") {
				t.Errorf("%s in %s: %s", technique, lang, all)
			}
		}
	}
}

func TestOptionsNameRules(t *testing.T) {
	for want, options := range map[string]match.Options{
		"3×3 · Medium":                   nil,
		"6×5 · 4 in a row · Master":      {"board": "6X5", "opponent": "master"},
		"6×5 · 5 in a row · Medium":      {"board": "6x5", "align": "5"},
		"19×19 · 5 in a row · Medium":    {"board": "19"},
		"4×10 · 4 in a row · Medium":     {"board": custom, "width": "4"},
		"3×3 · 2 in a row · Two players": {"align": "2", "opponent": human},
	} {
		d, err := deal(t.Context(), board.Request{Options: Game.Defaults(options)})
		if got := describe(i18n.English, d.Options); err != nil || got != want {
			t.Errorf("%v: got %q, %v; want %q", options, got, err, want)
		}
	}
}
