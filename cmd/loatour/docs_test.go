package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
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
// With nothing after it, it only has to succeed. One that fails must be followed by "$ echo $?"
// and its exit code.
func TestManual(t *testing.T) {
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) { followPage(t, page) })
	}
}

func manualPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(pages, "../../README.md")
}

func followPage(t *testing.T, page string) {
	t.Helper()
	page, _ = filepath.Abs(page)
	written, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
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

func saveFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

var (
	prompt        = regexp.MustCompile(`(?m)^\$ loatour`)
	shownExitCode = regexp.MustCompile(`(?m)^\$ echo \$\?\n\d+\n`)
)

// followSession runs a console block, and returns it as it should read.
func followSession(t *testing.T, session string) string {
	t.Helper()
	steps := prompt.Split(session, -1)
	if steps[0] != "" {
		t.Fatalf("a console block holds plain loatour commands only; put this in an sh block: %s", steps[0])
	}
	var current strings.Builder
	for _, step := range steps[1:] {
		args, shown, _ := strings.Cut(step, "\n")
		line, output := "loatour"+args, shownExitCode.ReplaceAllString(shown, "")
		got, code := runLine(t, line)
		if output == "" && code != 0 || output != "" && !outputPattern(output).MatchString(got) {
			output = got
		}
		if code != 0 {
			output += fmt.Sprintf("$ echo $?\n%d\n", code)
		}
		if output != shown && !*updateDocs {
			t.Errorf("$ %s\nshould read:\n%s\nthe manual says:\n%s", line, output, shown)
		}
		current.WriteString("$ " + line + "\n" + output)
	}
	return current.String()
}

var exitCodeRow = regexp.MustCompile("(?m)^\\| (\\d) \\|.*`(loatour .*)` \\|$")

// TestManualExitCodes runs the example in each row of the table of exit codes.
func TestManualExitCodes(t *testing.T) {
	rows := exitCodeRow.FindAllStringSubmatch(proseOf(t, "../../docs/commands.md"), -1)
	if len(rows) < 3 {
		t.Fatalf("found only %d exit codes in commands.md", len(rows))
	}
	t.Chdir(t.TempDir())
	for _, row := range rows {
		if shown, code := runLine(t, row[2]); strconv.Itoa(code) != row[1] {
			t.Errorf("%s exits with %d, but the manual says %s:\n%s", row[2], code, row[1], shown)
		}
	}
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
