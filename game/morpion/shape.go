package morpion

import (
	"cmp"
	"slices"

	"grille/game"
	"grille/game/morpion/internal/engine"
)

// A Shape is the players' name for what a move makes. Shapes are named only in
// five in a row; on other boards, and for a move that makes none, it is "".
type Shape string

// The shapes along one line, weakest first.
const (
	Two       Shape = "two"        // can become a three
	OpenTwo   Shape = "open-two"   // can become an open three
	Three     Shape = "three"      // can become a four
	OpenThree Shape = "open-three" // can become an open four
	Four      Shape = "four"       // can become five
	OpenFour  Shape = "open-four"  // can become five, and one mark cannot stop it
	Five      Shape = "five"
)

// The shapes of two lines at once. Their threes are open.
const (
	DoubleThree Shape = "double-three"
	FourThree   Shape = "four-three"
	DoubleFour  Shape = "double-four"
)

var shapeNames = map[engine.Shape]Shape{
	engine.Two: Two, engine.OpenTwo: OpenTwo, engine.WideTwo: OpenTwo,
	engine.Three: Three, engine.OpenThree: OpenThree, engine.WideThree: OpenThree,
	engine.Four: Four, engine.OpenFour: OpenFour, engine.Five: Five,
}

var shapeOrder = []Shape{"", Two, Three, OpenTwo, OpenThree, Four, OpenFour, Five}

// A Pattern is a shape along one line through a cell.
type Pattern struct {
	Shape Shape
	// Marks are those already on the board that make it with the cell.
	Marks []game.Cell
}

// patterns returns what a mark would make at an empty cell, strongest first.
func (s *State) patterns(board *engine.Board, cell, mark int) (found []Pattern) {
	if s.rules.align != fiveInARow || s.rules.rule.Restricts(mark) && foulNames[s.grid().Foul(cell)] != "" {
		return nil
	}
	for i := range directions {
		shape := shapeNames[board.Shape(cell, mark, i)]
		if shape == OpenThree && s.rules.rule.Restricts(mark) && !s.grid().MakesThree(cell, i) {
			shape = Three
		}
		var marks []game.Cell
		for lacking := 0; shape != "" && marks == nil && lacking < fiveInARow; lacking++ {
			marks = s.marksInLine(cell, mark, lacking, directions[i:i+1])
		}
		if marks != nil {
			found = append(found, Pattern{shape, marks})
		}
	}
	slices.SortStableFunc(found, func(p, q Pattern) int {
		return cmp.Compare(slices.Index(shapeOrder, q.Shape), slices.Index(shapeOrder, p.Shape))
	})
	return found
}

// sum names what patterns, strongest first, add up to.
func sum(patterns []Pattern) Shape {
	var best [2]Shape
	for i := range min(len(patterns), len(best)) {
		best[i] = patterns[i].Shape
	}
	switch best {
	case [2]Shape{Four, Four}:
		return DoubleFour
	case [2]Shape{Four, OpenThree}:
		return FourThree
	case [2]Shape{OpenThree, OpenThree}:
		return DoubleThree
	}
	return best[0]
}

// A Reason is why a move of a forced win is played.
type Reason string

// The reasons of the winner's moves.
const (
	// Completes makes the winning line.
	Completes Reason = "completes"
	// ThreatensLine would complete a line at each of the Threats.
	ThreatensLine Reason = "threatens-line"
	// ThreatensFork would make a threat that cannot be stopped at each of the Threats.
	ThreatensFork Reason = "threatens-fork"
	// Prepares threatens nothing yet.
	Prepares Reason = "prepares"
)

// The reasons of the loser's replies, whose Threats are those of the move before.
const (
	// BlocksLine stops the line; anything else loses at once. The winner too may
	// have to play such a move, when it threatens nothing.
	BlocksLine Reason = "blocks-line"
	// BlocksFork is one of the Options, the only moves that stop the fork.
	BlocksFork Reason = "blocks-fork"
	// Counters threatens a line of its own, which only gains time.
	Counters Reason = "counters"
	// CannotStop is as good as any move: none stops all the threats.
	CannotStop Reason = "cannot-stop"
	// MayNotBlock is played elsewhere, because the cell to block is forbidden.
	MayNotBlock Reason = "may-not-block"
	// Waits follows a move that threatened nothing.
	Waits Reason = "waits"
)

