package sudoku

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// How long a puzzle's rating may keep its player from starting, and how long it may take while they go on.
const (
	ratingPatience = 400 * time.Millisecond
	ratingLimit    = 20 * time.Second
)

const maxTitle = 40

// An appraisal is what a player wants to know of a puzzle from elsewhere.
type appraisal struct {
	verdict game.Verdict
	// Rating is empty unless the puzzle has one solution and was rated in time.
	sudoku.Rating
}

func appraise(ctx context.Context, p sudoku.Puzzle, patience time.Duration) (appraisal, error) {
	verdict, _ := sudoku.Solve(ctx, p)
	a := appraisal{verdict: verdict}
	if verdict == game.Unique {
		brief, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if rating, err := sudoku.Rate(brief, p); err == nil {
			a.Rating = rating
		}
	}
	return a, ctx.Err()
}

// askVerdict appraises a grid off the loop, for [verdictOf].
func askVerdict(p sudoku.Puzzle) tea.Cmd {
	return screen.Think("verdict", func(ctx context.Context) (appraisal, error) {
		if _, err := sudoku.NewState(p); err != nil {
			return appraisal{verdict: game.None}, err
		}
		return appraise(ctx, p, ratingLimit)
	})
}

func verdictOf(env *screen.Env, a screen.Done[appraisal]) widget.Notice {
	switch {
	case a.Err != nil:
		return widget.Fault(env, id, a.Err)
	case a.Value.verdict == game.None:
		return widget.Notice{Text: env.T("sudoku-board.verdict.none"), Tone: widget.Bad}
	case a.Value.verdict == game.Multiple:
		return widget.Notice{Text: env.T("sudoku.several")}
	}
	words := env.T("sudoku-board.verdict.unique")
	if a.Value.Level != "" {
		words += " · " + levelName(env.Lang, a.Value.Level)
	}
	if a.Value.Score > 0 {
		words += " · " + scoreName(env.Lang, a.Value.score())
	}
	return widget.Notice{Text: words, Tone: widget.Good}
}

func (a appraisal) score() string { return strconv.FormatFloat(a.Score, 'f', 1, 64) }

func scoreName(l i18n.Lang, score string) string { return l.T("sudoku.score", "score", score) }

func adopt(ctx context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	givens := state.(*sudoku.State).Givens()
	return dealOwn(ctx, sudoku.NewRecord(givens, givens, nil))
}

// ownTag lets a puzzle from elsewhere be resumed, and ticked once solved.
func ownTag(p sudoku.Puzzle) string {
	if p.Classic() {
		return "puzzle/" + p.String()
	}
	// A variant's digits do not name it: it may have none.
	return fmt.Sprintf("puzzle/%x", sha256.Sum256([]byte(sudoku.NewRecord(p, p, nil).FPuzzles())))
}

func playOwn(record sudoku.Record) tea.Cmd {
	return board.Prepare(id, func(ctx context.Context) (board.Deal, error) { return dealOwn(ctx, record) })
}

// dealOwn makes a game of a puzzle that grille did not generate, with any game in progress.
func dealOwn(ctx context.Context, record sudoku.Record) (board.Deal, error) {
	p := record.Puzzle()
	start, err := sudoku.NewState(p)
	if err != nil {
		return board.Deal{}, err
	}
	a, err := appraise(ctx, p, ratingPatience)
	switch {
	case err != nil:
		return board.Deal{}, err
	case a.verdict == game.None:
		return board.Deal{}, &game.Error{Code: game.NoSolution}
	case p.Solved():
		return board.Deal{}, &game.Error{Code: "already-solved"}
	}
	d := board.Deal{State: start, Entries: resume(ctx, start, record), Options: match.Options{
		sizeKey: strconv.Itoa(p.Size()), levelKey: string(a.Level), titleKey: widget.Fit(record.Title(), maxTitle),
	}}
	if a.Score > 0 {
		d.Options[ratingKey] = a.score()
	}
	if names := p.RuleNames(); len(names) > 0 {
		d.Options[rulesKey] = strings.Join(names, " ")
	}
	if a.verdict == game.Multiple {
		d.Options[verdictKey] = string(a.verdict)
	}
	// A game in the file outranks one that was saved here.
	if len(d.Entries) == 0 {
		d.Tag = ownTag(p)
	}
	return d, nil
}

// resume returns the entries that lead to a record's game: its marks, then
// each digit apart, so that rewinding to a mistake keeps what it can.
func resume(ctx context.Context, start *sudoku.State, record sudoku.Record) (entries []match.Entry) {
	if record.HasMarks() {
		entries = append(entries, match.Entry{Moves: markMoves(ctx, start, record)})
	}
	for cell := range picture.Cells(record.Puzzle().Size()) {
		if digit := record.Position().Digit(cell); digit != record.Puzzle().Digit(cell) {
			entries = append(entries, match.Entry{Moves: []game.Move{sudoku.Candidate{Cell: cell, Digit: digit}.Place()}})
		}
	}
	return entries
}

// markMoves takes marks as automatic notes, from which the rest were removed,
// when every empty cell has some and they keep the solution. Otherwise they
// are notes by hand, which eliminate nothing.
func markMoves(ctx context.Context, start *sudoku.State, record sudoku.Record) []game.Move {
	var byHand []game.Move
	automatic, complete := []game.Move{sudoku.AutoNotes}, true
	position := record.Position()
	for cell := range picture.Cells(position.Size()) {
		if position.Digit(cell) != 0 {
			continue
		}
		marks := record.Marks(cell)
		complete = complete && len(marks) > 0
		for _, digit := range start.Candidates(cell) {
			if c := (sudoku.Candidate{Cell: cell, Digit: digit}); slices.Contains(marks, digit) {
				byHand = append(byHand, c.Note())
			} else if rivals(position, c) == nil {
				automatic = append(automatic, c.Eliminate())
			}
		}
	}
	if complete && after(start, automatic...).Check(ctx) == nil {
		return automatic
	}
	return byHand
}

func inProgress(r sudoku.Record) bool {
	return r.HasMarks() || r.Position().Filled() != r.Puzzle().Filled()
}
