package store

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryVersionMigratesToTheSchema(t *testing.T) {
	fresh := newDB(t)
	wantFiles(t, filepath.Dir(fresh.path), "loatour.db", "loatour.db-shm", "loatour.db-wal") // no backup, so it needed no upgrade
	want := schemaOf(t, fresh)
	for version := 1; version <= today; version++ {
		t.Run(fmt.Sprint("v", version), func(t *testing.T) {
			dir := t.TempDir()
			check(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/v", version))))
			got := schemaOf(t, mustOpen(t, filepath.Join(dir, "loatour.db"), migrations))
			if extra, missing := without(got, want), without(want, got); len(extra)+len(missing) > 0 {
				t.Errorf("only in the migrated file:\n%s\nonly in schema.sql:\n%s\nsee docs/contributing.md",
					strings.Join(extra, "\n"), strings.Join(missing, "\n"))
			}
		})
	}
}

func without(these, those []string) []string {
	return slices.DeleteFunc(slices.Clone(these), func(s string) bool { return slices.Contains(those, s) })
}

var sqlToken = regexp.MustCompile(`'[^']*'|--.*|\w+|[^\s"]`)

// schemaOf returns each definition, without the comments, spacing and quotes that ALTER TABLE changes.
func schemaOf(t *testing.T, db *DB) []string {
	t.Helper()
	definitions := query(t, db, `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL`)
	for i, sql := range definitions {
		tokens := slices.DeleteFunc(sqlToken.FindAllString(sql, -1), func(token string) bool { return strings.HasPrefix(token, "--") })
		definitions[i] = strings.Join(tokens, " ")
	}
	return definitions
}
