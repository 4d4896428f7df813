package nonogram

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/search"
)

var testPalette = []Colour{{'r', 255, 0, 0}, {'g', 0, 160, 0}, {'b', 0, 0, 255}, {'k', 0, 0, 0}}

// speckled returns a picture with so many cells in a hundred filled, at random.
func speckled(seed uint64, width, height, colours, density int) *Picture {
	stream := random.New(seed)
	p, _ := NewColourPicture(width, height, testPalette[:colours], func(int, int) int {
		return count(stream.IntN(100) < density) * (1 + stream.IntN(colours))
	})
	return p
}

// shuffled swaps two rows' clues, which often leaves no solution.
func shuffled(p *Puzzle) *Puzzle {
	q := *p
	q.clues, q.inks, q.goal = slices.Clone(p.clues), slices.Clone(p.inks), nil
	q.clues[0], q.clues[2], q.inks[0], q.inks[2] = p.clues[2], p.clues[0], p.inks[2], p.inks[0]
	return &q
}

func TestColourSearchAgreesWithEnumeration(t *testing.T) {
	verdicts := map[game.Verdict]int{}
	for seed := range uint64(1500) {
		p := speckled(seed, 4+int(seed%3), 5, 2+int(seed%2), 25+int(seed%5)*10).Puzzle()
		if seed%4 == 0 {
			p = shuffled(p)
		}
		got := Solve(t.Context(), p, Full)
		found := len(search.Naive(t.Context(), p.blankGrid(), search.Unlimited).Solutions)
		if want := []game.Verdict{game.None, game.Unique, game.Multiple}[found]; got.Verdict != want {
			t.Fatalf("seed %d: %s, want %s", seed, got.Verdict, want)
		}
		verdicts[got.Verdict]++
	}
	if len(verdicts) != 3 {
		t.Errorf("verdicts met: %v", verdicts)
	}
}

func TestColourSearchFindsSolutions(t *testing.T) {
	for seed := range uint64(30) {
		width, height, density := 16, 16, 40
		if seed%10 == 0 {
			width, height, density = 150, 5, 55 // wider than a word
		}
		picture := speckled(seed, width, height, 2+int(seed%3), density)
		p := picture.Puzzle()
		got := Solve(t.Context(), p, Full)
		switch {
		case got.Solution == nil || !p.SolvedBy(got.Solution):
			t.Fatalf("seed %d: %s, with no right solution", seed, got.Verdict)
		case got.Verdict == game.Multiple && (!p.SolvedBy(got.Other) || got.Other.String() == got.Solution.String()):
			t.Fatalf("seed %d: the second solution is none", seed)
		case got.Verdict == game.Unique && got.Solution.String() != picture.String():
			t.Fatalf("seed %d: called unique, and missed its own picture", seed)
		}
	}
}

func TestColourCoachIsSoundAndComplete(t *testing.T) {
	used := map[string]bool{}
	for seed := range uint64(400) {
		picture := speckled(seed, 8+int(seed%11), 9, 2+int(seed%3), 40+int(seed%4)*12)
		p := picture.Puzzle()
		s := NewState(p)
		tried, supposed := false, false
		for step := range Explain(t.Context(), NewState(p), ExplainOptions{}) {
			used[step.Technique] = true
			tried, supposed = tried || step.Technique == "trial", supposed || step.Refutation != nil
			for i, place := range slices.Concat(step.Fill, step.Cross) {
				want := 0
				if i < len(step.Fill) {
					want = step.Colours[i]
				}
				if c := step.Line.Cell(place); !tried && picture.Colour(c.Row, c.Col) != want {
					t.Fatalf("seed %d: %s is wrong about %v", seed, step.Technique, c)
				}
			}
			s = after(t, s, step.Moves...)
		}
		if !s.Outcome().Over {
			t.Fatalf("seed %d: the steps do not finish", seed)
		}
		if byLines := Solve(t.Context(), p, LineLogic).LineSolvable; byLines == (tried || supposed) {
			t.Fatalf("seed %d: line-solvable %t, trial %t, supposition %t", seed, byLines, tried, supposed)
		}
	}
	for _, technique := range ColourTechniques() {
		if !used[technique.Code] && technique.Code != "line-analysis" { // crossing colours nearly always come first
			t.Errorf("%s was never used", technique.Code)
		}
	}
}

func TestColourMoves(t *testing.T) {
	p, err := NewColourPuzzle(testPalette[:2], [][]Block{{{1, 1}, {1, 2}}}, [][]Block{{{1, 1}}, {{1, 2}}})
	if err != nil {
		t.Fatal(err)
	}
	left, right := game.Cell{}, game.Cell{Col: 1}
	s := after(t, NewState(p), MoveAt(left, Filled), MoveAt(right, Filled), TickAt(Line{}, 1, true))
	if s.Outcome().Over || !s.Status(Line{}).Impossible {
		t.Error("the wrong colour passes")
	}
	if wrong, _ := Mistakes(t.Context(), s); !slices.Equal(wrong, []game.Cell{right}) {
		t.Errorf("mistakes: %v", wrong)
	}
	if !s.Ticked(Line{}, 1) || s.Ticked(Line{}, 0) || after(t, s, TickAt(Line{}, 1, false)).Ticked(Line{}, 1) {
		t.Error("the tick is misplaced")
	}
	for _, move := range []game.Move{"f0,0,3", "f0,0,0", "x0,0,1", "r0,2", "r1,0", "c2,0", "c0,0,1", "q0,0", "f0,0,1,1"} {
		if _, err := s.Apply(move); !errors.Is(err, &game.Error{Code: game.BadMove}) {
			t.Errorf("%s: %v", move, err)
		}
	}
	if s = after(t, s, PaintAt(right, Filled, 2)); !s.Outcome().Over || s.Colour(right) != 2 || s.Mark(right) != Filled {
		t.Error("the right colour does not win")
	}
}

