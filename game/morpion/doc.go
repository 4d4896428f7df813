// Package morpion plays the games in which two players take turns to mark a
// cell and the first to align enough marks wins: noughts and crosses, five in
// a row, and every board between 3×3 and 20×20.
//
// [X] is seat 0 and moves first. A line counts along a row, a column or a
// diagonal, and one longer than needed wins too.
//
// [Solve] gives the value of a position under perfect play, an [Opponent] plays
// at one of four levels, [Hint] gives a move with its reason, and [Review] finds
// the mistakes of a game.
package morpion
