package main

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man DIR",
		Short:   "Write a manual page for every command",
		Example: "  loatour man ~/.local/share/man/man1",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := os.MkdirAll(args[0], 0o777); err != nil {
				return err
			}
			root := cmd.Root()
			root.DisableAutoGenTag = true
			adaptHelp(root)
			header := &doc.GenManHeader{Source: "loatour " + root.Version, Manual: "Loatour Manual"}
			if err := doc.GenManTree(root, header, args[0]); err != nil {
				return err
			}
			return a.done("", "Wrote the manual pages to "+args[0])
		},
	}
}

var markdownEscapes = strings.NewReplacer(`<`, `\<`, `*`, `\*`, `_`, `\_`)

// adaptHelp escapes the words that cobra would take for Markdown, and drop.
func adaptHelp(cmd *cobra.Command) {
	if cmd.Name() == "completion" {
		return // its help is Markdown already
	}
	cmd.Short, cmd.Long = markdownEscapes.Replace(cmd.Short), markdownEscapes.Replace(cmd.Long)
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if placeholder, _ := pflag.UnquoteUsage(f); slices.Contains([]string{"", "0", "[]"}, f.DefValue) {
			f.DefValue = placeholder // --reason=TEXT, where cobra would print --reason=
		}
		f.Usage = markdownEscapes.Replace(f.Usage)
	})
	for _, child := range cmd.Commands() {
		adaptHelp(child)
	}
}
