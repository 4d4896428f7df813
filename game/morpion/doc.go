// Package morpion plays the games in which two players take turns to mark a
// cell and the first to align enough marks wins: noughts and crosses, five in
// a row, and every board between 3×3 and 20×20.
//
// A line counts along a row, a column or a diagonal. [X] moves first, and by
// default is seat 0. Five in a row can be given a [Rule], which decides what wins
// and what is forbidden, and an [Opening], which decides who acts at the start.
// Under [Swap2] the players choose their marks, so a seat is not a mark:
// [State.Turn] and [State.Outcome] speak of seats, and all else of marks.
//
// [Solve] gives the value of a position under perfect play, and an [Opponent]
// plays at a level of the [Ladder]. [Hint] gives a move with its reason, [Analyse]
// the best lines, and [Pose] the problem that a position holds. [Review] finds the
// mistakes of a game, and [Evaluate] how it stood at each move. [ReadRecord] and
// [Record.Export] read and write games.
//
// # Inside
//
// internal/rule says which lines win and which points are forbidden.
// internal/engine searches any board, and meets the rule only through its tables
// of shapes. internal/exact solves small freestyle positions outright; it shares
// no code with the engine, and a test checks one against the other. Everything
// but an opponent with a deadline is budgeted in nodes, by internal/budget, so it
// gives the same answer on every machine.
//
// A move is a cell, such as "r8c8", or one of Swap2's choices: "take-x", "take-o"
// or "place-two". The review runs backwards, and each position inherits what was
// proved of the next.
//
// In five in a row, the engine's weights are learned from its games against
// itself. "go generate ./internal/engine" plays new games with the present weights,
// and fits the next ones to them. Run BenchmarkLadder afterwards, because the
// upper levels move with them.
package morpion
