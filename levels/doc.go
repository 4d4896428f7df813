// Package levels holds the content that is embedded in grille: nonogram
// pictures, sudoku drills, Boggle dice and word lists. Nothing is decoded until
// it is asked for, and what is decoded is shared by the whole process.
//
// The content is generated, so do not edit it. Each command below runs in this
// folder, and its program under internal says what it needs.
//
// # Pictures
//
// "go generate -run pictures" rebuilds the albums and their notice. Each
// picture's level is stored with it, so a gallery solves nothing. To add one,
// add a line to internal/pictures/selection.txt, and a short title to titles.txt
// if it needs one. Then run "go run ./internal/pictures -sheets FOLDER", and check
// on the contact sheets that you can name it. The present selection is
// model-labelled in that way. internal/pictures/classics and tiny.txt hold grille's own drawings.
//
// A released picture keeps its id and its cells. pictures/dailies.txt is never
// rebuilt, and a test pins its pictures cell by cell.
//
// # Sudoku drills
//
// sudoku/drills.txt has ten puzzles for each technique, the lesson's first.
// "go generate -run drills" rebuilds it, in about ten minutes. To rebuild only some
// techniques, run "go run ./internal/drills -o sudoku/drills.txt CODE...".
//
// # Word lists
//
// "go generate -run wordlists" rebuilds the lists, their meanings and their
// notice. The files in internal/wordlists/lists correct the sources.
//
// # Five-in-a-row problems
//
// "go generate -run problems" mines a new set, which changes the dailies too.
package levels
