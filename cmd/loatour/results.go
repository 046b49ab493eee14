package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/table"
	"github.com/loatour/loatour/tournament"
)

func (a *app) resultCommands() []*cobra.Command {
	return []*cobra.Command{a.standingsCommand(), a.crosstableCommand(), a.ratingsCommand(), a.trfCommand()}
}

// chosenSections returns the tournament's sections in stage order, or just the one that is named.
func (a *app) chosenSections(ctx context.Context, d *director.Director, name string) (*tournament.Tournament, []tournament.Section, error) {
	t, sections, err := d.Sections(ctx, a.tournamentID)
	if err != nil || name == "" {
		return t, sections, err
	}
	s, err := director.FindSection(sections, name)
	if err != nil {
		return nil, nil, err
	}
	return t, []tournament.Section{*s}, nil
}

// tableFormatFlag adds --format, which cannot go with --json.
func tableFormatFlag(cmd *cobra.Command) *table.Format {
	format := table.Text
	cmd.Flags().Var(&format, "format", "text, csv, markdown or html")
	formats := []string{string(table.Text), string(table.CSV), string(table.Markdown), string(table.HTML)}
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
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
	codes := make([]string, len(*l))
	for i, t := range *l {
		codes[i] = string(t)
	}
	return strings.Join(codes, ",")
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
