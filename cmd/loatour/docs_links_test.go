package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	relativeLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	headingLine  = regexp.MustCompile(`(?m)^#+ +(.+)$`)
	punctuation  = regexp.MustCompile(`[^\pL\pN _-]`)
)

// TestManualLinks follows every link within the project to its file, and to its heading there.
func TestManualLinks(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range relativeLink.FindAllStringSubmatch(proseOf(t, page), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s has a broken link: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(proseOf(t, target)), anchor) {
				t.Errorf("%s has a broken link: %s has no heading #%s", page, target, anchor)
			}
		}
	}
}

// proseOf returns a page without its code blocks.
func proseOf(t *testing.T, page string) string {
	t.Helper()
	written, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(written), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(prose string) (anchors []string) {
	for _, heading := range headingLine.FindAllStringSubmatch(prose, -1) {
		name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")
		anchor := name
		for n := 1; slices.Contains(anchors, anchor); n++ {
			anchor = fmt.Sprintf("%s-%d", name, n)
		}
		anchors = append(anchors, anchor)
	}
	return anchors
}
