package nonogram_test

import (
	"context"
	"fmt"

	"grille/game/nonogram"
)

func ExampleSolve() {
	puzzle, err := nonogram.NewPuzzle(
		[][]int{{1, 1}, {5}, {3}, {1}},
		[][]int{{1}, {3}, {3}, {3}, {1}},
	)
	if err != nil {
		fmt.Println(err)
		return
	}
	result := nonogram.Solve(context.Background(), puzzle, nonogram.Full)
	fmt.Println(result.Verdict)
	fmt.Println(result.Solution)
	// Output:
	// unique
	// .#.#.
	// #####
	// .###.
	// ..#..
}

func ExamplePicture_Decided() {
	puzzle, _ := nonogram.NewPuzzle([][]int{{1}, {1}}, [][]int{{1}, {1}, {}})
	partial := nonogram.Solve(context.Background(), puzzle, nonogram.LineLogic).Partial
	fmt.Println(partial.Rows(), partial.Decided(0, 0), partial.Decided(0, 2))
	// Output: [??. ??.] false true
}
