package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
)

// follow applies steps to a board, checking that each still stands although
// others were dropped: a chain by the rules, and a pattern by finding it again.
func (s sample) follow(t *testing.T, b *Board, steps []*Step) {
	t.Helper()
	for _, step := range steps {
		if err := audit(b, step, s.solution); err != nil {
			t.Fatalf("%s: %s: %v", s.puzzle, step.Technique.Code, err)
		}
		if len(step.Chain) == 0 && !foundAgain(b, step) {
			t.Fatalf("%s: %s lacks a premise: %+v", s.puzzle, step.Technique.Code, step)
		}
		b.Apply(step)
	}
}

func foundAgain(b *Board, step *Step) bool {
	for again := range step.Technique.Steps(b) {
		if slices.Equal(again.Place, step.Place) && !slices.ContainsFunc(step.Remove, func(c Candidate) bool { return !slices.Contains(again.Remove, c) }) {
			return true
		}
	}
	return false
}

// A reading is what a reader goes through, over some puzzles.
type reading struct{ puzzles, chains, forcing, links int }

func (r *reading) add(steps []*Step) {
	r.puzzles++
	for _, s := range steps {
		r.chains, r.links = r.chains+min(1, len(s.Chain)), r.links+len(s.Chain)
		if strings.HasSuffix(s.Technique.Code, "forcing-chain") {
			r.forcing++
		}
	}
}

func (r reading) each(total int) float64 { return float64(total) / float64(r.puzzles) }

func (r reading) String() string {
	return fmt.Sprintf("%d puzzles, each with %.1f chain steps, %.2f forcing steps and %.0f links", r.puzzles, r.each(r.chains), r.each(r.forcing), r.each(r.links))
}

// hardSamples returns puzzles rated 7 to 9.2, evenly over that range. The
// coach's weights were tuned on those at even places in the set, so these are
// at odd ones.
func hardSamples(tb testing.TB) (list []sample) {
	every := 24
	if corpus.Exhaustive() {
		every = 1
	}
	for i, s := range slices.DeleteFunc(readSamples(tb, "se-rated.txt", 1), func(s sample) bool { return s.rating < 7 || s.rating > 9.2 }) {
		if i%2 == 1 && i/2%every == 0 {
			list = append(list, s)
		}
	}
	return list
}

func TestAPathStandsWithoutTheStepsDropped(t *testing.T) {
	for name, every := range map[string]int{"top1465.txt": 300, "17clue.txt": 500, "16x16.txt": 50, "multi-solution.txt": 500} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if corpus.Exhaustive() {
				every /= 10
			}
			for _, s := range readSamples(t, name, every) {
				b := s.board(t)
				if s.follow(t, b, b.Path(Taught)); b.Solved() != s.unique {
					t.Errorf("%s: solved is %v", s.puzzle, b.Solved())
				}
			}
		})
	}
}

func TestProofsAreShort(t *testing.T) {
	var r, simplest reading
	for _, s := range hardSamples(t) {
		b := s.board(t)
		steps := b.Path(Taught)
		if s.follow(t, b, steps); !b.Solved() {
			t.Fatalf("%s is not solved", s.puzzle)
		}
		r.add(steps)
		b, steps = s.board(t), nil
		for step := b.Next(Techniques); step != nil; step = b.Next(Techniques) {
			b.Apply(step)
			steps = append(steps, step)
		}
		simplest.add(steps)
	}
	t.Logf("as explained: %v", r)
	t.Logf("simplest graded step first: %v", simplest)
	if r.each(r.chains) > 10 || r.each(r.forcing) > 2.5 || r.each(r.links) > 120 {
		t.Fail()
	}
}

func TestAProofOfOneCandidateStandsAlone(t *testing.T) {
	for seed := range uint64(12) {
		stream := random.New(seed)
		b, solution := scribbled(t, grid.ShapeOf([]int{6, 9, 9}[seed%3]), stream)
		s, all := sample{puzzle: b.Grid(), solution: solution}, b.among(b.homesOfAny(b.All), b.All)
		for _, i := range stream.Perm(len(all))[:min(6, len(all))] {
			c, questions := all[i], []Question{WhyNot, WhatIf}
			right := b.Solution(c.Cell) == c.Digit
			if right {
				questions = []Question{WhySo}
			}
			for _, q := range questions {
				after, steps := b.Copy(t.Context()), b.Prove(q, c, Taught)
				if s.follow(t, after, steps); after.candidates[c.Cell].Has(c.Digit) || right != (int(after.digits[c.Cell]) == c.Digit) {
					t.Errorf("seed %d: %d steps leave question %d on %v open", seed, len(steps), q, c)
				}
			}
		}
	}
}
