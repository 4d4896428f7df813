package morpion

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
)

// maxFile is many times the largest position or game, in bytes.
const maxFile = 64 << 10

// numberedMoves is the code of moves that are pairs of numbers, which leave open
// whether the row comes first and whether they count from 0.
const numberedMoves = "numbered-moves"

// ReadOptions say what a file may not. Their zero value says nothing.
type ReadOptions struct {
	// Width and Height size a list of moves, which is otherwise on 15×15.
	Width, Height int
	// Align and Rule replace the file's own.
	Align int
	Rule  Rule
	// OBegan gives O the move in a position with as many of each mark.
	OBegan bool
}

// Read returns the last position of what [ReadRecord] reads. For align, see [NewRules].
func Read(r io.Reader, align int) (*State, error) {
	record, err := ReadRecord(r, ReadOptions{Align: align})
	if err != nil {
		return nil, err
	}
	return record.End()
}

// ReadRecord reads a file of at most 64 KB, and tells its kind from its content.
// It is a game in one of the [Formats], JSON with a "board" or "moves", or a
// position, which gives a record with no moves.
//
// A position is on one line or has a row on each, perhaps under a title, ruled,
// or with coordinates on its edges. Spaces, tabs, commas, semicolons or bars may
// part its cells, and an empty cell is a dot, _, - or an empty field. If O has
// one mark more than X, O began. A square may also be written in 0, 1 and 2.
func ReadRecord(r io.Reader, options ReadOptions) (Record, error) {
	lines, err := text.Lines(r, maxFile)
	if err != nil {
		return Record{}, err
	}
	if slices.ContainsFunc(lines, startsJSON) {
		if lines, err = unwrapJSON(lines); err != nil {
			return Record{}, err
		}
	}
	var t transcript
	switch {
	case slices.ContainsFunc(lines, sgfStart().MatchString):
		err = t.readSGF(lines)
	case slices.ContainsFunc(lines, psqHeader().MatchString):
		err = t.readPSQ(lines)
	case slices.ContainsFunc(lines, isMoveLine) && !slices.ContainsFunc(lines, isDrawnRow):
		err = t.readMoveList(lines, options)
	default:
		start, err := readPosition(lines, options)
		if at := slices.IndexFunc(lines, numberPairs().MatchString); err != nil && at >= 0 && !slices.ContainsFunc(lines, isDrawnRow) {
			err = &game.Error{Code: numberedMoves, Line: at + 1}
		}
		return Record{Start: start}, err
	}
	if err != nil {
		return Record{}, err
	}
	return t.record(options)
}

func readPosition(lines []string, options ReadOptions) (*State, error) {
	rows, numbers := rowsOf(lines)
	s, err := positionOf(strings.Join(rows, "/"), options)
	if coded := new(game.Error); errors.As(err, &coded) && len(numbers) > 0 {
		coded.Line = numbers[min(faultyRow(coded), len(numbers)-1)]
	}
	return s, err
}

func positionOf(position string, options ReadOptions) (*State, error) {
	rules, marks, err := parseMarks(position, options.Align)
	if err == nil {
		rules, err = rules.With(options.Rule, Free)
	}
	if err != nil {
		return nil, err
	}
	if options.OBegan {
		return reachedFrom(O, rules, marks)
	}
	s, err := reachedFrom(X, rules, marks)
	// Under renju it would be a guess which side has the forbidden points.
	if err != nil && options.Rule != Renju {
		if s, _ := reachedFrom(O, rules, marks); s != nil {
			return s, nil
		}
	}
	return s, err
}

// faultyRow returns the row that an error is about, or else the first.
func faultyRow(err *game.Error) int {
	if len(err.Cells) > 0 {
		return err.Cells[0].Row
	}
	row, _ := strconv.Atoi(cmp.Or(err.Details["row"], "1"))
	return row - 1
}
