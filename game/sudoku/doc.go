// Package sudoku reads, plays, solves, explains, rates and generates sudokus
// of sizes 4, 6, 9, 12 and 16, and their variants at any size from 4 to 16.
//
// A [Puzzle] is a grid of digits: [Parse] and [ReadAll] read one, [Generate]
// makes one, and [Solve] says how many solutions it has. A [State] is a
// game in progress, with the player's digits and notes. The coach reasons as a
// person does, in [Step] values: [Explain] works through a whole puzzle, and
// [Rate] grades it.
//
// A variant is a Puzzle that has [Puzzle.Rules]. Everything here takes it as it
// takes any other.
//
// Digits run from 1 to the size, and 0 is an empty cell.
package sudoku
