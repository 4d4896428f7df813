package sudoku

import (
	"context"

	"grille/game"
	"grille/game/sudoku/internal/coach"
)

// TechniqueUnused is the code for a puzzle in which the coach does not come to
// a technique before it needs a harder one. Detail: technique.
const TechniqueUnused = "technique-unused"

// A Drill is a puzzle at the moment when a technique is the simplest way on.
type Drill struct {
	technique *coach.Technique
	board     *coach.Board
	solution  Puzzle
	state     *State
	step      Step
}

// NewDrill works through a puzzle up to the first use of a technique. It fails
// with [TechniqueUnused], [game.UnknownTechnique], [game.NoSolution],
// [SeveralSolutions] or the context's error.
func NewDrill(ctx context.Context, p Puzzle, technique string) (*Drill, error) {
	t, approach, err := approachOf(p, technique)
	if err != nil {
		return nil, err
	}
	b, solution, err := uniqueBoard(ctx, p)
	if err != nil {
		return nil, err
	}
	d := &Drill{technique: t, board: b, solution: solution}
	var moves []game.Move
	for {
		step := b.Next(approach)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case step == nil:
			return nil, &game.Error{Code: TechniqueUnused, Details: map[string]string{"technique": technique}}
		case step.Technique == d.technique:
			d.step = publish(b, step)
			d.state, err = replay(p, moves)
			return d, err
		}
		moves = append(moves, publish(b, step).Moves...)
		b.Apply(step)
	}
}

// approachOf returns a technique, and the list that leads up to it on a puzzle.
func approachOf(p Puzzle, code string) (*coach.Technique, []*coach.Technique, error) {
	if t := coach.VariantNamed(code); t != nil && !p.Classic() {
		return t, coach.VariantsThrough(t), nil
	}
	t, err := techniqueOf(code)
	if err != nil || !p.Classic() {
		return t, nil, err
	}
	return t, t.Approach(), nil
}

func replay(p Puzzle, moves []game.Move) (*State, error) {
	state, err := NewState(p)
	for i := 0; err == nil && i < len(moves); i++ {
		var next game.State
		next, err = state.Apply(moves[i])
		state, _ = next.(*State)
	}
	return state, err
}

// State returns the drill's position.
func (d *Drill) State() *State { return d.state }

// Step returns the coach's own answer.
func (d *Drill) Step() Step { return d.step }

// An Answer is the verdict on what a player does in a drill.
type Answer string

// The answers.
const (
	// Right follows from the technique, by the coach's step or by another.
	Right Answer = "right"
	// Unrelated is true of the solution, but does not follow from the technique.
	Unrelated Answer = "unrelated"
	// Wrong contradicts the solution.
	Wrong Answer = "wrong"
)

// Judge checks the placing of a candidate, or else its elimination. A right
// answer comes with its proof.
func (d *Drill) Judge(c Candidate, place bool) (Answer, Step) {
	if !d.board.Contains(c.Cell) || (d.solution.Digit(c.Cell) == c.Digit) != place {
		return Wrong, Step{}
	}
	// The drill outlives the context that opened it, and one proof is brief.
	b := d.board.Copy(context.Background())
	if step := d.technique.Justify(b, coach.Candidate{Cell: b.Index(c.Cell), Digit: c.Digit}, place); step != nil {
		return Right, publish(b, step)
	}
	return Unrelated, Step{}
}
