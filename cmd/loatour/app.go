package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
)

// app is what every command shares: the streams, the clock and the global flags.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	now            func() time.Time

	dbPath       string
	configPath   string
	tournamentID string
	json         bool

	started  bool  // the command line was understood
	writeErr error // the first failure to write a result
}

const (
	exitRefused = 1
	exitUsage   = 2
)

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("failed")

// usageError is a command line that makes no sense, as opposed to a request that is refused.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// run executes a command line and returns the exit code.
func (a *app) run(ctx context.Context, args []string) int {
	root := a.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		err = a.writeErr
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
	case !a.started || errors.As(err, new(usageError)):
		a.noteUsage(cmd, err)
		return exitUsage
	case errors.Is(err, context.Canceled):
		a.notef("interrupted")
	default:
		a.notef("%s", inTournament(withHints(err).Error(), a.tournamentID))
	}
	return exitRefused
}

func (a *app) noteUsage(cmd *cobra.Command, err error) {
	a.notef("%v", err)
	if _, args, ok := strings.Cut(cmd.Use, " "); ok && !a.started { // cobra counts arguments, but does not name them
		a.notef("usage: %s %s", cmd.CommandPath(), args)
	}
	a.notef("hint: see '%s --help'", cmd.CommandPath())
}

// start runs before every command, once cobra has accepted its arguments.
func (a *app) start(cmd *cobra.Command, _ []string) error {
	if err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()); err != nil {
		return err
	}
	a.started = true
	a.now = time.Now
	if value := os.Getenv("LOATOUR_NOW"); value != "" {
		fixed, err := time.Parse(time.RFC3339, value)
		if err != nil {
			return problem.New("LOATOUR_NOW is %q, which is not a time", value).
				WithHint("write it as 2026-10-01T12:00:00Z, or unset it")
		}
		a.now = func() time.Time { return fixed }
	}
	return nil
}
