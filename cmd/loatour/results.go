package main

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/rows"
	"github.com/loatour/loatour/internal/slip"
)

// resultsRequest says which round's results to take, and from where.
type resultsRequest struct {
	section string
	round   int
	dryRun  bool
	file    *slip.File // nil asks at the terminal
}

func (a *app) resultsCommand() *cobra.Command {
	var r resultsRequest
	cmd := &cobra.Command{
		Use:   "results [FILE]",
		Short: "Report a round's results, at a prompt or from a file",
		Long: `Report the results of a round, table by table. At a terminal, each open game takes one key.

A file, or standard input, has a line for each table: its number and its result, or two results
in a round of two games. A result is the winner's handle, draw, or that game's score with Black
first. If any line is wrong, nothing is stored.`,
		Example: `  loatour results
  loatour results round-3.txt
  echo "4 1-0 0-1" | loatour results --round 3`,
		Args: cobra.MaximumNArgs(1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if _, atTerminal := a.keyboard(); len(args) > 0 || !atTerminal {
			if err := r.readFile(a, cmp.Or(cmp.Or(args...), "-")); err != nil {
				return err
			}
		}
		return a.telling(func(ctx context.Context, c *club.Club, _ []string) error { return a.takeResults(ctx, c, r) })(cmd, args)
	}
	positiveVar(cmd, &r.round, "round", "this round (default the one being played)")
	cmd.Flags().StringVar(&r.section, "section", "", "only the section with this `NAME`")
	cmd.Flags().BoolVar(&r.dryRun, "dry-run", false, "show who won, and store nothing")
	return cmd
}

func (r *resultsRequest) readFile(a *app, name string) error {
	data, err := a.readFile(name, slip.MaxFileSize)
	if err != nil {
		return err
	}
	if r.file, err = slip.Read(name, data); err != nil {
		return err
	}
	if r.round = cmp.Or(r.round, r.file.Round); r.file.Round != 0 && r.file.Round != r.round {
		return problem.New("these are the results of round %d, not of round %d", r.file.Round, r.round).At(name, 0)
	}
	return nil
}

func (a *app) takeResults(ctx context.Context, c *club.Club, r resultsRequest) error {
	d := director.New(c)
	tables, err := d.Tables(ctx, a.tournamentID, r.section, r.round)
	if err != nil {
		return err
	}
	reports, err := a.collectReports(r.file, tables)
	if err != nil {
		return err
	}
	games, err := d.TakeResults(ctx, reports, r.dryRun)
	switch {
	case err != nil:
		return err
	case a.json:
		return printJSON(a, mapped(games, rows.Of))
	case r.file != nil: // the prompt has shown each as it was entered
		for _, report := range reports {
			a.printf("%s.", report)
		}
	}
	return a.summariseResults(ctx, c, tables, reports, r.dryRun)
}

func (a *app) collectReports(file *slip.File, tables []slip.Table) ([]slip.Report, error) {
	if file != nil {
		return file.Reports(tables, func(r slip.Report) error {
			_, err := play.CheckResult(r.Game, r.Outcome)
			return err
		})
	}
	if slip.CountOpen(tables) == 0 {
		return nil, nil
	}
	a.notef("Round %d has %s open.", tables[0].Round, text.Count(slip.CountOpen(tables), "game"))
	keyboard, _ := a.keyboard()
	before, err := term.MakeRaw(keyboard)
	if err != nil {
		return nil, err
	}
	defer term.Restore(keyboard, before) //nolint:errcheck // it fails only if the terminal has gone
	return slip.Ask(a.stdin, a.stderr, tables)
}

// keyboard returns the descriptor of standard input, if that is a terminal.
func (a *app) keyboard() (fd int, ok bool) {
	f, ok := a.stdin.(*os.File)
	if !ok {
		return 0, false
	}
	return int(f.Fd()), term.IsTerminal(int(f.Fd()))
}

func (a *app) summariseResults(ctx context.Context, c *club.Club, tables []slip.Table, reports []slip.Report, dryRun bool) error {
	if dryRun {
		return a.done("", "This was a dry run: nothing is stored")
	}
	fresh := 0
	for _, r := range reports {
		if !r.Game.Outcome.Decided() {
			fresh++
		}
	}
	summary := fmt.Sprintf("Round %d: %s stored", tables[0].Round, text.Count(fresh, "result"))
	if open := slip.CountOpen(tables) - fresh; open > 0 {
		return a.done("loatour results", summary+", and "+text.Count(open, "game")+" still open")
	}
	next, err := nextInHall(ctx, c, a.tournamentID)
	if err != nil {
		return err
	}
	return a.done(next, summary+", and all are in")
}

// nextInHall returns the command that follows a round's last result.
func nextInHall(ctx context.Context, c *club.Club, tournamentID string) (string, error) {
	t, _, err := c.Sections(ctx, tournamentID)
	if err != nil {
		return "", err
	}
	for _, g := range t.Games() {
		if !g.Outcome.Decided() {
			return "loatour results --round " + number(g.Round), nil
		}
	}
	if director.Unpaired(t) != "" {
		return "loatour pair", nil
	}
	return "loatour report", nil
}
