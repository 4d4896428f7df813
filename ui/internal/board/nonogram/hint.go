package nonogram

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// Coach finds the first mistake if there is one, and otherwise the simplest step.
func (m model) Coach() func(context.Context) (board.Hint, error) {
	view, state, l, drawn := m.view, m.state, m.env.Lang, !m.env.Plain
	return func(ctx context.Context) (board.Hint, error) {
		wrong, err := mistakesInTime(ctx, state)
		if err != nil {
			return board.Hint{}, err
		}
		if len(wrong) > 0 {
			return mistakeHint(ctx, l, view, wrong), ctx.Err()
		}
		if step, found := simplest(ctx, state); found {
			return stepHint(l, state.Clues(), step, drawn), nil
		}
		if err := ctx.Err(); err != nil {
			return board.Hint{}, err
		}
		return board.Hint{}, &game.Error{Code: "no-hint"}
	}
}

func simplest(ctx context.Context, state *nonogram.State) (nonogram.Step, bool) {
	for step := range nonogram.Explain(ctx, state, nonogram.ExplainOptions{}) {
		return step, true
	}
	return nonogram.Step{}, false
}

// searchTime bounds the search for a solution. Only the hardest puzzles ever
// made reach it, and they can still be played and given hints.
const searchTime = 2 * time.Second

func mistakesInTime(ctx context.Context, state *nonogram.State) ([]game.Cell, error) {
	brief, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	wrong, err := nonogram.Mistakes(brief, state)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, ctx.Err()
	}
	return wrong, err
}

// stepHint words a step. Where it is drawn, it also explains its packings.
func stepHint(l i18n.Lang, p *nonogram.Puzzle, step nonogram.Step, drawn bool) board.Hint {
	why := words.Why(l, step)
	if words.Linear(step) {
		why = words.Line(l, step.Line) + ". " + why
	}
	if drawn { // a line may break after a hyphen, but not after a dash
		why = cellRange().ReplaceAllString(why, "$1–$2")
	}
	switch {
	case len(step.Left) == 0 || !drawn:
	case step.Line.Column:
		why += "\n" + l.T("nonogram-board.bands.column")
	default:
		why += "\n" + l.T("nonogram-board.bands.row")
	}
	return board.Hint{
		Step: step.Step, Title: words.Technique(l, step.Technique),
		Look: words.Look(l, step), Why: why, Applied: words.Applied(l, step), Links: words.Links(l, step),
		Light: func(stage board.Stage, link int) tea.Msg { return lightStep(p, step, stage, link) },
	}
}

var cellRange = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\d)-(\d)`) })

func mistakeHint(ctx context.Context, l i18n.Lang, view match.View, wrong []game.Cell) board.Hint {
	now := view.State.(*nonogram.State)
	rewind := view.LastWhere(func(s game.State) bool {
		then := s.(*nonogram.State)
		// A position that has one of today's mistakes needs no solving.
		if slices.ContainsFunc(wrong, func(c game.Cell) bool { return entryAt(then, c) == entryAt(now, c) }) {
			return false
		}
		earlier, _ := mistakesInTime(ctx, then) // it fails only when cancelled
		return len(earlier) == 0
	})
	hint := wrongHint(ctx, l, now, wrong, wrong)
	hint.Step, hint.Rewind = game.Step{Technique: match.Mistake, Cells: wrong}, rewind
	hint.Look = l.N("nonogram-board.mistake.look", len(wrong), "line", words.Line(l, nonogram.Line{Index: wrong[0].Row}))
	hint.Why += " " + l.N("nonogram-board.mistake.rewind", view.Cursor-rewind)
	hint.Applied = l.T("nonogram-board.mistake.applied")
	return hint
}

// analyse finds each move that wrote a mark which the solution does not have.
func analyse(ctx context.Context, view match.View, l i18n.Lang) (analysis board.Analysis, _ error) {
	end := view.State.(*nonogram.State)
	right, err := solutionOf(ctx, end)
	if right == nil {
		return analysis, err
	}
	cells := cellsOf(end.Clues())
	// Once this time is up, the later mistakes are named without their proofs.
	proving, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	for cursor := 1; cursor <= view.Cursor && ctx.Err() == nil; cursor++ {
		before, after := view.History[cursor-1].(*nonogram.State), view.History[cursor].(*nonogram.State)
		var wrong, fresh []game.Cell
		for _, cell := range cells {
			if e := entryAt(after, cell); e.firm() && e.colour != right(cell.Row, cell.Col) {
				if wrong = append(wrong, cell); e != entryAt(before, cell) {
					fresh = append(fresh, cell)
				}
			}
		}
		if fresh != nil {
			hint := wrongHint(proving, l, after, fresh, wrong)
			if hint.Rewind = cursor - 1; len(wrong) == len(fresh) { // the step to drill is the one that was there to find
				step, _ := simplest(proving, before)
				hint.Technique = step.Technique
			}
			analysis.Mistakes = append(analysis.Mistakes, board.Remark{Cursor: cursor, Hint: hint})
		}
	}
	return analysis, ctx.Err()
}

// solutionOf returns the colours of the player's own solution, or else of the only one, or nil.
func solutionOf(ctx context.Context, state *nonogram.State) (func(row, col int) int, error) {
	if state.Outcome().Over {
		return paint.ImageOfState(state).Colour, nil
	}
	if solution := onlySolution(ctx, state.Clues()); solution != nil {
		return solution.Colour, nil
	}
	return nil, ctx.Err()
}

// onlySolution returns nil unless a brief search proves that there is just one.
func onlySolution(ctx context.Context, p *nonogram.Puzzle) *nonogram.Picture {
	brief, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	if result := nonogram.Solve(brief, p, nonogram.Full); result.Verdict == game.Unique {
		return result.Solution
	}
	return nil
}
