package morpion_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/internal/suite"
	"grille/game/morpion"
)

func club(tb testing.TB, side int, rule morpion.Rule, opening morpion.Opening) *morpion.State {
	tb.Helper()
	rules, err := empty(tb, side, side, 5).Rules().With(rule, opening)
	if err != nil {
		tb.Fatal(err)
	}
	return morpion.NewState(rules)
}

func after(tb testing.TB, s *morpion.State, moves ...game.Move) *morpion.State {
	tb.Helper()
	end, err := morpion.Record{Start: s, Moves: moves}.End()
	if err != nil {
		tb.Fatalf("%v in %v: %v", moves, s, err)
	}
	return end
}

// corner sets up the top left corner of a 15×15 board, and returns the cell of its star.
func corner(tb testing.TB, rule morpion.Rule, next int, picture string) (*morpion.State, game.Cell) {
	tb.Helper()
	cells := map[rune][]game.Cell{}
	for row, text := range strings.Split(picture, "/") {
		for col, symbol := range text {
			cells[symbol] = append(cells[symbol], game.Cell{Row: row, Col: col})
		}
	}
	s, err := morpion.SetUp(club(tb, 15, rule, "").Rules(), cells['X'], cells['O'], next)
	if err != nil {
		tb.Fatal(err)
	}
	return s, cells['*'][0]
}

func TestWhichLinesWin(t *testing.T) {
	for picture, winners := range map[string]string{
		".XX*XX.": "freestyle exact renju caro exact-caro", "XX*XXO": "freestyle exact renju caro exact-caro",
		"OXX*XXO": "freestyle exact renju", "OXX*XXXO": "freestyle caro", ".OO*OOO": "freestyle renju caro",
	} {
		mark := morpion.X
		if !strings.Contains(picture, "X") {
			mark = morpion.O
		}
		for _, rule := range morpion.AllRules() {
			s, star := corner(t, rule, mark, picture)
			next, err := s.Play(star)
			if won := err == nil && next.Outcome().Over; won != slices.Contains(strings.Fields(winners), string(rule)) {
				t.Errorf("%s under %s: won is %v", picture, rule, won)
			}
		}
	}
}

func TestForbiddenPoints(t *testing.T) {
	for name, c := range map[string]struct {
		picture string
		want    morpion.Foul
	}{
		"six":                    {"XXX*XX", morpion.FoulOverline},
		"five comes first":       {"XXX*XX/...X/...X/...X/...X", ""},
		"two fours":              {"XXX*/...X/...X/...X", morpion.FoulDoubleFour},
		"two fours in one line":  {"X.X*X.X", morpion.FoulDoubleFour},
		"two fours, two and two": {"XX.*X.XX", morpion.FoulDoubleFour},
		"a straight four is one": {".XX*X.", ""},
		"a four that makes six":  {"XXX*.X/...X/...X/...X", ""},
		"four and three":         {"//XXX*/...X/...X", ""},
		"two threes":             {"//..XX*/....X/....X", morpion.FoulDoubleThree},
		"two broken threes":      {"//.XX.*//....X/....X", morpion.FoulDoubleThree},
		"a shut three":           {"//.OXX*/....X/....X", ""},
		"a three with no room":   {"//O.XX*.O/....X/....X", ""},
		"a three that makes six": {"//O.XX*..X/....X/....X", ""},
		"its four would be two":  {"//.XX.*/...X/...XX/...XX", ""},
	} {
		s, star := corner(t, morpion.Renju, morpion.X, c.picture)
		listed := slices.ContainsFunc(s.Forbidden(), func(p morpion.ForbiddenPoint) bool { return p.Cell == star })
		err := s.Check(star)
		if c.want == "" && (listed || err != nil) || c.want != "" && (!listed || !errors.Is(err, &game.Error{Code: string(c.want)})) {
			t.Errorf("%s: got %v, listed: %v; want %q", name, err, listed, c.want)
		}
	}
}

