package text

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression on first use. Most commands need few of the program's
// patterns, and compiling them all would take longer than pairing a round.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
