package uci

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/referee"
)

// thought is a search that runs while further commands are read.
type thought struct {
	request
	cancel context.CancelFunc
	done   chan struct{}
}

// stop ends a search now, and waits for its answer.
func (t *thought) stop() {
	if t != nil {
		t.cancel()
		<-t.done
	}
}

// finish waits for the answer, so that a script of commands need not pause between them.
func (t *thought) finish() {
	if t != nil && !t.untilStopped {
		<-t.done
	}
	t.stop()
}

func (s *server) think(ctx context.Context, args []string) error {
	if s.game == nil {
		return errNoPosition
	}
	r, err := parseGo(args, s.game.Position().Turn())
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	t := &thought{request: r, cancel: cancel, done: make(chan struct{})}
	s.thought = t
	e, g, level := s.ready(), s.game, s.settings.Level
	go func() {
		defer close(t.done)
		lines, err := s.choose(ctx, e, g, level, r.Limits)
		if err != nil {
			s.refuse("go", err)
			lines = []string{"bestmove " + nullMove}
		}
		if r.untilStopped {
			<-ctx.Done()
		}
		s.say(lines...)
	}()
	runtime.Gosched() // the search gets this thread at once, and the next read waits for another
	return nil
}

// choose returns the lines that end a search.
func (s *server) choose(ctx context.Context, e *engine.Engine, g *referee.Game, level engine.Level, limits engine.Limits) ([]string, error) {
	started := time.Now()
	if level > 0 {
		m, err := e.PlayWithin(ctx, g, level, uint64(started.UnixNano()), limits)
		return []string{"bestmove " + formatMove(m)}, err
	}
	// In a very quick game, reporting each depth would take much of the time.
	const hurried = 20 * time.Millisecond
	if most := limits.MostTime(); most == 0 || most > hurried {
		limits.Progress = func(found engine.Result) { s.say(info(found, time.Since(started))) }
	}
	found, err := e.Search(ctx, g, limits)
	return []string{info(found, time.Since(started)), "bestmove " + formatMove(found.Move)}, err
}

func info(found engine.Result, spent time.Duration) string {
	score := fmt.Sprint("cp ", found.Score)
	if plies, forced := found.Score.Plies(); forced {
		score = fmt.Sprint("mate ", plies/2+plies%2)
	}
	return fmt.Sprintf("info depth %d score %s nodes %d nps %.0f time %d pv %s", found.Depth, score,
		found.Nodes, float64(found.Nodes)/max(spent, time.Microsecond).Seconds(), spent.Milliseconds(), formatMoves(found.Line))
}
