package main

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"

	"github.com/loatour/loatour"
)

var updateDocs = flag.Bool("update-docs", false, "write the real output into the manual's examples where they differ")

var codeBlock = regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$")

// TestManual follows each page of the manual from top to bottom, in an empty folder that has a
// copy of examples/. A code block marked file=NAME is saved under that name. In a console block,
// each "$ loatour" line is run and must print what follows it, where "..." stands for any lines.
// With nothing after it, it only has to succeed.
func TestManual(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "../../README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) { followPage(t, page) })
	}
}

func followPage(t *testing.T, page string) {
	t.Helper()
	page, _ = filepath.Abs(page)
	written, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	checkLinks(t, page, written)
	t.Chdir(t.TempDir())
	t.Setenv("LOATOUR_DB", "")
	t.Setenv("LOATOUR_NOW", "2026-10-01T12:00:00Z")
	if err := os.CopyFS(".", loatour.Examples); err != nil {
		t.Fatal(err)
	}
	current := codeBlock.ReplaceAllStringFunc(string(written), func(block string) string {
		m := codeBlock.FindStringSubmatch(block)
		if m[1] == "console" {
			return "```console\n" + followSession(t, m[3]) + "```"
		}
		if m[2] != "" {
			saveFile(t, m[2], []byte(m[3]))
		}
		return block
	})
	if *updateDocs {
		saveFile(t, page, []byte(current))
	}
}

var relativeLink = regexp.MustCompile(`\]\(([^):#]+)[#)]`)

func checkLinks(t *testing.T, page string, written []byte) {
	t.Helper()
	for _, link := range relativeLink.FindAllSubmatch(codeBlock.ReplaceAll(written, nil), -1) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(link[1]))); err != nil {
			t.Errorf("broken link: %v", err)
		}
	}
}

func saveFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// followSession runs a console block, and returns it as it should read.
func followSession(t *testing.T, session string) string {
	t.Helper()
	var current strings.Builder
	for _, step := range regexp.MustCompile(`(?m)^\$ `).Split(session, -1)[1:] {
		line, want, _ := strings.Cut(step, "\n")
		got, code := runLine(t, line)
		if want == "" && code != 0 || want != "" && !outputPattern(want).MatchString(got) {
			if !*updateDocs {
				t.Errorf("$ %s\nexit %d, and printed:\n%s\nthe manual says:\n%s", line, code, got, want)
			}
			want = got
		}
		current.WriteString("$ " + line + "\n" + want)
	}
	return current.String()
}

func outputPattern(want string) *regexp.Regexp {
	anyLines := regexp.MustCompile(`(?m)^ *\\\.\\\.\\\.\n`)
	quoted := regexp.QuoteMeta(strings.TrimRight(want, "\n") + "\n")
	return regexp.MustCompile(`^` + anyLines.ReplaceAllLiteralString(quoted, `(.*\n)*`) + `\n*$`)
}

// runLine runs "loatour ARGS... [> FILE]", and returns what a terminal would show.
func runLine(t *testing.T, line string) (shown string, code int) {
	t.Helper()
	line, target, redirected := strings.Cut(line, " > ")
	parser := shellwords.NewParser()
	args, err := parser.Parse(line)
	if err != nil || len(args) == 0 || args[0] != "loatour" || parser.Position >= 0 {
		t.Fatalf("a console block holds plain loatour commands only; put this in an sh block: %s", line)
	}
	var terminal, file bytes.Buffer
	a := &app{stdin: strings.NewReader(""), stdout: &terminal, stderr: &terminal}
	if redirected {
		a.stdout = &file
	}
	code = a.run(t.Context(), args[1:])
	if redirected {
		saveFile(t, target, file.Bytes())
	}
	return strings.ReplaceAll(terminal.String(), string(filepath.Separator), "/"), code
}
