package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// gather puts everything that ships into one folder.
func (r release) gather(stage string) error {
	binary := filepath.Join(stage, "loatour")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	_, err := output([]string{"CGO_ENABLED=1"}, "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X main.version="+r.version, "-o", binary, "./cmd/loatour")
	if err != nil {
		return err
	}
	if err := r.gatherHelp(stage, binary); err != nil {
		return err
	}
	return gatherDocuments(stage)
}

// gatherHelp has the binary write its own manual pages and completions.
func (r release) gatherHelp(stage, binary string) error {
	env := []string{"LOATOUR_DB=", "LOATOUR_NOW=", "TZ=UTC", fmt.Sprint("SOURCE_DATE_EPOCH=", r.date.Unix())}
	if _, err := output(env, binary, "man", filepath.Join(stage, "man", "man1")); err != nil {
		return err
	}
	for shell, name := range map[string]string{"bash": "loatour.bash", "zsh": "_loatour", "fish": "loatour.fish", "powershell": "loatour.ps1"} {
		script, err := output(env, binary, "completion", shell)
		if err != nil {
			return err
		}
		if err := save(filepath.Join(stage, "completions", name), []byte(script)); err != nil {
			return err
		}
	}
	return nil
}

// gatherDocuments takes only what git tracks, so that no database left in examples/ is shipped.
func gatherDocuments(stage string) error {
	names, err := output(nil, "git", "ls-files", "-z", "--error-unmatch", "LICENSE", "README.md", "schema.sql", "docs", "examples")
	if err != nil {
		return err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(names, "\x00"), "\x00") {
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := save(filepath.Join(stage, name), data); err != nil {
			return err
		}
	}
	return nil
}
