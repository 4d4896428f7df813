package nonogram

import (
	"maps"
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
)

// tutorial teaches the rules and the keys on one small grid: four guided steps, then the rest alone.
func tutorial(l i18n.Lang) (exercises []board.Exercise) {
	heart, _ := nonogram.ParsePicture(".#.#.", "#####", "#####", ".###.", "..#..") // it is well formed
	state := nonogram.NewState(heart.Puzzle())
	all := solutionEntries(heart, cellsOf(state.Clues()))
	add := func(t task) {
		t.start, t.allowed = state, all
		exercises = append(exercises, board.Exercise{Task: l.T("nonogram-learn.tutorial." + strconv.Itoa(len(exercises)+1)), NewBoard: t.newBoard})
		_, state = movesTo(state, t.wanted)
	}
	for _, d := range []nonogram.Deduction{
		{Line: nonogram.Line{Index: 1}, Fill: []int{0, 1, 2, 3, 4}},
		{Line: nonogram.Line{Index: 2}, Fill: []int{0, 1, 2, 3, 4}},
		{Line: nonogram.Line{Index: 3}, Fill: []int{2}},
		{Line: nonogram.Line{Column: true}, Cross: []int{0, 3, 4}},
	} {
		add(task{wanted: entriesOf(d), line: &d.Line, cursor: d.Line.Cell(append(d.Fill, d.Cross...)[0]), guided: true})
	}
	rest := maps.Clone(all)
	maps.DeleteFunc(rest, func(_ game.Cell, e entry) bool { return e.mark == nonogram.Crossed })
	add(task{wanted: rest})
	end := task{start: state, worked: true}
	return append(exercises, board.Exercise{NewBoard: end.newBoard, Answer: board.Hint{Applied: l.T("nonogram-learn.tutorial.end")}})
}
