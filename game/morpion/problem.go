package morpion

import (
	"context"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
)

// A Goal is what a [Problem] asks of the side to move.
type Goal string

// The goals.
const (
	// Win is to complete a line within Moves moves, against any defence.
	Win Goal = "win"
	// Defend is to find the only move that does not lose by force.
	Defend Goal = "defend"
)

// MaxGrade is the grade of the hardest problems; the easiest have 1.
const MaxGrade = 5

// A Problem is a position with a task.
type Problem struct {
	Start *State
	Goal  Goal
	// Moves and Way describe the win to find, which is the shortest by threats,
	// or the win that the other side threatens. The move that makes the line counts.
	Moves int
	Way   Way
	Grade int
	// Answer is the only defence, or the only threat that starts the win.
	Answer game.Cell
}

const (
	// longestProblem is the most moves that a person is asked to read.
	longestProblem = 9
	// poseNodes bounds all the proofs behind a problem, and so those of judging a try.
	poseNodes = 60_000
	// lookNodes is one threat search among them.
	lookNodes = 2500
	// survivalNodes is the search that an only defence must come through.
	survivalNodes = 20_000
)

// Pose returns the problem that a position holds, if it holds one. A win is
// proved against every defence, and no other first move wins as quickly by
// threats. For a defence, every other move is proved to lose, while against
// the answer no sequence of threats wins, and a full search finds no other way.
func Pose(ctx context.Context, s *State) (Problem, bool) {
	if s.Outcome().Over || s.stage != nil {
		return Problem{}, false
	}
	nodes := budget.New(ctx, poseNodes)
	searcher := engine.NewSearcher(s.board(), engine.NewTable(defaultMemory/2), nodes)
	if searcher.Can(1-s.mark, engine.MakesFive) {
		return Problem{}, false
	}
	pose := s.poseDefence
	if finds(nodes, func() engine.Proof { return searcher.Prove(0) }) > 0 {
		pose = s.poseWin
	}
	p, ok := pose(searcher, nodes)
	if !ok || nodes.Spent() {
		return Problem{}, false
	}
	p.Start = s
	return p, true
}

// finds returns the moves of the win that a short threat search proves, or 0.
func finds(nodes *budget.Budget, search func() engine.Proof) (moves int) {
	nodes.Within(lookNodes, func() { moves = ownMoves(search()) })
	return moves
}

func (s *State) poseWin(searcher *engine.Searcher, _ *budget.Budget) (Problem, bool) {
	answer, moves := searcher.Quickest(longestProblem)
	if moves < 2 || slices.ContainsFunc(s.legalCells(), func(cell int) bool {
		return cell != answer && searcher.WinsWithin(cell, moves, false)
	}) {
		return Problem{}, false
	}
	way := wayOf(s.narrate(searcher.QuickestLine(moves)))
	return Problem{
		Goal: Win, Moves: moves, Way: way, Answer: s.rules.cell(answer),
		Grade: grade(moves, way, slices.Index(searcher.Candidates(), answer)),
	}, true
}

func (s *State) poseDefence(searcher *engine.Searcher, nodes *budget.Budget) (Problem, bool) {
	if finds(nodes, searcher.Danger) == 0 {
		return Problem{}, false
	}
	answer, longest, candidates := engine.NoCell, 0, searcher.Candidates()
	for _, cell := range slices.Concat(candidates, s.legalCells()) {
		if cell == answer {
			continue
		}
		moves := finds(nodes, func() engine.Proof { return searcher.Refute(cell) })
		if moves == 0 && answer != engine.NoCell {
			return Problem{}, false
		} else if moves == 0 {
			answer = cell
		}
		longest = max(longest, moves)
	}
	if answer == engine.NoCell || searcher.Threat(answer, s.mark) >= engine.MakesFour {
		return Problem{}, false // a four may only put the loss off
	}
	var refutation engine.Proof
	if !nodes.Within(survivalNodes, func() { refutation = searcher.Refute(answer) }) || refutation.Plies > 0 {
		return Problem{}, false
	}
	var after engine.Score
	searcher.Play(answer)
	nodes.Within(survivalNodes, func() { after = searcher.Appraise() })
	searcher.Undo()

	passed := s.passed()
	line := searcher.On(passed.board()).QuickestLine(longestProblem)
	p := Problem{Goal: Defend, Moves: (len(line) + 1) / 2, Way: wayOf(passed.narrate(line)), Answer: s.rules.cell(answer)}
	// What is hard about a defence is to see why the best of the other moves loses.
	p.Grade = grade(longest, p.Way, slices.Index(candidates, answer))
	return p, longest <= longestProblem && after.Plies() <= 0 && line != nil
}

