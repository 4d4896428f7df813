package morpion_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion"
)

func opponent(tb testing.TB, level morpion.Level, seed uint64, nodes int) *morpion.Opponent {
	tb.Helper()
	o, err := morpion.NewOpponent(level, seed, morpion.WithNodes(nodes))
	if err != nil {
		tb.Fatal(err)
	}
	return o
}

func choose(tb testing.TB, o *morpion.Opponent, s *morpion.State) game.Cell {
	tb.Helper()
	c, err := o.Choose(tb.Context(), s)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

// finish plays a game to its end, and returns that and the moves.
func finish(tb testing.TB, s *morpion.State, seats [2]*morpion.Opponent) (*morpion.State, []game.Move) {
	tb.Helper()
	var moves []game.Move
	for !s.Outcome().Over {
		move, err := seats[s.Turn()].Move(tb.Context(), s)
		if err != nil {
			tb.Fatal(err)
		}
		s, moves = after(tb, s, move), append(moves, move)
	}
	return s, moves
}

// canBeBeaten tries every line of play against an opponent in one seat.
func canBeBeaten(tb testing.TB, o *morpion.Opponent, seat int, s *morpion.State) bool {
	if outcome := s.Outcome(); outcome.Over {
		return outcome.Winner == 1-seat
	}
	if s.Turn() == seat {
		return canBeBeaten(tb, o, seat, play(tb, s, choose(tb, o, s)))
	}
	return slices.ContainsFunc(emptyCells(s), func(c game.Cell) bool { return canBeBeaten(tb, o, seat, play(tb, s, c)) })
}

func TestWhoCanBeBeatenOnThreeByThree(t *testing.T) {
	for level, want := range map[morpion.Level]bool{morpion.Easy: true, morpion.Medium: true, morpion.Master: false} {
		beaten := false
		for seed := range uint64(6) {
			beaten = beaten || canBeBeaten(t, opponent(t, level, seed, 0), int(seed%2), empty(t, 3, 3, 3))
		}
		if beaten != want {
			t.Errorf("%s: beaten is %v", level, beaten)
		}
	}
}

func TestMasterIsPerfectInSmallEndgames(t *testing.T) {
	stream := random.New(2)
	for seed := range uint64(sample(15, 200)) {
		s := endgame(t, stream)
		c, want := choose(t, opponent(t, morpion.Master, seed, 0), s), oracle{}.solve(s)
		if !slices.Contains(want.Best, c) {
			t.Fatalf("%v, %d in a row: played %v, want one of %v", s, s.Rules().Align(), c, want.Best)
		}
	}
}

// diagram reads the top left corner of a 15×15 board. Stars are empty cells
// that it returns. Lone marks along the bottom even out the two sides.
func diagram(tb testing.TB, turn int, rows ...string) (*morpion.State, []game.Cell) {
	tb.Helper()
	grid := slices.Repeat([]byte("."), 15*15)
	var stars []game.Cell
	for row, text := range rows {
		for col, symbol := range []byte(text) {
			if symbol == '*' {
				stars = append(stars, game.Cell{Row: row, Col: col})
			} else {
				grid[row*15+col] = symbol
			}
		}
	}
	all := strings.Join(rows, "")
	spare := []int{14*15 + 14, 14 * 15, 14*15 + 7, 14, 8*15 + 14, 13*15 + 3}
	for lead := strings.Count(all, "X") - strings.Count(all, "O") - turn; lead != 0; spare = spare[1:] {
		if lead > 0 {
			grid[spare[0]], lead = 'O', lead-1
		} else {
			grid[spare[0]], lead = 'X', lead+1
		}
	}
	var position []string
	for row := range slices.Chunk(grid, 15) {
		position = append(position, string(row))
	}
	return parse(tb, strings.Join(position, "/"), 5), stars
}

// In each of these, X is to move and the stars are the only moves that will do.
var tactics = []struct {
	name, technique string
	wins            bool
	rows            []string
}{
	{"five before blocking", morpion.WinNow, true, []string{"", ".OXX*XX", "", "..OOOO"}},
	{"open four", morpion.DoubleThreat, true, []string{"", "", "...X*XX", "", "", "...OOO"}},
	{"block a broken four", morpion.Block, false, []string{"", ".O", "..O...XXX", "...*", "....O", ".....O"}},
	{"four and three while under threat", morpion.ForcedWin, true, []string{
		"", "", "", ".OXXX*", ".....X", ".....X", "", "", "", "", "....OOO",
	}},
	{"a chain of fours while under threat", morpion.ForcedWin, true, []string{
		".....O",
		".....X",
		".....X",
		".OXXX*",
		"",
		"......XX",
		"", "", "", "",
		"....OOO",
	}},
	{"the one cell that stops two threes", morpion.StopDoubleThreat, false, []string{
		"", "",
		".....O",
		"....XOX",
		"...OO*O",
		"....XO",
	}},
}

func TestHardAndMasterFindTactics(t *testing.T) {
	for _, tactic := range tactics {
		s, stars := diagram(t, morpion.X, tactic.rows...)
		for _, level := range []morpion.Level{morpion.Hard, morpion.Master} {
			o := opponent(t, level, 1, 20_000)
			if c := choose(t, o, s); !slices.Contains(stars, c) {
				t.Errorf("%s: %s played %v, want %v", tactic.name, level, c, stars)
			}
			if !tactic.wins {
				continue
			}
			if end, moves := finish(t, s, [2]*morpion.Opponent{o, o}); end.Outcome().Winner != morpion.X || len(moves) > 9 {
				t.Errorf("%s: %s did not convert: %v", tactic.name, level, moves)
			}
		}
	}
}

func TestEveryLevelFinishesGamesOnOddBoards(t *testing.T) {
	for _, board := range [][3]int{{3, 20, 4}, {20, 3, 20}, {20, 20, 2}, {7, 7, 6}, {9, 4, 9}, {6, 5, 4}} {
		for _, level := range morpion.Levels() {
			seats := [2]*morpion.Opponent{opponent(t, level, 1, 300), opponent(t, morpion.Easy, 2, 0)}
			start := empty(t, board[0], board[1], board[2])
			_, moves := finish(t, start, seats)
			seats[0] = opponent(t, level, 1, 300)
			if _, again := finish(t, start, seats); !slices.Equal(moves, again) {
				t.Errorf("%v, %s: the same seeds gave another game", board, level)
			}
		}
	}
}

func TestACancelledOpponentStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s, stars := diagram(t, morpion.X, tactics[2].rows...)
	if c, err := opponent(t, morpion.Master, 1, 1<<30).Choose(ctx, s); err != nil || c != stars[0] {
		t.Errorf("got %v, %v; want %v", c, err, stars[0])
	}
}

