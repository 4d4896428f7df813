package nonogram

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

const rulesTopic, edgeLogic, contradiction = "rules", "edge-logic", "contradiction"

func topics(l i18n.Lang) []board.Topic {
	all := []board.Topic{{
		Code: rulesTopic, Title: l.T("nonogram.page.tutorial"), Group: l.T("nonogram-learn.group.rules"), About: l.T("nonogram-learn.about.rules"),
		HasLesson: true, FirstGame: match.Options{"source": pictures, "pack": Packs[0]},
	}}
	add := func(code, group, about string) {
		all = append(all, board.Topic{Code: code, Title: words.Technique(l, code), Group: l.T(group), About: l.T(about + code), HasLesson: true, HasDrills: true})
	}
	for _, t := range nonogram.Techniques() {
		if t.OneLine {
			add(t.Code, "nonogram.option.level."+string(t.Level), "nonogram-learn.about.")
		}
	}
	suppositions := []string{edgeLogic, contradiction}
	for _, code := range suppositions {
		add(code, "nonogram.option.level.expert", "nonogram-colour.about.")
	}
	for _, code := range nonogram.GridDrills() {
		if !slices.Contains(suppositions, code) {
			add(code, "nonogram-learn.group.colour", "nonogram-colour.about.")
		}
	}
	return all
}

// lesson works through two examples. The drills take their seeds from there on.
func lesson(ctx context.Context, l i18n.Lang, topic string) (exercises []board.Exercise, _ error) {
	if topic == rulesTopic {
		return tutorial(l), nil
	}
	for seed := range uint64(examples) {
		t, e, err := exerciseOn(ctx, l, topic, seed)
		if err != nil {
			return nil, err
		}
		t.worked = true
		exercises = append(exercises, board.Exercise{NewBoard: t.newBoard, Answer: e.Answer})
	}
	return exercises, nil
}

const examples = 2

func drill(ctx context.Context, r board.DrillRequest) (board.Exercise, error) {
	if own, given := r.Own.(*nonogram.State); given {
		if step, _ := simplest(ctx, own); step.Technique == r.Topic {
			if t, e, found := gridExercise(ctx, r.Lang, own, step); found {
				e.NewBoard = t.newBoard
				return e, nil
			}
		}
	}
	t, e, err := exerciseOn(ctx, r.Lang, r.Topic, uint64(examples+r.Done))
	e.NewBoard = t.newBoard
	return e, err
}

func exerciseOn(ctx context.Context, l i18n.Lang, topic string, seed uint64) (task, board.Exercise, error) {
	if !slices.Contains(nonogram.GridDrills(), topic) {
		return rowExercise(l, topic, seed)
	}
	d, err := nonogram.NewGridDrill(ctx, topic, seed)
	if err != nil {
		return task{}, board.Exercise{}, err
	}
	t, e, found := gridExercise(ctx, l, d.State, d.Step)
	if !found {
		return t, e, cmp.Or[error](ctx.Err(), &game.Error{Code: "no-hint"})
	}
	if d.Step.Refutation != nil {
		t.others = otherRefutations(ctx, l, t)
	}
	return t, e, nil
}

// gridExercise asks for a step in a whole grid, unless that has no single solution or holds a mistake.
func gridExercise(ctx context.Context, l i18n.Lang, state *nonogram.State, step nonogram.Step) (t task, e board.Exercise, found bool) {
	p := state.Clues()
	solution := onlySolution(ctx, p)
	if wrong, _ := mistakesInTime(ctx, state); solution == nil || len(wrong) > 0 {
		return t, e, false
	}
	t = task{start: state, wanted: entriesOf(step.Deduction), allowed: solutionEntries(solution, cellsOf(p))}
	e = board.Exercise{Task: l.T("nonogram-learn.task.suppose"), Answer: stepHint(l, p, step, true)}
	if words.Linear(step) {
		t.line, t.cursor = &step.Line, step.Line.Cell(0)
		e.Task = l.N("nonogram-learn.task.line", len(t.wanted), "line", words.Line(l, step.Line))
	}
	return t, e, true
}

// otherRefutations finds every cell of a black-and-white grid that a supposition decides.
func otherRefutations(ctx context.Context, l i18n.Lang, t task) map[game.Cell]board.Hint {
	others := map[game.Cell]board.Hint{}
	for cell, right := range t.allowed {
		if t.start.Mark(cell) != nonogram.Blank {
			continue
		}
		if answer, err := nonogram.WhyNot(ctx, t.start, cell, 1-right.colour); err == nil && answer.Refutation != nil {
			others[cell] = stepHint(l, t.start.Clues(), nonogram.Step{Step: game.Step{Technique: contradiction, Cells: []game.Cell{cell}},
				Refutation: answer.Refutation, Deduction: deductionOf(cell, right)}, true)
		}
	}
	return others
}

func deductionOf(cell game.Cell, e entry) nonogram.Deduction {
	if e.mark == nonogram.Filled {
		return nonogram.Deduction{Line: nonogram.Line{Index: cell.Row}, Fill: []int{cell.Col}}
	}
	return nonogram.Deduction{Line: nonogram.Line{Index: cell.Row}, Cross: []int{cell.Col}}
}

// rowExercise sets a drill on one line between two full rows, which nobody fills, so that it never ends as a puzzle does.
func rowExercise(l i18n.Lang, technique string, seed uint64) (t task, e board.Exercise, _ error) {
	d, err := nonogram.NewDrill(technique, seed)
	if err != nil {
		return t, e, err
	}
	var packed []bool
	for _, length := range d.Step.Clue {
		packed = append(append(packed, slices.Repeat([]bool{true}, length)...), false)
	}
	picture, err := nonogram.NewPicture(len(d.Marks), 3, func(row, col int) bool { return row != aloneRow || col < len(packed) && packed[col] })
	if err != nil {
		return t, e, err
	}
	step := d.Step
	step.Line = nonogram.Line{Index: aloneRow}
	inRow := func(marks []nonogram.Mark) entries {
		row := entries{}
		for place, mark := range marks {
			if mark == nonogram.Filled {
				row[step.Line.Cell(place)] = entry{mark, 1}
			} else if mark != nonogram.Blank {
				row[step.Line.Cell(place)] = entry{mark: mark}
			}
		}
		return row
	}
	t = task{wanted: entriesOf(step.Deduction), allowed: inRow(d.Forced), cursor: step.Line.Cell(0), alone: true}
	_, t.start = movesTo(nonogram.NewState(picture.Puzzle()), inRow(d.Marks))
	e = board.Exercise{Task: l.N("nonogram-learn.task.row", len(t.wanted)), Answer: stepHint(l, t.start.Clues(), step, true)}
	name := words.Line(l, step.Line)
	e.Answer.Look, e.Answer.Why = "", strings.TrimPrefix(e.Answer.Why, name+". ")
	e.Answer.Applied = words.Done(l, step)
	return t, e, nil
}
