// Package longtest keeps the slowest tests out of a plain "go test".
package longtest

import (
	"os"
	"testing"
)

// Require skips a test that takes ten seconds or more, unless such tests are asked for.
func Require(tb testing.TB) {
	tb.Helper()
	if os.Getenv("LOATOUR_TEST_LONG") != "1" {
		tb.Skip("set LOATOUR_TEST_LONG=1 to run the long tests")
	}
}
