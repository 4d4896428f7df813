package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"grille/game/sudoku"
)

func ExampleExplain() {
	puzzle, _ := sudoku.Parse("1.....2..3.....4")
	explanation, err := sudoku.Explain(context.Background(), puzzle, sudoku.ExplainOptions{})
	if err != nil {
		log.Fatal(err)
	}
	first := explanation.Steps[0]
	fmt.Println(first.Technique, first.Base, first.Moves)
	fmt.Println(explanation.End.Position())
	// Output:
	// hidden-single [{box 0}] [r1c2=2]
	// 1243342143122134
}

func ExampleGenerate() {
	ctx := context.Background()
	puzzle, err := sudoku.Generate(ctx, sudoku.Recipe{Technique: "xy-wing", Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	rating, _ := sudoku.Rate(ctx, puzzle)
	fmt.Println(rating.Score, rating.Level, rating.Hardest)
	// Output: 4.2 hard xy-wing
}
