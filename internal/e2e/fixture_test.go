//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// fixtures has a folder for each version of the schema: a database as its release wrote it, and
// what that release reported from it.
const fixtures = root + "/internal/store/testdata"

// TestEveryReleasesDatabaseStillReportsTheSame lets a later release add fields, and nothing else.
func TestEveryReleasesDatabaseStillReportsTheSame(t *testing.T) {
	t.Parallel()
	dirs, _ := filepath.Glob(filepath.Join(fixtures, "v*"))
	if len(dirs) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			c := newClub(t)
			c.check(os.CopyFS(c.dir, os.DirFS(dir)))
			c.run("verify")
			var recorded map[string][]map[string]any
			c.check(json.Unmarshal([]byte(c.snapshot()["reports.json"]), &recorded))
			c.stillReports(recorded)
			c.run("publish")
			c.run("result", "1", "draw", "--reason", "it can still be changed")
		})
	}
}

// stillReports checks each command's JSON against a release's, to which it may only add fields.
func (c *club) stillReports(recorded map[string][]map[string]any) {
	c.Helper()
	for command, want := range recorded {
		got := c.report(command)
		if len(want) == 0 || len(got) != len(want) {
			c.Errorf("loatour %s has %d rows, want %d:\n%v", command, len(got), len(want), got)
			continue
		}
		for i := range want {
			if !hasFields(got[i], want[i]) {
				c.Errorf("loatour %s:\ngot  %v\nwant %v", command, got[i], want[i])
			}
		}
	}
}

func (c *club) report(command string) (rows []map[string]any) {
	c.Helper()
	c.check(json.Unmarshal([]byte(c.run(strings.Fields(command+" --json")...)), &rows))
	return rows
}

func hasFields(row, fields map[string]any) bool {
	for name, want := range fields {
		if got, ok := row[name]; !ok || !reflect.DeepEqual(got, want) {
			return false
		}
	}
	return true
}
