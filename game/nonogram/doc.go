// Package nonogram reads, plays, solves, explains and generates nonograms.
//
// A [Puzzle] is a clue for each row and each column: the lengths of that
// line's blocks of filled cells, in order. A [Picture] is a grid of cells, and
// a solution is a picture that meets every clue. [Solve] finds one and says
// whether it is the only one. [Read], [Generate] and [FromImage] make puzzles.
// A [State] is a game in progress; [Explain] reasons from one as a person does,
// and [Rate] grades a puzzle by those steps.
//
// Line logic looks at one row or column at a time, and keeps the cells on
// which all placements of its blocks agree. A puzzle is line-solvable when
// that alone finishes it.
package nonogram
