// Package ui is grille's interface: the command line, the full-screen games
// and the SSH server.
package ui

import (
	"io"

	"grille/ui/internal/cli"
)

// Main runs grille with the arguments that follow the program's name, and
// returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return cli.Run(args, stdin, stdout, stderr)
}
