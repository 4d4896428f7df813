package morpion

import (
	"context"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// The techniques of a [Step], most pressing first.
const (
	// WinNow completes a line.
	WinNow = "win-now"
	// Block takes the cell that would complete the opponent's line.
	Block = "block"
	// DoubleThreat leaves two cells that each complete a line: the Targets.
	DoubleThreat = "double-threat"
	// ForcedWin wins within WinIn moves against any defence, as in Line.
	ForcedWin = "forced-win"
	// KeepWin wins with perfect play, by a way too long to show.
	KeepWin = "keep-win"
	// Resist holds out in a position that is lost against perfect play.
	Resist = "resist"
	// StopDoubleThreat answers the double threat that the opponent would make
	// at the one cell in Targets.
	StopDoubleThreat = "stop-double-threat"
	// StopForcedWin answers the win in WinIn moves that the opponent would
	// start at the one cell in Targets.
	StopForcedWin = "stop-forced-win"
	// HoldDraw keeps a draw where perfect play gives no more.
	HoldDraw = "hold-draw"
	// Threaten forces a reply, and so keeps the initiative.
	Threaten = "threaten"
	// Develop is the move that the search prefers when nothing is forced.
	Develop = "develop"
	// Balance places a mark for the other seat to choose, and keeps the position even.
	Balance = "balance"
	// ChooseSide makes the choice in Moves, and marks no cell.
	ChooseSide = "choose-side"
)

// A Step is a move with its reason. Its Cells are the marks that the reason
// rests on or, when there are none, the cell to mark.
type Step struct {
	game.Step
	// Seat puts Mark in Cell.
	Seat, Mark int
	Cell       game.Cell
	// WinIn counts the winner's own moves, the last one included.
	WinIn int
	// Targets are the empty cells that the technique speaks of.
	Targets []game.Cell
	// Line is the play that follows, both sides in turn, starting with Cell.
	Line []game.Cell
	// Sequence is Line with the reason of each move.
	Sequence []Ply
	// Way is that of the forced win that the move starts or stops, if there is one.
	Way Way
	// Builds are the lines that the move makes, and Makes what they add up to.
	// Stops and Prevents are the same for the other side, had it taken Cell.
	Builds, Stops   []Pattern
	Makes, Prevents Shape
	// Danger is what the other side would make at the cell in Targets, for
	// StopDoubleThreat and StopForcedWin.
	Danger Shape
}

// The nodes that the coach gives to a proof, and to choosing a move without one.
const (
	proofNodes  = 60_000
	choiceNodes = 150_000
)

// Hint returns the best move for the side whose turn it is, with the reason.
// Its effort is fixed, so a position always gets the same hint. The error is
// [game.GameOver], or that of ctx.
func Hint(ctx context.Context, s *State) (Step, error) {
	if s.Outcome().Over {
		return Step{}, &game.Error{Code: game.GameOver}
	}
	step := analyse(ctx, s, engine.NewTable(defaultMemory)).hint()
	if err := ctx.Err(); err != nil {
		return Step{}, err
	}
	return step, nil
}

// An analysis is what is proved of a position in play.
type analysis struct {
	state    *State
	searcher *engine.Searcher
	nodes    *budget.Budget
	// proof is a forced win of the side to move, if one was found.
	proof engine.Proof
	// When solved, value is exact and best holds moves that keep it.
	solved bool
	value  exact.Value
	best   []int
}

func analyse(ctx context.Context, s *State, table *engine.Table) *analysis {
	a := &analysis{state: s, nodes: budget.New(ctx, budget.Unlimited)}
	a.searcher = engine.NewSearcher(s.board(), table, a.nodes)
	a.nodes.Within(proofNodes, func() { a.proof = a.searcher.Prove(0) })
	if a.proof.Plies > 0 {
		return a
	}
	if a.value, a.best, a.solved = s.solveEndgame(a.nodes); a.wins() {
		a.nodes.Within(proofNodes, func() { a.proof, _ = a.searcher.Settle() })
	}
	return a
}

func (a *analysis) wins() bool { return a.proof.Plies > 0 || a.solved && a.value == exact.Win }

func (a *analysis) hint() Step {
	me := a.state.mark
	if a.state.undecided() {
		return a.openingStep()
	}
	if a.wins() {
		return a.winningStep()
	}
	cell := a.choose()
	if a.searcher.Threat(cell, 1-me) == engine.MakesFive {
		return a.step(Block, cell, cell, 1-me, 0)
	}
	var danger, refutation engine.Proof
	a.nodes.Within(proofNodes, func() { refutation = a.searcher.Refute(cell) })
	if refutation.Plies > 0 || a.solved && a.value == exact.Loss {
		return a.step(Resist, cell, cell, 1-me, 2)
	}
	a.nodes.Within(proofNodes, func() { danger = a.searcher.Danger() })
	threat := a.searcher.Threat(cell, me)
	switch {
	case danger.Plies > 0 && threat < engine.MakesFour:
		return a.defendingStep(cell, danger)
	case danger.Plies == 0 && a.solved:
		return a.step(HoldDraw, cell, cell, me, 2)
	case threat >= engine.MakesFour:
		return a.step(Threaten, cell, cell, me, 1)
	case threat != engine.NoThreat:
		return a.step(Threaten, cell, cell, me, 2)
	}
	return a.step(Develop, cell, cell, me, 3)
}

func (a *analysis) choose() (cell int) {
	cells, plies := a.state.candidates(a.searcher.Board), 0
	if a.solved && a.value != exact.Loss {
		cells, plies = a.best, trapPlies
	} else if a.state.placed == 0 {
		return cells[0]
	}
	a.nodes.Within(choiceNodes, func() { cell = a.searcher.Choose(cells, plies) })
	return cell
}

func (a *analysis) winningStep() Step {
	me, cell := a.state.mark, a.proof.Cell
	var step Step
	switch a.proof.Plies {
	case 0:
		cell = a.choose()
		return a.step(KeepWin, cell, cell, me, 2)
	case 1:
		step = a.step(WinNow, cell, cell, me, 0)
	case 3:
		step = a.step(DoubleThreat, cell, cell, me, 1)
	default:
		step = a.step(ForcedWin, cell, cell, me, 2)
	}
	step.WinIn = ownMoves(a.proof)
	line := a.winningLine()
	step.Line, step.Sequence = a.state.rules.cells(line), a.state.narrate(line)
	if step.Way = wayOf(step.Sequence); step.Technique == DoubleThreat {
		step.Targets = step.Sequence[0].Threats
	}
	return step
}

func (a *analysis) winningLine() (line []int) {
	a.nodes.Within(choiceNodes, func() { line = a.searcher.Line(a.proof) })
	return line
}

func (a *analysis) openingStep() Step {
	s := a.state
	move := s.openingMove(a.searcher, a.nodes, choiceNodes, random.New(uint64(s.last+1)))
	if c, ok := CellOf(move); ok {
		return a.step(Balance, s.rules.index(c), s.rules.index(c), s.mark, 0)
	}
	marks := append(s.Marks(X), s.Marks(O)...)
	return Step{Step: game.Step{Technique: ChooseSide, Cells: marks, Moves: []game.Move{move}}, Seat: s.Turn(), Mark: s.mark}
}

func (a *analysis) defendingStep(cell int, danger engine.Proof) Step {
	technique, lacking := StopForcedWin, 2
	if ownMoves(danger) == 2 {
		technique, lacking = StopDoubleThreat, 1
	}
	step := a.step(technique, cell, danger.Cell, 1-a.state.mark, lacking)
	step.WinIn, step.Targets = ownMoves(danger), []game.Cell{a.state.rules.cell(danger.Cell)}
	passed := a.state.passed()
	step.Danger = sum(passed.patterns(a.searcher.Board, danger.Cell, passed.mark))
	a.nodes.Within(proofNodes, func() { step.Way = wayOf(passed.narrate(a.searcher.On(passed.board()).Line(danger))) })
	return step
}

// step returns a step that marks cell, and that rests on the lines of a side
// through focus that lack at most so many other marks.
func (a *analysis) step(technique string, cell, focus, side, lacking int) Step {
	c := a.state.rules.cell(cell)
	marks := a.state.marksInLine(focus, side, lacking, directions[:])
	if marks == nil {
		marks = []game.Cell{c}
	}
	me := a.state.mark
	builds, stops := a.state.patterns(a.searcher.Board, cell, me), a.state.patterns(a.searcher.Board, cell, 1-me)
	return Step{
		Step: game.Step{Technique: technique, Cells: marks, Moves: []game.Move{MoveAt(c)}},
		Seat: a.state.Turn(), Mark: me, Cell: c,
		Builds: builds, Stops: stops, Makes: sum(builds), Prevents: sum(stops),
	}
}

func ownMoves(proof engine.Proof) int { return (proof.Plies + 1) / 2 }
