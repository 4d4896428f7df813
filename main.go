// Grille is four grid games for the terminal: sudoku, nonogram, Boggle and morpion.
package main

import (
	"os"

	"grille/ui"
)

func main() {
	os.Exit(ui.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