// grade counts what makes a problem hard: the moves to read, threes, which
// branch, and an answer that ranks late among the moves that catch the eye.
func grade(moves int, way Way, rank int) int {
	points := moves - 2
	for _, harder := range []bool{way != ByFours && moves > 3, rank > 1, rank > 5} {
		if harder {
			points++
		}
	}
	return min(1+points/2, MaxGrade)
}

// A Judgement is the answer to a try at a problem.
type Judgement struct {
	// Right says that the move does the task, or keeps the win on time. Solved
	// says that there is nothing left to play.
	Right, Solved bool
	// Reply is the other side's best move, unless Solved or the board is full.
	Reply game.Cell
	// Refutation is the other side's forced win after a wrong move, if it has one.
	Refutation []Ply
}

// Judge weighs a move in s, which is the problem's start, or follows from it by
// right moves and their replies. The error is that of an illegal move, or of ctx.
func (p Problem) Judge(ctx context.Context, s *State, c game.Cell) (Judgement, error) {
	next, err := s.Play(c)
	if err != nil {
		return Judgement{}, err
	}
	if p.Goal == Defend && c == p.Answer || next.winner() == s.mark {
		return Judgement{Right: true, Solved: true}, nil
	}
	if next.Outcome().Over {
		return Judgement{}, nil
	}
	searcher, left := problemSearcher(ctx, s), p.movesLeft(s)
	if p.Goal == Win && searcher.WinsWithin(next.last, left, true) {
		searcher.Play(next.last)
		return Judgement{Right: true, Reply: s.rules.cell(searcher.Stubbornest(left - 1))}, ctx.Err()
	}
	step, err := Hint(ctx, next)
	return Judgement{Reply: step.Cell, Refutation: step.Sequence}, err
}

// Solution returns the play from s to the end of the problem, for s as in
// [Problem.Judge]. That of a defence is the answer alone. The error is that of ctx.
func (p Problem) Solution(ctx context.Context, s *State) ([]Ply, error) {
	if p.Goal == Win {
		return s.narrate(problemSearcher(ctx, s).QuickestLine(p.movesLeft(s))), ctx.Err()
	}
	a := analyse(ctx, p.Start, engine.NewTable(defaultMemory))
	ply := Ply{Cell: p.Answer, Mark: p.Start.mark, Reason: BlocksFork, Options: []game.Cell{p.Answer}}
	ply.Makes = sum(p.Start.patterns(a.searcher.Board, p.Start.rules.index(p.Answer), ply.Mark))
	a.nodes.Within(poseNodes, func() {
		if danger := a.searcher.Danger(); danger.Plies > 0 {
			ply.Threats = []game.Cell{s.rules.cell(danger.Cell)}
		}
	})
	return []Ply{ply}, ctx.Err()
}

func (p Problem) movesLeft(s *State) int { return p.Moves - (s.placed-p.Start.placed)/2 }

func problemSearcher(ctx context.Context, s *State) *engine.Searcher {
	return engine.NewSearcher(s.board(), engine.NewTable(defaultMemory), budget.New(ctx, budget.Unlimited))
}
