// Package corpus finds the outside test data, which is kept beside the project, not in it.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// packageDir is where "go test" started, before any test could change directory.
var packageDir, _ = os.Getwd()

// Path returns a path in ../shared/corpus, and skips the test if the corpus is absent.
func Path(tb testing.TB, elem ...string) string {
	tb.Helper()
	dir := filepath.Join(projectRoot(), "..", "shared", "corpus")
	if !exists(dir) {
		tb.Skip("the outside test data is not at ../shared/corpus")
	}
	return filepath.Join(append([]string{dir}, elem...)...)
}

func projectRoot() string {
	dir := packageDir
	for !exists(filepath.Join(dir, "go.mod")) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return dir
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
