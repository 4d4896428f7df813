package sudoku_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/sudoku"
)

func readOne(t *testing.T, text string) sudoku.Record {
	t.Helper()
	var records []sudoku.Record
	for record, err := range sudoku.ReadAll(strings.NewReader(text)) {
		if err != nil {
			t.Fatalf("%.80q: %v", text, err)
		}
		records = append(records, record)
	}
	if len(records) != 1 {
		t.Fatalf("%.80q holds %d puzzles", text, len(records))
	}
	return records[0]
}

func dealt(t *testing.T, r sudoku.Recipe) sudoku.Puzzle {
	t.Helper()
	p, err := sudoku.Generate(t.Context(), r)
	if err != nil {
		t.Fatalf("%+v: %v", r, err)
	}
	return p
}

func sortedRules(p sudoku.Puzzle) (rules []string) {
	for _, r := range p.Rules() {
		rules = append(rules, fmt.Sprint(r))
	}
	slices.Sort(rules)
	return rules
}

// travels checks that a puzzle comes back whole from a save, and from f-puzzles JSON.
func travels(t *testing.T, p sudoku.Puzzle) {
	t.Helper()
	opened, err := sudoku.Open(played(t, p).Puzzle())
	if err != nil {
		t.Fatal(err)
	}
	saved, read := opened.(*sudoku.State).Givens(), readOne(t, sudoku.NewRecord(p, p, nil).FPuzzles()).Puzzle()
	for _, back := range []sudoku.Puzzle{saved, read} {
		if back.String() != p.String() || back.Text() != p.Text() || !slices.Equal(sortedRules(back), sortedRules(p)) {
			t.Fatalf("%v\n%v came back as\n%v\n%v", p, sortedRules(p), back, sortedRules(back))
		}
	}
}

// agrees checks that a step does something, and nothing against a solution.
func agrees(t *testing.T, s sudoku.Step, solution sudoku.Puzzle) {
	t.Helper()
	if len(s.Moves) == 0 || slices.ContainsFunc(slices.Concat(s.Place, s.Remove), func(c sudoku.Candidate) bool {
		return (solution.Digit(c.Cell) == c.Digit) != slices.Contains(s.Place, c)
	}) {
		t.Fatalf("against %v: %+v", solution, s)
	}
	if strings.Contains(s.Technique, "rectangle") || s.Technique == "bug-plus-one" {
		t.Fatalf("%s was used on a variant", s.Technique)
	}
}

func TestEveryVariantIsDealtAtEveryLevel(t *testing.T) {
	packed := map[bool][]byte{}
	for _, variant := range sudoku.Variants() {
		for _, size := range sudoku.VariantSizes(variant) {
			for _, level := range sudoku.VariantLevels(variant, size) {
				p := dealt(t, sudoku.Recipe{Variant: variant, Size: size, Level: level, Seed: 1})
				rating, err := sudoku.Rate(t.Context(), p)
				if err != nil || rating.Level != level || rating.Score != 0 || !slices.Equal(p.RuleNames(), []string{variant}) {
					t.Fatalf("%s %d %s has %v, and is rated %+v, %v", variant, size, level, p.RuleNames(), rating, err)
				}
				_, solution := sudoku.Solve(t.Context(), p)
				e, err := sudoku.Explain(t.Context(), p, sudoku.ExplainOptions{UpTo: rating.Hardest})
				if err != nil || !e.End.Position().Solved() {
					t.Fatalf("%s %d %s is not finished by %s: %v", variant, size, level, rating.Hardest, err)
				}
				for _, step := range e.Steps {
					agrees(t, step, solution)
				}
				travels(t, p)
				usual := size == 6 || size == 9
				packed[usual] = append(packed[usual], played(t, p).Puzzle()...)
			}
		}
	}
	// A seed deals the same in every release.
	if usual, others := crc32.ChecksumIEEE(packed[true]), crc32.ChecksumIEEE(packed[false]); usual != 0x3441a753 || others != 0x3581a370 {
		t.Errorf("the deals have changed: their checksums are %#x and %#x", usual, others)
	}
}

func TestHintsAloneFinishAVariant(t *testing.T) {
	for _, p := range []sudoku.Puzzle{
		dealt(t, sudoku.Recipe{Variant: "killer", Level: sudoku.Hard, Seed: 2}),
		readOne(t, mixed).Puzzle(),
	} {
		_, solution := sudoku.Solve(t.Context(), p)
		var moves []game.Move
		for s := played(t, p); !s.Outcome().Over; s = played(t, p, moves...) {
			step, err := sudoku.Hint(t.Context(), s)
			if err != nil {
				t.Fatal(err)
			}
			agrees(t, step, solution)
			moves = append(moves, step.Moves...)
		}
	}
}

