package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var updateReleased = flag.Bool("update-released", false, "at a release, record its commands and flags")

// releasedFile says what the last release accepted on its command line, one fact to a line.
const releasedFile = "testdata/released.txt"

const requiresFlag = ": requires --"

// TestReleasedCommandLinesStillParse lets commands and flags be added, and none be taken away,
// given another default or newly required.
func TestReleasedCommandLinesStillParse(t *testing.T) {
	t.Setenv("LOATOUR_DB", "")
	root := new(app).rootCommand()
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	today := describeCommands(root)
	if *updateReleased {
		saveFile(t, releasedFile, []byte(strings.Join(today, "\n")+"\n"))
	}
	data, err := os.ReadFile(releasedFile)
	if err != nil {
		t.Fatal(err)
	}
	released := strings.Split(strings.TrimSpace(string(data)), "\n")

	for _, fact := range released {
		if !strings.Contains(fact, requiresFlag) && !slices.Contains(today, fact) {
			t.Errorf("true of the release, but no longer: %s", fact)
		}
	}
	for _, fact := range today {
		command, _, isRequirement := strings.Cut(fact, requiresFlag)
		if isRequirement && slices.Contains(released, command) && !slices.Contains(released, fact) {
			t.Errorf("the release did without this flag: %s", fact)
		}
	}
}

// describeCommands lists what a command and those below it accept.
func describeCommands(cmd *cobra.Command) []string {
	path := cmd.CommandPath()
	facts := []string{path}
	for _, alias := range cmd.Aliases {
		facts = append(facts, path+": alias "+alias)
	}
	for count := range 4 {
		if cmd.HasParent() && cmd.ValidateArgs(slices.Repeat([]string{"1"}, count)) == nil {
			facts = append(facts, fmt.Sprintf("%s: arguments %d", path, count))
		}
	}
	cmd.InitDefaultVersionFlag()
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		flags.VisitAll(func(f *pflag.Flag) { facts = append(facts, describeFlag(path, f)...) })
	}
	for _, child := range cmd.Commands() {
		facts = append(facts, describeCommands(child)...)
	}
	return facts
}

func describeFlag(path string, f *pflag.Flag) []string {
	usage := "--" + f.Name
	if f.NoOptDefVal == "" {
		usage += " VALUE"
	}
	facts := []string{fmt.Sprintf("%s: %s, default %q", path, usage, f.DefValue)}
	if f.Shorthand != "" {
		facts = append(facts, fmt.Sprintf("%s: -%s is --%s", path, f.Shorthand, f.Name))
	}
	if _, required := f.Annotations[cobra.BashCompOneRequiredFlag]; required {
		facts = append(facts, path+requiresFlag+f.Name)
	}
	return facts
}
