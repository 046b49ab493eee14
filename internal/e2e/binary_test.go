//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

const root = "../.."

// binDir holds the programs that the tests build. Every user may run them.
var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "loatour-e2e-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(binDir)
	if err := os.Chmod(binDir, 0o755); err != nil {
		log.Panic(err)
	}
	m.Run()
}

var binary = sync.OnceValues(func() (string, error) { return build("loatour") })

func build(name string, env ...string) (string, error) {
	// Listing the sources tells go test that its cached results depend on them.
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		return "", err
	}
	path := filepath.Join(binDir, name)
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path, root+"/cmd/loatour")
	cmd.Env = append(os.Environ(), env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, out)
	}
	return path, nil
}

// process is a run of loatour.
type process struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func (c *club) start(args ...string) *process {
	c.Helper()
	p := &process{Cmd: exec.CommandContext(c.Context(), c.program, args...), ended: make(chan struct{})}
	p.Dir, p.Env, p.Stdout, p.Stderr = c.dir, []string{"LOATOUR_NOW=" + c.now.Format(time.RFC3339)}, &p.stdout, &p.stderr
	if c.restrict != nil {
		c.restrict(p.Cmd)
	}
	c.check(p.Start())
	go func() {
		defer close(p.ended)
		_ = p.Wait() // exitCode tells
	}()
	c.Cleanup(func() { <-p.ended })
	return p
}

const killed = -1

// exitCode waits for the end.
func (p *process) exitCode() int {
	<-p.ended
	return p.ProcessState.ExitCode()
}

// runsUntil waits for a condition, and reports false if the process ended first.
func (p *process) runsUntil(condition func() bool) bool {
	for !condition() {
		select {
		case <-p.ended:
			return false
		case <-time.After(time.Millisecond / 4):
		}
	}
	return true
}

func (p *process) String() string {
	code := p.exitCode()
	return fmt.Sprintf("loatour %s: exit %d\n%.500s%s", strings.Join(p.Args[1:], " "), code, &p.stdout, &p.stderr)
}

// run returns the output of a command that must succeed.
func (c *club) run(args ...string) string {
	c.Helper()
	p := c.start(args...)
	if p.exitCode() != 0 {
		c.Fatal(p)
	}
	return p.stdout.String()
}

// refuses runs a command that must fail with this cause and a remedy, and report nothing as done.
func (c *club) refuses(cause string, args ...string) {
	c.Helper()
	p := c.start(args...)
	if p.exitCode() != 1 || p.stdout.Len() > 0 || !strings.Contains(p.stderr.String(), cause) || !strings.Contains(p.stderr.String(), "\nhint: ") {
		c.Errorf("want exit 1, %q and a hint from %s", cause, p)
	}
}
