package sudoku_test

import (
	"slices"
	"testing"

	"grille/game"
	"grille/game/sudoku"
)

const (
	pointingPuzzle = "....452..1.23796.55..8.2.7.8....7....2.5.6.9....4.8..749.7.1..32.1.83.....6.54..."
	hardPuzzle     = ".9.8..2.13....2.8.....5..7..8.7...4.6...1...5..95.....723..6....4..8.3..........."
)

func at(row, column, digit int) sudoku.Candidate {
	return sudoku.Candidate{Cell: game.Cell{Row: row - 1, Col: column - 1}, Digit: digit}
}

// pastSingles follows hints up to the first that places nothing.
func pastSingles(t *testing.T, puzzle string) (*sudoku.State, sudoku.Step) {
	t.Helper()
	for state := must(sudoku.NewState(must(sudoku.Parse(puzzle)))); ; {
		step := must(sudoku.Hint(t.Context(), state))
		if step.Place == nil {
			return state, step
		}
		state = after(state, step.Moves...)
	}
}

func TestAHintNeverRepeatsWhatTheNotesShow(t *testing.T) {
	start, first := pastSingles(t, pointingPuzzle)
	var noted, rubbed, leftOut []game.Move
	for _, victim := range first.Remove {
		rubbed = append(rubbed, victim.Forget())
		for _, digit := range start.Candidates(victim.Cell) {
			c := sudoku.Candidate{Cell: victim.Cell, Digit: digit}
			if noted = append(noted, c.Note()); !slices.Contains(first.Remove, c) {
				leftOut = append(leftOut, c.Note())
			}
		}
	}
	if step := must(sudoku.Hint(t.Context(), after(start, noted...))); !slices.Equal(step.Moves, first.Moves) {
		t.Errorf("full notes changed the hint to %v", step.Moves)
	}
	for name, moves := range map[string][]game.Move{"rubbed out": slices.Concat(noted, rubbed), "left out": leftOut} {
		isDone, assumed := func(c sudoku.Candidate) bool { return slices.Contains(first.Remove, c) }, false
		for state := after(start, moves...); !state.Outcome().Over; {
			step := must(sudoku.Hint(t.Context(), state))
			if slices.ContainsFunc(step.Remove, isDone) {
				t.Errorf("%s: a hint is %v", name, step.Moves)
			}
			state, assumed = after(state, step.Moves...), assumed || slices.ContainsFunc(step.Assumed, isDone)
		}
		if !assumed {
			t.Errorf("%s: no hint builds on the player's work", name)
		}
	}
}

func TestPartialNotesMakeNoSingle(t *testing.T) {
	start, first := pastSingles(t, pointingPuzzle)
	_, solution := sudoku.Solve(t.Context(), start.Givens())
	for row := range 9 {
		for column := range 9 {
			c := at(row+1, column+1, solution.Digit(game.Cell{Row: row, Col: column}))
			if start.Candidates(c.Cell) == nil || slices.ContainsFunc(first.Remove, func(v sudoku.Candidate) bool { return v.Cell == c.Cell }) {
				continue
			}
			// One true note, or one rubbed out by a slip, gives nothing away.
			for _, state := range []*sudoku.State{after(start, c.Note()), after(start, c.Note(), c.Forget())} {
				if step := must(sudoku.Hint(t.Context(), state)); !slices.Equal(step.Moves, first.Moves) {
					t.Fatalf("a note on %v changed the hint to %v", c, step.Moves)
				}
			}
		}
	}
}

