// Package levels holds the content that is embedded in grille: nonogram
// pictures, sudoku drills, Boggle dice and word lists. Nothing is decoded until
// it is asked for, and what is decoded is shared by the whole process.
package levels
