package nonogram_test

import (
	"context"
	"fmt"

	"grille/game/nonogram"
)

func ExampleExplain() {
	picture, _ := nonogram.ParsePicture("###", "#..", "##.")
	for step := range nonogram.Explain(context.Background(), nonogram.NewState(picture.Puzzle()), nonogram.ExplainOptions{}) {
		fmt.Println(step.Technique, step.Clue, step.Moves)
	}
	// Output:
	// exact-fit [3] [f0,0 f0,1 f0,2]
	// finished-line [1] [x1,2 x2,2]
	// exact-fit [2] [f2,0 f2,1]
	// finished-line [1 1] [x1,1]
	// exact-fit [1] [f1,0]
}

func ExampleGenerate() {
	puzzle, _ := nonogram.Generate(context.Background(), nonogram.Recipe{Width: 15, Height: 10, Level: nonogram.Hard, Seed: 1})
	grade, _ := nonogram.Rate(context.Background(), puzzle)
	fmt.Println(puzzle.Width(), puzzle.Height(), grade.Level, grade.Reasoned)
	// Output: 15 10 hard true
}
