package nonogram

import (
	"errors"
	"io"
	"iter"
	"slices"

	"grille/game"
	"grille/game/nonogram/internal/format"
)

// Read returns the first puzzle of a file. See [ReadAll].
func Read(r io.Reader) (puzzle *Puzzle, err error) {
	for puzzle, err = range ReadAll(r) {
		break
	}
	return puzzle, err
}

// ReadAll yields each puzzle of a file, or in its place the reason it cannot
// be read; it yields at least once. The format is recognised by the content:
// .non, .nin, .mk, .cwd, .g, webpbn XML, Tatham ids, a tournament set, or a
// picture typed in # and dots. Colour and triangular puzzles are refused.
func ReadAll(r io.Reader) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		for draft, err := range format.Read(r) {
			var puzzle *Puzzle
			if err == nil {
				puzzle, err = fromDraft(draft)
			}
			// A fault of the whole puzzle must still say which one, in a collection.
			var coded *game.Error
			if errors.As(err, &coded) && coded.Line == 0 {
				coded.Line = draft.Line
			}
			if !yield(puzzle, err) {
				return
			}
		}
	}
}

func fromDraft(d format.Draft) (puzzle *Puzzle, err error) {
	goal, goalErr := ParsePicture(d.Goal...)
	if d.Rows == nil && d.Columns == nil {
		if goalErr != nil {
			return nil, goalErr
		}
		puzzle = goal.Puzzle()
	} else {
		clues := slices.Concat(d.Rows, d.Columns)
		blocks := make([][]Block, len(clues))
		for i, clue := range clues {
			blocks[i] = blocksOf(clue.Blocks, nil)
		}
		source := func(clue int) int { return clues[clue].Line }
		if puzzle, err = newPuzzle(nil, blocks[:len(d.Rows)], blocks[len(d.Rows):], source); err != nil {
			return nil, err
		}
		if goalErr == nil && puzzle.SolvedBy(goal) {
			puzzle.goal = goal
		}
	}
	puzzle.title, puzzle.author = d.Title, d.Author
	return puzzle, nil
}
