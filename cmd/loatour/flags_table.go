package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/table"
	"github.com/loatour/loatour/tournament"
)

// tableFormatFlag adds --format, which cannot go with --json.
func tableFormatFlag(cmd *cobra.Command) *table.Format {
	format := table.Text
	cmd.Flags().Var(&format, "format", "text, csv, markdown or html")
	completeFlag(cmd, "format", string(table.Text), string(table.CSV), string(table.Markdown), string(table.HTML))
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if json, _ := cmd.Flags().GetBool("json"); json && cmd.Flags().Changed("format") {
			return usagef("--json and --format cannot be used together")
		}
		return nil
	}
	return &format
}

// tiebreakList is the value of a --tiebreaks flag. It is nil until the flag is given.
type tiebreakList []tournament.Tiebreak

func (l *tiebreakList) Set(value string) error {
	*l = append(tiebreakList{}, *l...)
	for name := range strings.FieldsFuncSeq(value, func(c rune) bool { return c == ',' }) {
		t, err := tournament.ParseTiebreak(name)
		if err != nil {
			return err
		}
		*l = append(*l, t)
	}
	return nil
}

func (l *tiebreakList) String() string {
	return strings.Join(mapped(*l, func(t tournament.Tiebreak) string { return string(t) }), ",")
}

func (*tiebreakList) Type() string { return "LIST" }

// apply returns the sections with these tie-breaks, if any were given.
func (l *tiebreakList) apply(sections []tournament.Section) []tournament.Section {
	sections = slices.Clone(sections)
	for i := range sections {
		if *l != nil {
			sections[i].Format.Tiebreaks = *l
		}
	}
	return sections
}
