// Grille is four grid games for the terminal: sudoku, nonogram, Boggle and morpion.
package main

import (
	"os"
	"path/filepath"
	"strings"

	"grille/ui"
)

func main() {
	args := os.Args[1:]
	// Gomocup's managers know an engine by the name of its file.
	if strings.HasPrefix(strings.ToLower(filepath.Base(os.Args[0])), "pbrain-") {
		args = append([]string{"morpion", "engine"}, args...)
	}
	os.Exit(ui.Main(args, os.Stdin, os.Stdout, os.Stderr))
}
