package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-shellwords"
	"github.com/spf13/cobra"
)

// eachCommand visits our commands, which do not include cobra's help and completion.
func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, child := range cmd.Commands() {
		eachCommand(child, visit)
	}
}

// invocation finds the arguments of each call on a line of shell, up to a pipe, redirection or comment.
var invocation = regexp.MustCompile(`(?:^\s*(?:\w+=\S+ )*|[|&;] )loatour((?:"[^"]*"|'[^']*'|[^|&;<>#])*)`)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	eachCommand(new(app).rootCommand(), func(cmd *cobra.Command) {
		shown := false
		for line := range strings.SplitSeq(cmd.Example, "\n") {
			for _, call := range invocation.FindAllStringSubmatch(line, -1) {
				path, err := parseExample(call[1])
				if err != nil {
					t.Errorf("%s: %v", line, err)
				}
				shown = shown || strings.HasPrefix(path+" ", cmd.CommandPath()+" ")
			}
		}
		if !shown {
			t.Errorf("%s has no example of itself", cmd.CommandPath())
		}
	})
}

// parseExample checks a command line as far as can be done without running it, and returns its command.
func parseExample(line string) (path string, err error) {
	args, err := shellwords.Parse(line)
	if err != nil {
		return "", err
	}
	cmd, args, err := new(app).rootCommand().Find(args)
	if err != nil {
		return "", err
	}
	if err := cmd.ParseFlags(args); err != nil {
		return "", err
	}
	return cmd.CommandPath(), errors.Join(cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
}

func TestWrongExamplesDoNotParse(t *testing.T) {
	for _, line := range []string{"piar", "entrant lsit", "pair --dryrun", "games --round first", "result 17", "show"} {
		if _, err := parseExample(line); err == nil {
			t.Errorf("%q parses", line)
		}
	}
}

func TestManPagesHaveEveryWordOfTheHelp(t *testing.T) {
	dir := t.TempDir()
	var out bytes.Buffer
	if code := (&app{stdout: &out, stderr: &out}).run(t.Context(), []string{"man", dir}); code != 0 {
		t.Fatalf("exit %d: %s", code, &out)
	}
	eachCommand(new(app).rootCommand(), func(cmd *cobra.Command) {
		page, err := os.ReadFile(filepath.Join(dir, strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1"))
		if err != nil {
			t.Fatal(err)
		}
		plain := strings.NewReplacer(`\&`, "", `\\`, `\`).Replace(string(page))
		for word := range strings.FieldsSeq(cmd.Use + " " + cmd.Short + " " + cmd.Long + " " + cmd.Example) {
			if !strings.Contains(plain, word) {
				t.Errorf("the page of %s lacks %q", cmd.CommandPath(), word)
			}
		}
	})
}
