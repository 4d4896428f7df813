package sudoku

import (
	"context"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

const rulesTopic = "rules"

func topics(l i18n.Lang) []board.Topic {
	list := []board.Topic{{
		Code: rulesTopic, Title: l.T("sudoku-learn.rules"), Group: levelName(l, sudoku.Beginner), About: l.T("sudoku-learn.rules.about"),
		HasLesson: true, FirstGame: match.Options{sizeKey: strconv.Itoa(firstSize), levelKey: string(sudoku.Beginner)},
	}}
	for _, t := range sudoku.Techniques() {
		list = append(list, board.Topic{
			Code: t.Code, Title: explain.Name(l, t.Code), Group: levelName(l, t.Level), About: explain.Lesson(l, t.Code), HasLesson: true, HasDrills: true,
		})
	}
	return append(list, variantTopics(l)...)
}

func lesson(ctx context.Context, l i18n.Lang, topic string) ([]board.Exercise, error) {
	if topic == rulesTopic {
		return rulesLesson(l), nil
	}
	if techniques := signatures[topic]; techniques != nil {
		return variantLesson(ctx, l, topic, techniques)
	}
	stored := levels.SudokuDrills(topic)
	if len(stored) == 0 {
		return nil, &game.Error{Code: "no-drill"}
	}
	d, err := sudoku.NewDrill(ctx, stored[0], topic)
	if err != nil {
		return nil, err
	}
	return []board.Exercise{workedExample(l, d.State(), d.Step())}, nil
}

func variantLesson(ctx context.Context, l i18n.Lang, variant string, techniques []string) (exercises []board.Exercise, err error) {
	for _, technique := range techniques {
		d, err := variantDrill(ctx, variant, technique, 0)
		if err != nil {
			return nil, err
		}
		example := workedExample(l, d.State(), d.Step())
		example.Answer.Look = explain.Lesson(l, technique) + "\n" + example.Answer.Look
		exercises = append(exercises, example)
	}
	return exercises, nil
}

// withNotes turns the notes on if a step is about them.
func withNotes(state *sudoku.State, step sudoku.Step) *sudoku.State {
	if picture.Where(step).ShowCandidates() {
		return after(state, sudoku.AutoNotes)
	}
	return state
}

func workedExample(l i18n.Lang, state *sudoku.State, step sudoku.Step) board.Exercise {
	state = withNotes(state, step)
	answer := hintOf(l, step)
	answer.Light = func(stage board.Stage, link int) tea.Msg {
		if stage == board.Applied {
			return lightsOf(l, step, stage, link, after(state, step.Moves...))
		}
		return lightsOf(l, step, stage, link, state)
	}
	return board.Exercise{Answer: answer, NewBoard: func(env *screen.Env) board.Board { return newDrill(env, state, nil) }}
}

// rulesLesson has a cell to fill for each rule, then one that takes two.
func rulesLesson(l i18n.Lang) (exercises []board.Exercise) {
	for _, e := range []struct {
		name, grid      string
		row, col, digit int
		// units are the cell's to light: its row, column or box.
		units []int
	}{
		{"row", "12.4............", 0, 2, 3, []int{0}},
		{"column", ".2...4.......3..", 2, 1, 1, []int{1}},
		{"box", "..........43..2.", 3, 3, 1, []int{2}},
		{"both", "1.3..........4..", 0, 1, 2, []int{0, 1}},
	} {
		p, _ := sudoku.Parse(e.grid) // these are well formed
		state, _ := sudoku.NewState(p)
		want := sudoku.Candidate{Cell: game.Cell{Row: e.row, Col: e.col}, Digit: e.digit}
		var units []sudoku.Unit
		for _, i := range e.units {
			units = append(units, picture.UnitsOf(p, want.Cell)[i])
		}
		judge := func(c sudoku.Candidate) board.Verdict {
			if c == want {
				return board.Verdict{Right: true, Text: l.T("sudoku-learn.rules.right", "cell", l.Cell(c.Cell), "digit", picture.Symbol(c.Digit))}
			}
			return board.Verdict{Text: l.T("sudoku-learn.rules.elsewhere", "cell", l.Cell(want.Cell))}
		}
		exercises = append(exercises, board.Exercise{
			Task: l.T("sudoku-learn.rules."+e.name, "cell", explain.Notation(l, want.Cell)),
			NewBoard: func(env *screen.Env) board.Board {
				d := newDrill(env, state, judge)
				d.Lights, d.cursor.Cell, d.rested = picture.Units(units...), want.Cell, game.Cell{Row: -1}
				return d
			},
		})
	}
	return exercises
}

// freshPatience is how long a new drill may take before a stored one is played again.
const freshPatience = time.Second

func nextDrill(ctx context.Context, r board.DrillRequest) (board.Exercise, error) {
	d, err := findDrill(ctx, r)
	if err != nil {
		return board.Exercise{}, err
	}
	l, places, state := r.Lang, len(d.Step().Place) > 0, withNotes(d.State(), d.Step())
	if signatures[r.Topic] != nil {
		state = after(state, sudoku.AutoNotes)
	}
	kind := "strike"
	if places {
		kind = "place"
	}
	judge := func(c sudoku.Candidate) board.Verdict {
		switch verdict, step := d.Judge(c, places); verdict {
		case sudoku.Right:
			answer := hintOf(l, step)
			answer.Why += "\n" + answer.Applied
			return board.Verdict{Right: true, Answer: &answer}
		case sudoku.Unrelated:
			return board.Verdict{Text: l.T("sudoku-learn.unrelated")}
		}
		return board.Verdict{Text: l.T("sudoku-learn.wrong-"+kind, "digit", picture.Symbol(c.Digit), "cell", l.Cell(c.Cell))}
	}
	task := l.T("sudoku-learn.task-"+kind, "technique", explain.Name(l, d.Step().Technique))
	return board.Exercise{Task: task, Answer: hintOf(l, d.Step()), NewBoard: func(env *screen.Env) board.Board {
		b := newDrill(env, state, judge)
		b.Pencil = !places
		return b
	}}, nil
}

// findDrill takes the player's own position if it will do, then the stored
// ones, of which the first is the lesson's, then new ones bred from them.
func findDrill(ctx context.Context, r board.DrillRequest) (*sudoku.Drill, error) {
	if techniques := signatures[r.Topic]; techniques != nil {
		return variantDrill(ctx, r.Topic, techniques[0], r.Done+1)
	}
	if own, ok := r.Own.(*sudoku.State); ok {
		for _, p := range []sudoku.Puzzle{own.Position(), own.Givens()} {
			if d, err := sudoku.NewDrill(ctx, p, r.Topic); err == nil {
				return d, nil
			}
		}
	}
	stored := levels.SudokuDrills(r.Topic)
	if len(stored) == 0 {
		return nil, &game.Error{Code: "no-drill"}
	}
	p := stored[(r.Done+1)%len(stored)]
	if r.Done+1 >= len(stored) {
		brief, cancel := context.WithTimeout(ctx, freshPatience)
		defer cancel()
		if fresh, err := sudoku.Generate(brief, sudoku.Recipe{Size: p.Size(), Technique: r.Topic, Models: stored, Seed: uint64(r.Done)}); err == nil {
			p = fresh
		}
	}
	return sudoku.NewDrill(ctx, p, r.Topic)
}
