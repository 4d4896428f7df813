package sudoku_test

import (
	"context"
	"fmt"
	"strings"

	"grille/game/sudoku"
)

func ExampleReadAll() {
	file := strings.NewReader("Monday\n1...\n..2.\n.3..\n...4\n")
	for record, err := range sudoku.ReadAll(file) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		verdict, solution := sudoku.Solve(context.Background(), record.Puzzle())
		fmt.Printf("%s: %s\n%s", record.Title(), verdict, solution.Boxed())
	}
	// Output:
	// Monday: unique
	// +-----+-----+
	// | 1 2 | 4 3 |
	// | 3 4 | 2 1 |
	// +-----+-----+
	// | 4 3 | 1 2 |
	// | 2 1 | 3 4 |
	// +-----+-----+
}