func TestColourPacks(t *testing.T) {
	p := speckled(1, 12, 9, 4, 60).Puzzle()
	s, err := Open(NewState(p).Puzzle())
	if p.goal = nil; err != nil || !reflect.DeepEqual(s.(*State).Clues(), p) {
		t.Errorf("opened another puzzle, or %v", err)
	}
}

func TestColourRepair(t *testing.T) {
	for seed := range uint64(12) {
		picture := speckled(seed, 9, 9, 3, 35)
		doubts, _ := Ambiguities(t.Context(), picture)
		if unique := Solve(t.Context(), picture.Puzzle(), Full).Verdict == game.Unique; unique != (len(doubts) == 0) {
			t.Fatalf("seed %d: unique %t, with %d ambiguous cells", seed, unique, len(doubts))
		}
		fixed, changed, err := MakeUnique(t.Context(), picture)
		if err != nil || len(changed) > 12 || Solve(t.Context(), fixed.Puzzle(), Full).Verdict != game.Unique {
			t.Fatalf("seed %d: %d changes, %v", seed, len(changed), err)
		}
	}
}

func TestGeneratedColourPuzzles(t *testing.T) {
	for _, level := range Levels() {
		for _, colours := range []int{2, 5} {
			p, err := Generate(t.Context(), Recipe{Width: 12, Height: 10, Level: level, Seed: 3, Colours: colours})
			if err != nil {
				t.Fatal(err)
			}
			if grade, _ := Rate(t.Context(), p); grade.Level != level || !grade.Reasoned || len(p.Palette()) != colours {
				t.Errorf("%s in %d colours: %+v", level, colours, grade)
			}
		}
	}
}

func TestWhyNot(t *testing.T) {
	for seed := range uint64(40) {
		picture := speckled(seed, 7, 6, 1+int(seed%3), 60)
		p := picture.Puzzle()
		if !Solve(t.Context(), p, LineLogic).LineSolvable {
			continue
		}
		c := game.Cell{Row: int(seed % 6), Col: int(seed % 7)}
		for colour := range 1 + lastColour(p.palette) {
			s := after(t, NewState(p), PaintAt(c, Filled, 1)) // right or wrong, it is left out
			answer, err := WhyNot(t.Context(), s, c, colour)
			if possible := colour == picture.Colour(c.Row, c.Col); err != nil || answer.Possible != possible || (answer.Refutation == nil) != possible {
				t.Fatalf("seed %d, colour %d: %+v, %v", seed, colour, answer, err)
			}
			if r := answer.Refutation; r != nil && !r.Limited {
				checkRefutation(t, NewState(p), r)
			}
		}
	}
}

// checkRefutation plays a proof, checking each link by its line's status alone.
func checkRefutation(t *testing.T, s *State, r *Refutation) {
	t.Helper()
	write := func(s *State, c game.Cell, colour int) *State {
		return s.with(c.Row*s.puzzle.width+c.Col, entryOf(markOf(line.Ink(colour)), colour))
	}
	s = write(s, r.Cell, max(r.Colour, count(r.Supposed == Filled)))
	for _, link := range r.Chain {
		for i, place := range slices.Concat(link.Fill, link.Cross) {
			forced := count(i < len(link.Fill))
			if i < len(link.Colours) {
				forced = link.Colours[i]
			}
			for other := range 1 + lastColour(s.puzzle.palette) {
				if other != forced && !write(s, link.Line.Cell(place), other).Status(link.Line).Impossible {
					t.Fatalf("%+v does not follow", link)
				}
			}
			s = write(s, link.Line.Cell(place), forced)
		}
	}
	if !s.Status(r.Broken).Impossible {
		t.Fatalf("%+v is not broken", r.Broken)
	}
}

func TestGridDrills(t *testing.T) {
	for _, code := range GridDrills() {
		for seed := range uint64(3) {
			drill, err := NewGridDrill(t.Context(), code, seed)
			if err != nil {
				t.Fatal(err)
			}
			for simplest := range Explain(t.Context(), drill.State, ExplainOptions{}) {
				if simplest.Technique != drill.Step.Technique || simplest.Technique != code && code != edgeLogic {
					t.Errorf("%s: the simplest step is %s", code, simplest.Technique)
				}
				break
			}
			if wrong, err := Mistakes(t.Context(), after(t, drill.State, drill.Step.Moves...)); len(wrong) > 0 || err != nil {
				t.Errorf("%s: the answer is wrong at %v, %v", code, wrong, err)
			}
			if r := drill.Step.Refutation; r != nil {
				checkRefutation(t, drill.State, r)
			}
		}
	}
}
