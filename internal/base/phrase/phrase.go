// Package phrase words numbers and lists. It stands apart from package text so that the referee,
// which browsers download, can use it without the tables of Unicode and the character sets.
package phrase

import (
	"strconv"
	"strings"
)

// Count writes a number with its noun, as in "1 game" and "2 games".
func Count(n int, noun string) string {
	if n != 1 {
		if stem, ok := strings.CutSuffix(noun, "y"); ok && !strings.HasSuffix(stem, "a") {
			noun = stem + "ie"
		}
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List joins items as a sentence does, as in "a, b and c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
