// Package narrow keeps the layout's glyphs one cell wide.
//
// RUNEWIDTH_EASTASIAN=1 makes the libraries measure a box's lines as two cells,
// and they read it once, as they are initialised. grille answers such a terminal
// with ASCII glyphs instead, so it takes the variable away first. Go initialises
// this package before them because it imports nothing but syscall.
package narrow

import "syscall"

// Variable is the one that names a terminal whose ambiguous glyphs are wide.
const Variable = "RUNEWIDTH_EASTASIAN"

var asked, _ = syscall.Getenv(Variable)

// Getenv reads the environment as the program was given it.
func Getenv(name string) string {
	if name == Variable {
		return asked
	}
	value, _ := syscall.Getenv(name)
	return value
}

func init() {
	_ = syscall.Setenv(Variable, "0") // it fails only for an invalid name
}
