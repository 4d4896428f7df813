package sudoku

import (
	"io"
	"iter"

	"grille/game/sudoku/internal/read"
)

// The codes of the errors that reading returns, beside "line-too-long" and
// "not-text". Where a count is wrong, the details are got and want.
const (
	// NoPuzzle is a file without any puzzle.
	NoPuzzle = read.NoPuzzle
	// NotAPuzzle is text that stands where a puzzle should.
	NotAPuzzle = read.NotAPuzzle
	// WrongCellCount is a puzzle on one line with too few or too many cells.
	WrongCellCount = read.CellCount
	// WrongRowLength is a row with too few or too many cells.
	WrongRowLength = read.RowLength
	// WrongRowCount is a grid with too few or too many rows.
	WrongRowCount = read.RowCount
	// BadSymbol is a cell that is no digit of its grid. Details: symbol, size.
	BadSymbol = read.BadSymbol
	// AmbiguousBlankLines is a grid with spaces for empty cells, where the
	// blank lines above it and those below could each be its empty rows.
	AmbiguousBlankLines = read.BlankLines
	// ChangedGiven is a saved position that contradicts a given of its puzzle.
	ChangedGiven = read.ChangedGiven
	// TooMuchText is 100,000 lines, or 16 MiB, without a puzzle.
	TooMuchText = read.TooMuchText
)

// ReadAll yields each puzzle of a file or a stream, in flat memory, or in its
// place the reason it cannot be read; it yields at least once. Givens that
// break the rules are no error here: see [Puzzle.Conflicts].
//
// It recognises formats by their content: a puzzle a line, with or without
// other fields; a row a line, plain, boxed or labelled, with dots, zeros or
// spaces for empty cells; pencil-mark grids; tables, JSON, XML and links; the
// saved games of SadMan, Simple Sudoku, SudoCue, HoDoKu and OpenSudoku; and, for
// variants, f-puzzles JSON, its string and its links, and the ids of Simon
// Tatham's Solo. The text may be in UTF-8, UTF-16 or Latin-1.
//
// Some errors have codes with no constant here: "sudoku-empty-json",
// "sudoku-empty-xml" and "sudoku-empty-link" for one that holds no puzzle,
// "sudoku-bad-xml" and "sudoku-bad-save" for what is damaged,
// "sudoku-too-deep" for JSON of over 32 levels, and "sudoku-other-size" for a
// square such as 25×25.
func ReadAll(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for record, err := range read.All(r) {
			if !yield(Record{record}, err) {
				return
			}
		}
	}
}
