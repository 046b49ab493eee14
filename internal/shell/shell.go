// Package shell runs the command lines that a director writes in the club's settings.
package shell

import (
	"context"
	"os/exec"
	"time"
)

// Command prepares a line for the system's shell, to be run in dir.
func Command(ctx context.Context, dir, line string) *exec.Cmd {
	cmd := command(ctx, line)
	cmd.Dir = dir
	cmd.WaitDelay = time.Second // an agent that the line leaves running may hold its output open
	return cmd
}