func TestOpponentErrors(t *testing.T) {
	if _, err := morpion.NewOpponent("wizard", 1); !errors.Is(err, &game.Error{Code: game.UnknownLevel}) {
		t.Errorf("unknown level: %v", err)
	}
	over := parse(t, "XXX/OO./...", 3)
	if _, err := opponent(t, morpion.Easy, 1, 0).Choose(t.Context(), over); !errors.Is(err, &game.Error{Code: game.GameOver}) {
		t.Errorf("finished game: %v", err)
	}
}

// BenchmarkLadder plays each level against the one below, on 15×15: an even
// opening for each iteration, once from each side.
func BenchmarkLadder(b *testing.B) {
	levels := morpion.Ladder()
	for i, level := range levels[1:] {
		b.Run(string(level)+"-against-"+string(levels[i]), func(b *testing.B) {
			points, games := 0.0, uint64(0)
			for b.Loop() {
				start := evenOpening(b, games)
				for seat := range 2 {
					var seats [2]*morpion.Opponent
					seats[seat], seats[1-seat] = opponent(b, level, 2*games, 0), opponent(b, levels[i], 2*games+1, 0)
					end, _ := finish(b, start, seats)
					points += map[int]float64{seat: 1, game.NoSeat: 0.5}[end.Outcome().Winner]
					games++
				}
			}
			b.ReportMetric(100*points/float64(games), "%score")
			b.ReportMetric(400*math.Log10(points/(float64(games)-points)), "Elo")
		})
	}
}

// evenOpening returns the three marks with which master starts Swap2.
func evenOpening(tb testing.TB, seed uint64) *morpion.State {
	s, master := club(tb, 15, "", morpion.Swap2), opponent(tb, morpion.Master, seed, 30_000)
	for range 3 {
		s = play(tb, s, choose(tb, master, s))
	}
	return parse(tb, s.String(), 5)
}

func opening(tb testing.TB, seed uint64) *morpion.State {
	s := empty(tb, 15, 15, 5)
	for _, i := range random.New(seed).Perm(11 * 11)[:4] {
		s = play(tb, s, game.Cell{Row: 2 + i/11, Col: 2 + i%11})
	}
	return s
}
