package morpion

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// A Mistake is a move that changed the result of a game. One move can both
// miss a win and lose.
type Mistake struct {
	// Index is its place in the list of moves, and Seat who played it.
	Index, Seat int
	// MissedWin says that Better forced a win: within WinIn moves, unless that is 0.
	MissedWin bool
	WinIn     int
	// Losing says that the move gave the opponent a forced win, and Better did
	// not. That much is proved on a small board; on a large one, it means that
	// threat search finds no win against Better.
	Losing bool
	Better game.Cell
}

// rescueNodes is the search for a better move than one that lost.
const rescueNodes = 400_000

// Review returns the mistakes of a game, in order; the moves of an opening are
// not judged. The error is that of an illegal move, or of ctx.
func Review(ctx context.Context, start *State, moves []game.Move) ([]Mistake, error) {
	states, err := replay(start, moves)
	if err != nil {
		return nil, err
	}

	// Going backwards, each position inherits what was proved of the next, so
	// a win far too long to find from its start is still traced back to it.
	table := engine.NewTable(defaultMemory)
	var after standing
	if end := states[len(moves)]; end.Outcome().Over {
		after.loses = end.Outcome().Winner != game.NoSeat
	} else {
		after.wins = analyse(ctx, end, table).wins()
	}
	var mistakes []Mistake
	for i := len(moves) - 1; i >= 0 && states[i].stage == nil && ctx.Err() == nil; i-- {
		if states[i].mark == states[i+1].mark {
			after = standing{wins: after.loses, loses: after.wins} // the other side lost its turn
		}
		var mistake Mistake
		mistake, after = analyse(ctx, states[i], table).judge(states[i+1], after)
		if mistake.MissedWin || mistake.Losing {
			mistake.Index, mistake.Seat = i, states[i].Turn()
			mistakes = append(mistakes, mistake)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	slices.Reverse(mistakes)
	return mistakes, nil
}

// A standing is what is known of a position, for the side to move.
type standing struct{ wins, loses bool }

// judge weighs the move that led to next, whose standing is after, and returns
// the standing before it.
func (a *analysis) judge(next *State, after standing) (Mistake, standing) {
	if a.wins() {
		finishes := a.proof.Plies != 1 || next.Outcome().Over
		if finishes && (after.loses || a.stillWins(next.last)) {
			return Mistake{}, standing{wins: true}
		}
		better := a.winningStep()
		return Mistake{MissedWin: true, WinIn: better.WinIn, Losing: after.wins, Better: better.Cell}, standing{wins: true}
	}
	if !after.wins {
		return Mistake{}, standing{wins: after.loses && !a.solved, loses: a.solved && a.value == exact.Loss}
	}
	better := engine.NoCell
	switch {
	case !a.solved:
		a.nodes.Within(rescueNodes, func() { better = a.searcher.Rescue(next.last, proofNodes) })
	case a.value == exact.Draw:
		better = a.choose()
	}
	if better == engine.NoCell {
		return Mistake{}, standing{loses: true}
	}
	return Mistake{Losing: true, Better: a.state.rules.cell(better)}, standing{}
}

// stillWins reports whether a move is as good as the win that was found.
func (a *analysis) stillWins(cell int) (wins bool) {
	if slices.Contains(a.best, cell) || a.proof.Plies > 0 && cell == a.proof.Cell {
		return true
	}
	a.nodes.Within(proofNodes, func() {
		wins = a.searcher.Wins(cell, engine.Reach{Moves: a.proof.Reach.Moves + 1, Quiet: 1}) > 0
	})
	return wins
}
