package site

import (
	"bytes"
	"context"
	"os/exec"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
)

// Upload runs the club's upload command in the site's folder. No publish changes the folder
// meanwhile. What the command prints is shown only if it fails.
func Upload(ctx context.Context, dir string, command []string) error {
	folder, err := Open(ctx, dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = dir
	cmd.WaitDelay = time.Second // for a child of the command, such as ssh, that keeps its output open
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState != nil && cmd.ProcessState.Success() {
		return nil
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	const shown = 2000 // bytes
	failure := problem.New("the upload command %s failed: %v", command[0], err)
	if output = bytes.TrimSpace(output[max(len(output)-shown, 0):]); len(output) > 0 {
		failure.Message += "\n" + string(output)
	}
	return failure.WithHint("the site in %s is up to date; check site.upload in the club's settings", dir)
}