// crowd returns a position of renju with X to move, and many X in a small part of the board.
func crowd(tb testing.TB, stream *random.Stream) *morpion.State {
	rules := club(tb, 15, morpion.Renju, "").Rules()
	for {
		var marks [2][]game.Cell
		window := 6 + stream.IntN(7)
		top, left := stream.IntN(16-window), stream.IntN(16-window)
		for _, i := range stream.Perm(window * window)[:window*window*(20+stream.IntN(25))/100] {
			mark := stream.IntN(6) / 5
			marks[mark] = append(marks[mark], game.Cell{Row: top + i/window, Col: left + i%window})
		}
		if s, err := morpion.SetUp(rules, marks[morpion.X], marks[morpion.O], morpion.X); err == nil && !s.Outcome().Over {
			return s
		}
	}
}

// GRILLE_PEER_RENJU names a program that reads positions, as [morpion.State.String]
// writes them, and answers each with a line of the cells forbidden to X, as in
// "h8:overline", in reading order.
func TestForbiddenPointsAgreeWithAnotherReferee(t *testing.T) {
	peer := os.Getenv("GRILLE_PEER_RENJU")
	if peer == "" {
		t.Skip("GRILLE_PEER_RENJU is not set")
	}
	var positions strings.Builder
	var states []*morpion.State
	for stream := random.New(5); len(states) < 100_000; {
		s := crowd(t, stream)
		fmt.Fprintln(&positions, s)
		states = append(states, s)
	}
	cmd := exec.CommandContext(t.Context(), peer)
	cmd.Stdin = strings.NewReader(positions.String())
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	points, reasons, answers := 0, map[string]int{}, bufio.NewScanner(strings.NewReader(string(out)))
	for _, s := range states {
		answers.Scan()
		// c-gomoku-cli forbids an overline that also makes five, which the federation's rules let win.
		theirs := slices.DeleteFunc(strings.Fields(answers.Text()), func(point string) bool {
			c, _ := morpion.ParseCell(strings.TrimSuffix(point, ":overline"))
			next, err := s.Play(c)
			wins := strings.HasSuffix(point, ":overline") && err == nil && next.Outcome().Over
			if wins {
				reasons["five for overline"]++
			}
			return wins
		})
		points += len(theirs)
		if !slices.EqualFunc(s.Forbidden(), theirs, func(p morpion.ForbiddenPoint, point string) bool {
			name, reason, _ := strings.Cut(point, ":")
			reasons[string(p.Reason)+" for "+reason]++
			return name == morpion.CellName(p.Cell)
		}) {
			t.Fatalf("%s: got %v, want %v", s, s.Forbidden(), theirs)
		}
	}
	t.Log(points, "points:", reasons)
}

func TestSwap2(t *testing.T) {
	start, three := club(t, 15, morpion.Exact, morpion.Swap2), []game.Move{"r1c1", "r9c1", "r1c2"}
	for _, c := range []struct {
		moves []game.Move
		// turns are the seats that act, before each move and after the last.
		turns   string
		seatOfX int
	}{
		{[]game.Move{morpion.TakeO, "r9c2", "r1c3"}, "0001101", 0},
		{[]game.Move{morpion.TakeX, "r9c2", "r1c3"}, "0001010", 1},
		{[]game.Move{morpion.PlaceTwo, "r9c2", "r1c3", morpion.TakeO}, "00011100", 1},
		{[]game.Move{morpion.PlaceTwo, "r9c2", "r1c3", morpion.TakeX}, "00011101", 0},
	} {
		moves, turns := slices.Concat(three, c.moves), ""
		for i := range len(moves) + 1 {
			turns += fmt.Sprint(after(t, start, moves[:i]...).Turn())
		}
		if end := after(t, start, moves...); turns != c.turns || end.SeatOf(morpion.X) != c.seatOfX || end.MarkOf(c.seatOfX) != morpion.X {
			t.Errorf("%v: turns %s, and seat %d is X", moves, turns, end.SeatOf(morpion.X))
		}
		suite.Run(t, suite.Engine{
			Open: morpion.Open, Start: start, Moves: append(moves, "r9c3", "r1c4", "r9c4", "r1c5"),
			Outcome:  game.Outcome{Over: true, Winner: c.seatOfX},
			Describe: func(s game.State) string { return fmt.Sprint(s, s.(*morpion.State).Turn(), s.(*morpion.State).Phase()) },
		})
	}
}

