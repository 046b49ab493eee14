// Package corpus finds the outside test data, which is kept beside the project, not in it.
package corpus

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns a path in ../shared/corpus, and skips the test if the corpus is absent.
func Path(tb testing.TB, elem ...string) string {
	tb.Helper()
	_, self, _, _ := runtime.Caller(0)
	dir := filepath.Join(filepath.Dir(self), "..", "..", "..", "shared", "corpus")
	if _, err := os.Stat(dir); err != nil {
		tb.Skip("the outside test data is not at ../shared/corpus")
	}
	return filepath.Join(append([]string{dir}, elem...)...)
}
