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
//
// # Moves
//
// A move is "r4c2=7" (place), "r4c2=." (erase), "r4c2+7" (note), "r4c2-7"
// (eliminate), "r4c2~7" (forget), "auto" or "hand". Corner marks are "r4c2^7"
// and "r4c2_7". Colours are "r4c2:.#3" for a cell, "r4c2:7#3" for a candidate,
// and "wipe". A state keeps what was noted and struck, and works out what the
// placed digits rule out, so a placement destroys nothing.
//
// # Inside
//
// internal/grid has shapes, units and peers. A variant is a shape with more of
// them, and with constraints, which internal/rule builds from one declaration
// for each kind of rule. internal/search counts solutions with one of three
// solvers, and a property test holds the classic ones to a plain solver.
// internal/coach finds the steps, and internal/setter makes variants.
// internal/read and internal/exchange read the files.
package sudoku
