// Package corpus finds, for tests and benchmarks, the public puzzles and the
// peer programs that are not part of the project.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns a path in the folder that GRILLE_CORPUS names, and skips the
// test when there is none.
func Path(tb testing.TB, parts ...string) string {
	tb.Helper()
	return filepath.Join(Env(tb, "GRILLE_CORPUS"), filepath.Join(parts...))
}

// Env returns a variable that names outside material, and skips the test when
// it is unset.
func Env(tb testing.TB, name string) string {
	tb.Helper()
	value := os.Getenv(name)
	if value == "" {
		tb.Skip(name + " is not set")
	}
	return value
}

// Exhaustive reports whether GRILLE_EXHAUSTIVE asks for the slow form of a
// test: every puzzle of a set rather than a sample.
func Exhaustive() bool { return os.Getenv("GRILLE_EXHAUSTIVE") != "" }
