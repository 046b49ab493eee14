package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/desk/courier"
)

func (a *app) mailTestCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "test",
		Short: "Check the mail set-up and say what is wrong",
		Long: `Read club.yaml, log in to its mail servers, open the folders that the desk reads, and ask
whether mail for the director would be accepted. No message is read or sent.`,
		Example: `  loatour mail test
  loatour mail test --config /etc/loatour/club.yaml`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.testMail(cmd.Context()) },
	}
}

type findingJSON struct {
	Check  string  `json:"check"`
	Status string  `json:"status"`
	Detail string  `json:"detail"`
	Hint   *string `json:"hint"`
}

func newFindingJSON(f courier.Finding) findingJSON {
	if p, ok := errors.AsType[*problem.Error](f.Fault); ok {
		cause := *p
		cause.Hint = ""
		return findingJSON{f.Part, "failed", cause.Error(), orNull(p.Hint)}
	}
	switch {
	case f.Fault != nil:
		return findingJSON{f.Part, "failed", f.Fault.Error(), nil}
	case f.Absent:
		return findingJSON{f.Part, "not set", f.Detail, nil}
	}
	return findingJSON{f.Part, "ok", f.Detail, nil}
}

func (a *app) testMail(ctx context.Context) error {
	config, err := a.configWithMail()
	if err != nil {
		return err
	}
	findings := a.mailAccount(config).Check(ctx)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := a.printFindings(findings); err != nil {
		return err
	}
	if slices.ContainsFunc(findings, func(f courier.Finding) bool { return f.Fault != nil }) {
		return errReported
	}
	return nil
}

func (a *app) printFindings(findings []courier.Finding) error {
	var rows []findingJSON
	for _, f := range findings {
		row := newFindingJSON(f)
		rows = append(rows, row)
		switch {
		case a.json:
		case f.Fault != nil:
			a.printf("%-9s %s", row.Check, row.Status)
			a.notef("%v", f.Fault)
		default:
			a.printf("%-9s %-8s %s", row.Check, row.Status, row.Detail)
		}
	}
	if a.json {
		return printJSON(a, rows)
	}
	return nil
}
