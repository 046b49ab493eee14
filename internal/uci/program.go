package uci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"

	"github.com/loatour/loatour/referee"
)

// Program is another engine, running as a process. It is not trusted: each exchange ends with its
// context, and any failure leaves the Program fit only for [Program.Close].
type Program struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     io.ReadCloser
	lines   *lineReader
	killing sync.Once
}

// Option is a setting of a program.
type Option struct{ Name, Value string }

// Far more than any engine says about one move.
const (
	maxLines  = 100_000
	maxOutput = 16 << 20
)

var (
	errEnded    = errors.New("it stopped running")
	errBabbling = fmt.Errorf("it wrote over %d lines or %d MiB without answering", maxLines, maxOutput>>20)
)

// Start runs a command in a folder, without a shell, and waits until it is ready for a game.
func Start(ctx context.Context, command []string, dir string, options []Option) (*Program, error) {
	p := &Program{process: exec.Command(command[0], command[1:]...)}
	p.process.Dir = dir
	isolate(p.process)
	var inErr, outErr error
	p.in, inErr = p.process.StdinPipe()
	p.out, outErr = p.process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := p.process.Start(); err != nil {
		return nil, fmt.Errorf("%s could not be started: %w", command[0], cmp.Or(errors.Unwrap(err), err))
	}
	p.lines = newLineReader(p.out)
	if err := p.greet(ctx, options); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *Program) greet(ctx context.Context, options []Option) error {
	if _, err := p.exchange(ctx, "uciok", "uci"); err != nil {
		return err
	}
	var lines []string
	for _, o := range options {
		lines = append(lines, "setoption name "+o.Name+" value "+o.Value)
	}
	_, err := p.exchange(ctx, "readyok", append(lines, "ucinewgame", "isready")...)
	return err
}

// Move asks for a move, within limits such as "movetime 50". The move may be illegal.
func (p *Program) Move(ctx context.Context, g *referee.Game, limits string) (referee.Move, error) {
	words, err := p.exchange(ctx, "bestmove", formatPosition(g), "go "+limits)
	if err != nil {
		return referee.Move{}, err
	}
	return ParseMove(append(words, "")[0])
}

// exchange sends lines, and returns the rest of the first line that begins with the awaited word.
func (p *Program) exchange(ctx context.Context, awaited string, lines ...string) ([]string, error) {
	defer context.AfterFunc(ctx, p.kill)()
	// If the program has ended, reading says so, after whatever it wrote first.
	_, _ = io.WriteString(p.in, strings.Join(lines, "\n")+"\n")
	start := p.lines.bytes
	for range maxLines {
		switch words, err := p.lines.words(); {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case errors.Is(err, errLongLine):
			return nil, err
		case err != nil:
			return nil, errEnded
		case len(words) > 0 && words[0] == awaited:
			return words[1:], nil
		case p.lines.bytes-start > maxOutput:
			return nil, errBabbling
		}
	}
	return nil, errBabbling
}

// kill also closes the pipes, which ends a read or a write that is under way.
func (p *Program) kill() {
	p.killing.Do(func() {
		killAll(p.process.Process)
		p.in.Close()
		p.out.Close()
	})
}

// Close ends the program, and any process that it started.
func (p *Program) Close() {
	// Its output ends when it does, so a program that obeys is not kept waiting.
	const grace = 200 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	_, _ = p.exchange(ctx, "", "quit")
	p.kill()
	_ = p.process.Wait() // how it ended no longer matters
}
