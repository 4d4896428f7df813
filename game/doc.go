// Package game is the vocabulary that all of grille's engines share.
//
// A [State] is an immutable position and a [Move] a short string, so a game is
// a puzzle and a list of moves: undo, saving, replay and spectating all follow
// from that list. A coach explains itself in [Step] values, and whatever goes
// wrong is an [Error] with a code. Engines never produce sentences.
//
// Rows, columns and seats count from 0 throughout the Go API.
package game
