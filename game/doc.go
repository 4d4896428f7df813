// Package game is the vocabulary that all of grille's engines share.
//
// A [State] is an immutable position and a [Move] a short string, so a game is
// a puzzle and a list of moves: undo, saving, replay and spectating all follow
// from that list. A coach explains itself in [Step] values, and whatever goes
// wrong is an [Error] with a code. Engines never produce sentences.
//
// The engines are the packages below this one, and they use the same names for
// the same things. Each has NewState to start a game, and Open to read back
// [State.Puzzle]. Where a game has a use for them, it has Solve, Hint, Explain,
// Rate, Generate with a Recipe, and ReadAll for its files. Long work takes a
// context. Structs may gain fields, so name those that you set.
//
// Rows, columns and seats count from 0 throughout the Go API.
package game
