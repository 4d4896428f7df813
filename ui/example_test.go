package ui_test

import (
	"fmt"
	"os"
	"strings"

	"grille/ui"
)

func ExampleMain() {
	puzzle := strings.NewReader("1.3..4.22.4..3.1\n")
	status := ui.Main([]string{"sudoku", "solve", "--line"}, puzzle, os.Stdout, os.Stderr)
	fmt.Println("exit status", status)
	// Output:
	// 1234341221434321
	// exit status 0
}
