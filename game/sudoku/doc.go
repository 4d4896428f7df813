// Package sudoku reads, plays, solves, explains, rates and generates sudokus
// of sizes 4, 6, 9, 12 and 16.
//
// A [Puzzle] is a grid of digits: [Parse] and [ReadAll] read one, [Generate]
// makes one, and [Solve] says how many solutions it has. A [State] is a
// game in progress, with the player's digits and notes. The coach reasons as a
// person does, in [Step] values: [Explain] works through a whole puzzle, and
// [Rate] grades it.
//
// Digits run from 1 to the size, and 0 is an empty cell.
package sudoku
