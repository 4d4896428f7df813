// Package verb is what every command is built from: its streams and language,
// common flags, errors and exit status, and work on many puzzles at once.
//
// A command's Short and Long, and a flag's usage, are message keys. They are
// worded only when help is asked for, which keeps start-up quick.
package verb

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/term"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
)

// The exit statuses. The highest one reached wins.
const (
	Done = iota
	// Unsolved is a puzzle with no solution or several, or one that was not finished.
	Unsolved
	// Unreadable is wrong usage or unreadable input.
	Unreadable
)

// An Env is one run of the program.
type Env struct {
	i18n.Lang
	Games    board.Games
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	// Overrides are the settings given as flags.
	Overrides app.Overrides
	// ASCII asks for plain glyphs in what a command prints.
	ASCII bool
	// Plain asks for line mode.
	Plain  bool
	status int
	input  progress
}

// Raise makes the exit status at least status.
func (e *Env) Raise(status int) { e.status = max(e.status, status) }

// Status returns the exit status so far.
func (e *Env) Status() int { return e.status }

// Warn prints lines on standard error.
func (e *Env) Warn(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(e.Err, "grille: "+line)
	}
}

// worded is an error that is ready to print.
type worded []string

func (w worded) Error() string { return strings.Join(w, "\n") }

// Usage returns a message as an error for a command to return.
func (e *Env) Usage(key string, pairs ...string) error {
	for i := range pairs {
		pairs[i] = i18n.Plain(pairs[i])
	}
	return worded{e.T(key, pairs...)}
}

// InFile returns err, and each fault that it joins, as an error that names a file.
func (e *Env) InFile(area, file string, err error) error { return worded(e.Faults(area, file, err)) }

// Fail prints the error that a command returned. Its codes are looked up in area.
func (e *Env) Fail(area string, err error) {
	var lines worded
	if !errors.As(err, &lines) {
		lines = e.Faults(area, "", err)
	}
	e.Warn(lines...)
	e.Raise(Unreadable)
}

// IsTerminal reports whether a stream is a terminal, without sending it anything.
func IsTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}