func TestASingleAccountsForEveryRival(t *testing.T) {
	state := must(sudoku.NewState(must(sudoku.Parse(hardPuzzle))))
	for _, step := range must(sudoku.Explain(t.Context(), state.Givens(), sudoku.ExplainOptions{})).Steps {
		rivals := len(step.Deduced)
		for _, block := range step.Blocks {
			rivals += len(block.Cells)
			for _, cell := range block.Cells {
				if state.Status(block.By) != sudoku.Placed || !isIn(cell, block.Unit) || !isIn(block.By.Cell, block.Unit) {
					t.Errorf("%v: %+v blocks nothing", step.Moves, block)
				}
			}
		}
		want := 0
		if step.Technique == "naked-single" {
			want = 8
		}
		for i := 0; step.Technique == "hidden-single" && i < 81; i++ {
			if cell := (game.Cell{Row: i / 9, Col: i % 9}); isIn(cell, step.Base[0]) && cell != step.Place[0].Cell && state.Position().Digit(cell) == 0 {
				want++
			}
		}
		if rivals != want {
			t.Errorf("%s %v accounts for %d of %d rivals", step.Technique, step.Moves, rivals, want)
		}
		state = after(state, step.Moves...)
	}
}

func isIn(c game.Cell, u sudoku.Unit) bool {
	return u.Index == map[sudoku.UnitKind]int{sudoku.RowUnit: c.Row, sudoku.ColumnUnit: c.Col, sudoku.BoxUnit: c.Row/3*3 + c.Col/3}[u.Kind]
}

func TestStagesAreShortAndEachIsUsedLater(t *testing.T) {
	longest := 0
	for _, step := range must(sudoku.Explain(t.Context(), must(sudoku.Parse(hardPuzzle)), sudoku.ExplainOptions{})).Steps {
		next, stages := 0, step.Stages()
		for i, stage := range stages {
			used := slices.ContainsFunc(step.Arrows(), func(a sudoku.Arrow) bool { return a.From == stage.Last && a.To > stage.Last })
			if stage.First != next || stage.Last-stage.First >= 10 || !used && i < len(stages)-1 {
				t.Errorf("%v: stage %d of %v", step.Moves, i, stages)
			}
			next = stage.Last + 1
		}
		if longest = max(longest, len(stages)); next != len(step.Chain) {
			t.Errorf("%v: the stages %v do not cover %d links", step.Moves, stages, len(step.Chain))
		}
	}
	if longest < 3 {
		t.Errorf("the longest proof has %d stages", longest)
	}
}

func TestQuestionsAboutACell(t *testing.T) {
	p := must(sudoku.Parse(pointingPuzzle))
	_, solution := sudoku.Solve(t.Context(), p)
	start, cell := must(sudoku.NewState(p)), at(4, 4, 0).Cell
	right, wrong := at(4, 4, solution.Digit(cell)), at(4, 4, 9)
	// Neither a mistake elsewhere nor the player's own marks on the cell change an answer.
	for _, state := range []*sudoku.State{start, after(start, "r1c1=1", wrong.Eliminate(), right.Eliminate()), after(start, wrong.Place())} {
		for c, want := range map[sudoku.Candidate]sudoku.Finding{
			right: sudoku.IsPossible, wrong: sudoku.IsRuledOut, at(4, 4, 8): sudoku.IsBlocked, at(1, 5, 1): sudoku.IsGiven,
		} {
			if proof := must(sudoku.WhyNot(t.Context(), state, c)); proof.Finding != want || (want == sudoku.IsRuledOut) != (len(proof.Steps) == 1) {
				t.Errorf("%v is %s in %d steps, want %s", c, proof.Finding, len(proof.Steps), want)
			}
		}
	}
	steps := must(sudoku.Contradiction(t.Context(), after(start, wrong.Place()), cell)).Steps
	chain := steps[len(steps)-1].Chain
	if end := chain[len(chain)-1].Reason; chain[0].Cells[0] != cell || chain[0].Digit != 9 || end != sudoku.EmptyCell && end != sudoku.EmptyUnit {
		t.Errorf("the wrong entry leads to %+v", chain)
	}
	_, err := sudoku.Contradiction(t.Context(), start, cell)
	wantCode(t, err, game.BadMove)
	_, err = sudoku.WhyNot(t.Context(), start, at(10, 1, 1))
	wantCode(t, err, game.BadMove)

	if got, want := must(sudoku.Simplest(t.Context(), after(start, wrong.Place()))), must(sudoku.Simplest(t.Context(), start)); !slices.Equal(got.Moves, want.Moves) {
		t.Errorf("a mistake changed the simplest step from %v to %v", want.Moves, got.Moves)
	}
}
