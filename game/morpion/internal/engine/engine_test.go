package engine

import (
	"slices"
	"strings"
	"testing"

	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/exact"
	"grille/game/morpion/internal/rule"
)

func TestShapes(t *testing.T) {
	for line, want := range map[string]Shape{
		"..XX*XX..": Five, "..XX*X...": OpenFour, "X.XX*.X..": OpenFour, "OXXX*....": Four,
		"...X*X...": WideThree, "..X.*X...": OpenThree, ".OXX*....": Three, ".O.X*X.O.": Three,
		"...X*....": WideTwo, ".X..*....": OpenTwo, "..OX*....": Two,
		"....*....": OpenOne, "...O*....": One, ".OXX*XO..": Dead,
	} {
		marks := blank(9 * 3)
		for i, symbol := range line {
			marks[i] = int8(strings.IndexRune("XO", symbol))
		}
		if got := NewBoard(rule.Grid{Width: 9, Height: 3, Marks: marks}, 5, rule.Freestyle, 0).Shape(4, 0, 0); got != want {
			t.Errorf("%s: got shape %d, want %d", line, got, want)
		}
	}
}

func blank(cells int) []int8 { return slices.Repeat([]int8{-1}, cells) }

func emptyBoard(width, height, align int, r rule.Rule) *Board {
	return NewBoard(rule.Grid{Width: width, Height: height, Marks: blank(width * height)}, align, r, 0)
}

// scatter plays up to so many random moves that complete no line.
func scatter(b *Board, stream *random.Stream, moves int) []int8 {
	marks := blank(b.width * b.height)
	for _, cell := range stream.Perm(len(marks))[:moves] {
		if b.Threat(cell, b.turn) != MakesFive && !b.Forbidden(cell) {
			marks[cell] = int8(b.turn)
			b.Play(cell)
		}
	}
	return marks
}

func TestUpdatesMatchAFreshReading(t *testing.T) {
	stream := random.New(1)
	for range 60 {
		width, height := 3+stream.IntN(18), 3+stream.IntN(18)
		align := min(2+stream.IntN(7), max(width, height))
		r := rule.Rule(stream.IntN(int(rule.Count)))
		if r != rule.Freestyle {
			align = 5
		}
		b := emptyBoard(width, height, align, r)
		start, startShapes := b.summary, b.outlooks
		marks := scatter(b, stream, stream.IntN(width*height))

		c, fours := newClassifier(align, r), slices.Collect(b.fours[1].all)
		for cell := range b.empty.all {
			for direction, p := range b.places[cell] {
				line := b.lines[p.line]
				pair := c.pair(line[0]>>p.offset&b.stretchMask, line[1]>>p.offset&b.stretchMask)
				if got := b.Shape(cell, 0, direction) | b.Shape(cell, 1, direction)<<4; uint8(got) != pair {
					t.Fatalf("%d×%d, %d in a row, cell %d: shapes %#x, want %#x", width, height, align, cell, got, pair)
				}
			}
			if slices.Contains(fours, cell) != (b.Threat(cell, 1) >= MakesFour) {
				t.Fatalf("%d×%d, %d in a row: the list of fours is wrong at cell %d", width, height, align, cell)
			}
		}
		fresh := NewBoard(rule.Grid{Width: width, Height: height, Marks: marks}, align, r, b.turn)
		if b.evaluate() != fresh.evaluate() || b.threats != fresh.threats || b.hash != fresh.hash {
			t.Fatalf("evaluation %d, want %d; threats %v, want %v", b.evaluate(), fresh.evaluate(), b.threats, fresh.threats)
		}
		for len(b.past) > 0 {
			b.Undo()
		}
		if b.summary != start || b.outlooks != startShapes {
			t.Fatalf("%d×%d, %d in a row: undo left a trace", width, height, align)
		}
	}
}

// The two solvers share no code, so each checks the other.
func TestThreatProofsAgreeWithTheExactSolver(t *testing.T) {
	const side, align = 6, 4
	stream, proved := random.New(2), 0
	for range 150 {
		b := emptyBoard(side, side, align, rule.Freestyle)
		marks := scatter(b, stream, 8+stream.IntN(10))
		proof, lost := NewSearcher(b, NewTable(1<<16), budget.New(t.Context(), 3000)).Settle()
		if proof.Plies == 0 {
			continue
		}
		proved++
		position := exact.Reduce(openLines(marks, side, align, b.turn), openLines(marks, side, align, b.turn^1))
		solver := exact.NewSolver(1<<16, budget.New(t.Context(), budget.Unlimited))
		if lost && solver.Value(position) != exact.Loss || !lost && !solver.Reaches(position, proof.Cell, exact.Win) {
			t.Fatalf("%v: false proof %+v, lost: %v", marks, proof, lost)
		}
	}
	if proved < 50 {
		t.Errorf("only %d positions were proved", proved)
	}
}

func openLines(marks []int8, side, align, seat int) (lines exact.Lines) {
	for start := range marks {
	directions:
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var gaps []int
			for i := range align {
				row, col := start/side+i*step[0], start%side+i*step[1]
				if row >= side || col < 0 || col >= side || int(marks[row*side+col]) == 1-seat {
					continue directions
				}
				if marks[row*side+col] < 0 {
					gaps = append(gaps, row*side+col)
				}
			}
			lines = append(lines, gaps)
		}
	}
	return lines
}

func BenchmarkSearch(b *testing.B) {
	nodes := 0
	for seed := uint64(0); b.Loop(); seed++ {
		board := emptyBoard(15, 15, 5, rule.Freestyle)
		scatter(board, random.New(seed), 12)
		spent := budget.New(b.Context(), 100_000)
		NewSearcher(board, NewTable(1<<20), spent).Choose(board.Candidates(), 0)
		nodes += spent.Used()
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

func TestAThriftySearchSavesNodes(t *testing.T) {
	const nodes = 20_000
	used := map[bool]int{}
	for seed := range uint64(6) {
		for _, thrifty := range []bool{false, true} {
			board, spent := emptyBoard(15, 15, 5, rule.Freestyle), budget.New(t.Context(), nodes)
			scatter(board, random.New(seed), 4)
			s := NewSearcher(board, NewTable(1<<18), spent)
			s.Thrifty = thrifty
			s.Choose(board.Candidates(), 0)
			used[thrifty] += spent.Used()
		}
	}
	if used[true] > used[false]*3/4 || used[true] < used[false]/8 {
		t.Errorf("%d nodes with thrift, %d without", used[true], used[false])
	}
}
