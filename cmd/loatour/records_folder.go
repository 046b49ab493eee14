package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
)

type recordFile struct {
	name string
	err  error
}

// recordFiles expands a folder into the files below it, by name. It passes over hidden files and
// those whose ending says that they are something else; any other is read, so no game is missed.
func recordFiles(arg string) []recordFile {
	if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
		return []recordFile{{name: arg}}
	}
	var files []recordFile
	_ = fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error { // errors go into files
		name := filepath.Join(arg, path)
		switch {
		case err != nil:
			files = append(files, recordFile{name, unreadable(name, err)})
		case path != "." && isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !isHidden(entry.Name()) && mayHoldRecords(name):
			files = append(files, recordFile{name: name})
		}
		return nil
	})
	if len(files) == 0 {
		err := problem.New("the folder holds no game records").At(arg, 0).WithCode("no-game").
			WithHint("records usually end in .pgn, .txt or .sgf")
		return []recordFile{{arg, err}}
	}
	return files
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func mayHoldRecords(name string) bool {
	others := []string{
		".bak", ".css", ".csv", ".db", ".db-shm", ".db-wal", ".gif", ".html", ".ini", ".jpeg", ".jpg", ".js", ".json",
		".md", ".png", ".svg", ".trf", ".tsv", ".xlsx", ".xml", ".yaml", ".yml",
	}
	if slices.Contains(others, strings.ToLower(filepath.Ext(name))) {
		return false
	}
	info, err := os.Stat(name) // reading a pipe would wait for ever
	return err != nil || info.Mode().IsRegular()
}
