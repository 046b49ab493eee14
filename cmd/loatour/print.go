package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/paper"
	"github.com/loatour/loatour/internal/report"
	"github.com/loatour/loatour/tournament"
)

func (a *app) printCommand() *cobra.Command {
	var request paper.Request
	var section string
	kinds := mapped(paper.Kinds, func(k paper.Kind) string { return string(k) })
	cmd := &cobra.Command{
		Use:   "print " + strings.Join(kinds, "|") + "...",
		Short: "Make pages to print in a hall",
		Long: `Write pages to print, as one HTML file on standard output: open it in a browser, and print from there.

Pairings come by table and by name. Certificates are for an event that is over.`,
		Example: `  loatour print pairings slips > round.html
  loatour print standings --round 3 --paper letter > standings.html`,
		ValidArgs: kinds,
		Args:      cobra.MinimumNArgs(1),
		RunE: a.withClub(func(ctx context.Context, c *club.Club, args []string) error {
			for _, kind := range args {
				if !slices.Contains(kinds, kind) {
					return usagef("%q cannot be printed: choose from %s", kind, text.List(kinds, "and"))
				}
				request.Kinds = append(request.Kinds, paper.Kind(kind))
			}
			return a.print(ctx, c, a.stdout, request, section)
		}),
	}
	positiveVar(cmd, &request.Round, "round", "this round (default the one being played)")
	cmd.Flags().StringVar(&section, "section", "", "only the section with this `NAME`")
	cmd.Flags().Var((*paperFlag)(&request.Size), "paper", "a4 or letter (default the printer's)")
	completeFlag(cmd, "paper", "a4", "letter")
	return cmd
}

func (a *app) print(ctx context.Context, c *club.Club, w io.Writer, r paper.Request, section string) (err error) {
	if r.Tournament, _, err = c.Sections(ctx, a.tournamentID); err != nil {
		return err
	}
	t := r.Tournament
	if r.Sections, err = sectionsToPrint(t, section, r.Kinds); err != nil {
		return err
	}
	if r.Round != 0 || slices.ContainsFunc(r.Kinds, paper.Kind.NeedsRound) {
		if r.Sections, r.Round, err = director.FindRound(t, section, r.Round); err != nil {
			return err
		}
	}
	return paper.Write(w, r)
}

// sectionsToPrint takes the current stage or, for certificates, all that anybody played in.
func sectionsToPrint(t *tournament.Tournament, name string, kinds []paper.Kind) ([]tournament.Section, error) {
	sections := t.Current()
	if slices.Contains(kinds, paper.Certificates) {
		if sections = t.Sections; !report.IsOver(t) {
			return nil, problem.New("%s is not over, so its places may still change", t.ID).
				WithHint("enter the last results, or end it here with 'loatour tournament finish'")
		}
	}
	if name == "" {
		return sections, nil
	}
	s, err := director.FindSection(t.Sections, name)
	if err != nil {
		return nil, err
	}
	return []tournament.Section{*s}, nil
}

// paperFlag is the size of a sheet, as CSS names it.
type paperFlag string

func (p *paperFlag) String() string { return string(*p) }
func (*paperFlag) Type() string     { return "SIZE" }

func (p *paperFlag) Set(value string) error {
	if *p = paperFlag(strings.ToLower(value)); *p != "a4" && *p != "letter" {
		return errors.New("the sizes are a4 and letter")
	}
	return nil
}

// pairAndPrint pairs nothing if the page cannot be written, so that the command can be given again.
func (a *app) pairAndPrint(ctx context.Context, c *club.Club, r director.PairRequest, page string) (paired []director.Pairing, err error) {
	if page == "" {
		return director.New(c).Pair(ctx, r)
	}
	if ext := strings.ToLower(filepath.Ext(page)); ext != ".html" && ext != ".htm" {
		return nil, usagef("--print writes a web page, so its name must end in .html")
	}
	err = c.Atomically(ctx, func(c *club.Club) error {
		if paired, err = director.New(c).Pair(ctx, r); err != nil {
			return err
		}
		var html bytes.Buffer
		if err := a.print(ctx, c, &html, paper.Request{Kinds: []paper.Kind{paper.Pairings, paper.Slips}}, r.Section); err != nil {
			return err
		}
		return os.WriteFile(page, html.Bytes(), 0o644)
	})
	return paired, err
}
