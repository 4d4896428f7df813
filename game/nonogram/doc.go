// Package nonogram reads, plays, solves, explains and generates nonograms.
//
// A [Puzzle] is a clue for each row and each column: the lengths of that
// line's blocks of filled cells, in order. A [Picture] is a grid of cells, and
// a solution is a picture that meets every clue. [Solve] finds one and says
// whether it is the only one. [Read], [Generate] and [FromImage] make puzzles.
// A [State] is a game in progress; [Explain] reasons from one as a person does,
// and [Rate] grades a puzzle by those steps.
//
// In a colour puzzle each block has one of up to 16 colours. Blocks of one
// colour need an empty cell between them; blocks of different colours may touch.
// See [NewColourPuzzle], [NewColourPicture] and [PaintAt]. Everything else takes
// both kinds of puzzle.
//
// Line logic looks at one row or column at a time, and keeps the cells on
// which all placements of its blocks agree. A puzzle is line-solvable when
// that alone finishes it. In colour it keeps, for each cell, the colours that
// some placement gives it.
//
// # Inside
//
// internal/line is exact line logic on bit sets, with one set for each colour.
// internal/search settles what that leaves, by clause learning. Its
// probabilities only order its guesses, so no verdict depends on rounding. It
// also finds the cells that are in doubt in a drawing, by asking for a solution
// in which each in turn differs.
//
// internal/coach keeps the simplest finding of each line, and looks again only
// at the lines that a step touches. A technique is one entry of its list. It
// seeks contradictions breadth first, at growing depths, then cuts each down to
// the cells on which the broken line depends.
//
// The generator sketches a motif with internal/shape, retouches the cells where
// the level's techniques stall, and draws bolder or lighter until the grade is
// the one asked for. internal/raster reduces an image to a grid, internal/repair
// leaves that one solution, and internal/format reads the files.
package nonogram
