package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"grille/game/sudoku"
)

func ExampleReader() {
	reader := sudoku.NewReader(strings.NewReader("Monday\n1...\n..2.\n.3..\n...4\n"))
	for {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			fmt.Println(err)
			continue
		}
		verdict, solution := record.Puzzle().Solve(context.Background())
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