func TestOpeningsRefuse(t *testing.T) {
	for _, c := range []struct {
		opening     morpion.Opening
		moves, code string
	}{
		{morpion.Free, "take-x", morpion.NoChoice},
		{morpion.Pro, "r8c7", morpion.NotCentre},
		{morpion.Pro, "r8c8 r8c9 r10c6", morpion.TooCentral},
		{morpion.Pro, "r8c8 r8c9 r11c8 r7c7 r9c9 r9c9", morpion.CellTaken},
		{morpion.Swap2, "r1c1 r2c2 take-o", morpion.NoChoice},
		{morpion.Swap2, "r1c1 r2c2 r3c3 r4c4", morpion.MustChoose},
		{morpion.Swap2, "r1c1 r2c2 r3c3 place-two r4c4 r5c5 place-two", morpion.NoChoice},
	} {
		var moves []game.Move
		for move := range strings.FieldsSeq(c.moves) {
			moves = append(moves, game.Move(move))
		}
		s := after(t, club(t, 15, "", c.opening), moves[:len(moves)-1]...)
		if _, err := s.Apply(moves[len(moves)-1]); !errors.Is(err, &game.Error{Code: c.code}) {
			t.Errorf("%s, %s: got %v, want %s", c.opening, c.moves, err, c.code)
		}
		if _, err := s.Apply(hint(t, s).Moves[0]); err != nil {
			t.Errorf("%s, %s: the hint is refused: %v", c.opening, c.moves, err)
		}
	}
}

// lateGame plays at random on 7×7 until few cells are empty, leaving as many lines open as it can.
func lateGame(tb testing.TB, rule morpion.Rule, stream *random.Stream, free int) *morpion.State {
	for {
		s := club(tb, 7, rule, "")
		lean := func(c game.Cell) int { return (c.Row/2 + c.Col/6) % 2 }
		for try := 0; try < 2000 && s.Placed() < 49-free; try++ {
			c := game.Cell{Row: stream.IntN(7), Col: stream.IntN(7)}
			if next, err := s.Play(c); err == nil && !next.Outcome().Over && (lean(c) == s.Mark() || stream.IntN(3) == 0) {
				s = next
			}
		}
		if s.Placed() == 49-free {
			return s
		}
	}
}

// minimax knows only what a state allows.
func minimax(s *morpion.State, known map[string]int) int {
	if outcome := s.Outcome(); outcome.Over {
		return map[int]int{morpion.X: 1, morpion.O: -1}[outcome.Winner]
	}
	key, sign := fmt.Sprint(s, s.Mark()), 1-2*s.Mark()
	if _, ok := known[key]; !ok {
		best := -1
		for _, c := range emptyCells(s) {
			if next, err := s.Play(c); err == nil && best < 1 {
				best = max(best, sign*minimax(next, known))
			}
		}
		known[key] = sign * best
	}
	return known[key]
}

func TestSolveAndHintsFollowEachRule(t *testing.T) {
	stream, values := random.New(6), map[int]morpion.Value{1: morpion.XWins, 0: morpion.Draw, -1: morpion.OWins}
	for _, rule := range morpion.AllRules()[1:] {
		for range sample(25, 400) {
			s, known := lateGame(t, rule, stream, 5+stream.IntN(4)), map[string]int{}
			value := minimax(s, known)
			best := slices.DeleteFunc(emptyCells(s), func(c game.Cell) bool {
				next, err := s.Play(c)
				return err != nil || minimax(next, known) != value
			})
			if got := morpion.Solve(t.Context(), s); got.Value != values[value] || !slices.Equal(got.Best, best) {
				t.Fatalf("%v under %s: got %v, want %s by %v", s, rule, got, values[value], best)
			}
			if step := hint(t, s); !slices.Contains(best, step.Cell) {
				t.Fatalf("%v under %s: the hint is %+v, want one of %v", s, rule, step, best)
			}
		}
	}
}
