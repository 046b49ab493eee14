package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// listedPackage is the part of `go list -json` that we read.
type listedPackage struct {
	ImportPath, Dir     string
	Standard            bool
	GoFiles, EmbedFiles []string
}

// digestSources sums up all that goes into the program, except Go's own library.
func digestSources() (string, error) {
	listing, err := runGo("list", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,EmbedFiles", program)
	if err != nil {
		return "", err
	}
	sum := sha256.New()
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var p listedPackage
		if err := packages.Decode(&p); err != nil {
			return "", err
		}
		if p.Standard {
			continue
		}
		for _, name := range slices.Concat(p.GoFiles, p.EmbedFiles) {
			content, err := os.ReadFile(filepath.Join(p.Dir, name))
			if err != nil {
				return "", err
			}
			fmt.Fprintln(sum, p.ImportPath, name)
			writeEssence(sum, name, content)
		}
	}
	return fmt.Sprintf("sources sha256:%x", sum.Sum(nil)), nil
}

// writeEssence leaves out a Go file's comments and layout, so that rewording needs no new build.
func writeEssence(w io.Writer, name string, content []byte) {
	if filepath.Ext(name) != ".go" {
		fmt.Fprintf(w, "%x\n", sha256.Sum256(content))
		return
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(name, -1, len(content)), content, nil, scanner.ScanComments)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind != token.COMMENT || strings.HasPrefix(text, "//go:") {
			fmt.Fprintf(w, "%s %q\n", kind, text)
		}
	}
}
