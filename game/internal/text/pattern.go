package text

import (
	"regexp"
	"sync"
)

// Pattern returns a regular expression that is compiled on first use, so that
// a reader costs nothing to a program that starts without it.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