// empty returns f-puzzles JSON of an empty grid, with more fields.
func empty(size int, fields string) string {
	row := "[" + strings.Repeat("{},", size-1) + "{}]"
	return fmt.Sprintf(`{"size":%d,"grid":[%s%s]%s}`, size, strings.Repeat(row+",", size-1), row, fields)
}

var cageAndDot = empty(4, `,"antiking":false,"killercage":[{"cells":["R1C1","R1C2"],"value":"5"}],"ratio":[{"cells":["R3C3","R3C4"]}]`)

func TestACageKnowsItsCombinations(t *testing.T) {
	p := readOne(t, cageAndDot).Puzzle()
	cage := p.RulesAt(game.Cell{Col: 1})[0]
	for move, want := range map[game.Move][][]int{
		"auto": {{1, 4}, {2, 3}}, "r1c3=4": {{2, 3}}, "r1c1=1": {{1, 4}}, "r4c1=1": {{1, 4}, {2, 3}},
	} {
		if got := played(t, p, move).Combinations(cage); !reflect.DeepEqual(got, want) {
			t.Errorf("after %s: %v, want %v", move, got, want)
		}
	}
	if got := played(t, p, "r1c1-1", "r1c1-4").Combinations(cage); !reflect.DeepEqual(got, [][]int{{2, 3}}) {
		t.Errorf("after eliminations: %v", got)
	}
}

func TestAFullGridThatBreaksARuleIsNoWin(t *testing.T) {
	var moves []game.Move
	for i, digit := range "1234341221434321" {
		moves = append(moves, sudoku.Candidate{Cell: game.Cell{Row: i / 4, Col: i % 4}, Digit: int(digit - '0')}.Place())
	}
	s := played(t, readOne(t, cageAndDot).Puzzle(), moves...)
	breaches := s.Position().Breaches()
	if s.Outcome().Over || len(breaches) != 2 || breaches[0].Rule.Kind != sudoku.KillerRule || len(breaches[1].Cells) != 2 {
		t.Errorf("over is %v, with %+v", s.Outcome().Over, breaches)
	}
}

func TestEverySideFromFourToSixteenSolvesAndTravels(t *testing.T) {
	for size := 4; size <= 16; size++ {
		p := readOne(t, empty(size, `,"thermometer":[{"lines":[["R1C1","R2C2","R3C3"]]}]`)).Puzzle()
		verdict, solution := sudoku.Solve(t.Context(), p)
		if verdict != game.Multiple || !solution.Solved() || solution.Size() != size {
			t.Errorf("size %d: %v, %v", size, verdict, solution)
		}
		if prime := slices.Contains([]int{5, 7, 11, 13}, size); (p.Region(game.Cell{}) < 0) != prime {
			t.Errorf("size %d has the region %d", size, p.Region(game.Cell{}))
		}
		travels(t, p)
	}
}

func TestVariantRecipesThatCannotBeMet(t *testing.T) {
	for code, r := range map[string]sudoku.Recipe{
		sudoku.UnknownVariant:       {Variant: "samurai"},
		sudoku.VariantOutOfReach:    {Variant: "windoku", Size: 6},
		sudoku.VariantWithTechnique: {Variant: "killer", Technique: "x-wing"},
		sudoku.LevelOutOfReach:      {Variant: "killer", Size: 6, Level: sudoku.Diabolical},
		game.UnknownLevel:           {Variant: "killer", Level: "gentle"},
	} {
		if _, err := sudoku.Generate(t.Context(), r); !errors.Is(err, &game.Error{Code: code}) {
			t.Errorf("%+v: %v", r, err)
		}
	}
}

func FuzzOpenVariant(f *testing.F) {
	for _, text := range []string{cageAndDot, mixed, everyField} {
		for record := range sudoku.ReadAll(strings.NewReader(text)) {
			if s, err := sudoku.NewState(record.Puzzle()); err == nil {
				f.Add(s.Puzzle())
			}
		}
	}
	f.Fuzz(func(t *testing.T, packed []byte) {
		if s, err := sudoku.Open(packed); err == nil {
			if !bytes.Equal(s.Puzzle(), packed) {
				t.Errorf("%x opens as %x", packed, s.Puzzle())
			}
			exercise(t, s.(*sudoku.State).Givens())
		}
	})
}