// A Ply is one move of a forced win, by either side, with its reason.
type Ply struct {
	Cell   game.Cell
	Mark   int
	Makes  Shape
	Reason Reason
	// Marks are those that make the shape with Cell.
	Marks []game.Cell
	// Threats and Options are empty cells; the Reason says what they are.
	Threats, Options []game.Cell
}

// A Way is the kind of moves that a forced win is made of.
type Way string

// The ways.
const (
	// ByFours is a win by continuous fours, which leave one reply each.
	ByFours Way = "fours"
	// ByThrees is a win by continuous threats, some of them threes.
	ByThrees Way = "threes"
	// ByQuietMoves has a move that threatens nothing at once.
	ByQuietMoves Way = "quiet"
)

func wayOf(plies []Ply) Way {
	way := ByFours
	for _, ply := range plies {
		switch ply.Reason {
		case Prepares, Waits:
			return ByQuietMoves
		case ThreatensFork:
			way = ByThrees
		default:
		}
	}
	return way
}

// narrate gives the reason of each move of a line that the side to move wins.
func (s *State) narrate(line []int) (plies []Ply) {
	board, winner := s.board(), s.mark
	for _, cell := range line {
		patterns := s.patterns(board, cell, s.mark)
		ply := Ply{Cell: s.rules.cell(cell), Mark: s.mark, Makes: sum(patterns)}
		if s.mark != winner {
			ply.Reason, ply.Threats, ply.Options = s.whyReply(board, cell)
			board.Play(cell)
		} else {
			ply.Reason, ply.Threats = s.playAttack(board, cell)
		}
		for _, p := range patterns {
			if p.Shape == patterns[0].Shape || slices.Index(shapeOrder, p.Shape) >= slices.Index(shapeOrder, OpenThree) {
				ply.Marks = append(ply.Marks, p.Marks...)
			}
		}
		plies, s = append(plies, ply), s.marked(cell)
	}
	return plies
}

// playAttack plays the winner's move on the board, and says what it threatens.
func (s *State) playAttack(board *engine.Board, cell int) (Reason, []game.Cell) {
	completes, blocks := board.Threat(cell, s.mark) == engine.MakesFive, board.Can(1-s.mark, engine.MakesFive)
	board.Play(cell)
	fives, forks := board.Cells(s.mark, engine.MakesFive), board.Cells(s.mark, engine.MakesOpenFour)
	switch {
	case completes:
		return Completes, nil
	case fives != nil:
		return ThreatensLine, s.rules.cells(fives)
	case forks != nil:
		return ThreatensFork, s.rules.cells(forks)
	case blocks:
		return BlocksLine, s.rules.cells([]int{cell})
	}
	return Prepares, nil
}

func (s *State) whyReply(board *engine.Board, cell int) (reason Reason, threats, options []game.Cell) {
	fives, forks := board.Cells(1-s.mark, engine.MakesFive), board.Cells(1-s.mark, engine.MakesOpenFour)
	stoppers := board.Stoppers()
	switch {
	case len(fives) == 1 && s.foulAt(fives[0]) != "":
		reason = MayNotBlock
	case fives != nil && stoppers != nil:
		reason = BlocksLine
	case fives == nil && board.Threat(cell, s.mark) >= engine.MakesFour && !slices.Contains(stoppers, cell):
		reason = Counters
	case fives == nil && forks == nil:
		reason = Waits
	case slices.Contains(stoppers, cell):
		reason = BlocksFork
	default:
		reason = CannotStop
	}
	if fives != nil {
		forks = fives
	}
	return reason, s.rules.cells(forks), s.rules.cells(stoppers)
}
