package sudoku

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

// A Finding is the short answer to a question about a candidate.
type Finding string

// The findings.
const (
	// IsGiven is a cell that the puzzle fills, with the Proof's Block.By.
	IsGiven Finding = "given"
	// IsBlocked is a candidate that a placed digit, the Proof's Block, rules out.
	IsBlocked Finding = "blocked"
	// IsRuledOut is a candidate that the Proof's Steps rule out.
	IsRuledOut Finding = "ruled-out"
	// IsPlaced is a candidate that the Proof's Steps place.
	IsPlaced Finding = "placed"
	// IsPossible is a candidate that is part of a solution.
	IsPossible Finding = "possible"
	// IsUnproved is a question that the techniques allowed do not settle.
	IsUnproved Finding = "unproved"
)

// A Proof answers a question about one candidate.
type Proof struct {
	Candidate Candidate
	Finding   Finding
	Block     Block
	// Steps are only those that the answer needs, in order. The first starts
	// from the position asked about, and the last settles the question.
	Steps []Step
}

// WhyNot answers "why can't this cell be this digit?" with the shortest proof
// that the coach finds, or says that it can be. It starts from the player's
// position, less its mistakes and whatever the player has put in that cell. It
// fails with [game.BadMove] for a candidate that is off the grid, [Mistaken],
// [game.NoSolution] or the context's error.
func WhyNot(ctx context.Context, s *State, c Candidate) (Proof, error) {
	return s.ask(ctx, coach.WhyNot, c)
}

// Contradiction shows where the player's digit in a cell leads, if it is wrong:
// to a clash with a placed digit, or by steps of which the last supposes it and
// ends in a contradiction. Only the hardest puzzles may need another last step.
// It starts and fails as [WhyNot] does, and an empty cell is a [game.BadMove].
func Contradiction(ctx context.Context, s *State, cell game.Cell) (Proof, error) {
	return s.ask(ctx, coach.WhatIf, Candidate{cell, s.Position().Digit(cell)})
}

func (s *State) ask(ctx context.Context, q coach.Question, c Candidate) (Proof, error) {
	shape := s.givens.Shape
	if !shape.Contains(c.Cell) || c.Digit < 1 || c.Digit > shape.Size {
		return Proof{}, &game.Error{Code: game.BadMove}
	}
	// The answer must not rest on what is being asked about.
	blank, cell := *s.mended(ctx), shape.Index(c.Cell)
	blank.position = blank.position.Clone()
	blank.position.Cells[cell] = s.givens.Cells[cell]
	blank.open = blank.position.Candidates()
	blank.mark(cell, shape.All, forgetSign)
	b, err := boardOf(ctx, &blank)
	if err != nil {
		return Proof{}, err
	}
	return prove(ctx, b, q, c, coach.Taught, blank.unnoted(b))
}

// ExplainCell returns only the steps that one cell needs. With a Digit of 0
// they fill the cell. With another they rule that digit out, or place it if it
// is the right one. It fails as [Explain] does, and with [game.BadMove] for a
// candidate that is off the grid.
func ExplainCell(ctx context.Context, p Puzzle, c Candidate, options ExplainOptions) (Proof, error) {
	b, techniques, puzzle, err := options.start(ctx, p)
	if err != nil {
		return Proof{}, err
	}
	if !b.Contains(c.Cell) || c.Digit < 0 || c.Digit > b.Size {
		return Proof{}, &game.Error{Code: game.BadMove}
	}
	right := b.Solution(b.Index(c.Cell))
	if c.Digit != 0 && c.Digit != right {
		return prove(ctx, b, coach.WhyNot, c, techniques, nil)
	}
	proof, err := prove(ctx, b, coach.WhySo, Candidate{c.Cell, right}, techniques, nil)
	if proof.Finding == IsUnproved {
		// That leaves the digit untold, and is no news if it may be one of several.
		if proof.Candidate = c; c.Digit != 0 && puzzle.Verdict == game.Multiple {
			proof.Finding = IsPossible
		}
	}
	return proof, err
}

func prove(ctx context.Context, b *coach.Board, q coach.Question, c Candidate, techniques []*coach.Technique, unnoted []coach.Candidate) (Proof, error) {
	proof, position := Proof{Candidate: c}, b.Grid()
	asked := coach.Candidate{Cell: b.Index(c.Cell), Digit: c.Digit}
	block, blocked := b.Blocker(asked)
	switch given := int(position.Cells[asked.Cell]); {
	case given != 0:
		proof.Finding, proof.Block.By = IsGiven, Candidate{c.Cell, given}
	case blocked:
		proof.Finding, proof.Block = IsBlocked, publishBlock(b.Shape, block)
	case q != coach.WhySo && fits(ctx, b, position, asked):
		proof.Finding = IsPossible
	default:
		// Pencil marks may lack the candidate, but that is no proof.
		b.Restore(asked)
		switch proof.Steps = publishAll(b, b.Prove(q, asked, techniques), unnoted); {
		case len(proof.Steps) == 0:
			proof.Finding = IsUnproved
		case slices.Contains(proof.Steps[len(proof.Steps)-1].Place, c):
			proof.Finding = IsPlaced
		default:
			proof.Finding = IsRuledOut
		}
	}
	if ctx.Err() != nil {
		return Proof{}, ctx.Err()
	}
	return proof, nil
}

// fits reports whether a position has a solution with a candidate in it.
func fits(ctx context.Context, b *coach.Board, position grid.Grid, c coach.Candidate) bool {
	position.Cells[c.Cell] = uint8(c.Digit)
	return b.Solution(c.Cell) == c.Digit || search.Solve(ctx, position, search.Options{}).Verdict != game.None
}
