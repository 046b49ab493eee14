// Package loadtest has a crowd of made-up players play random live games through the built binary's
// web door. It times the moves, can kill the server as they play, and then checks what was stored.
package loadtest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Config describes a run.
type Config struct {
	Binary string // of loatour
	Dir    string // an empty folder for the club

	Games    int           // at once; each is followed by a rematch
	Streams  int           // in all; at least two a game, for its players
	Interval time.Duration // between two moves of a game
	Minutes  int           // on each clock, with no increment
	Duration time.Duration // of the play, after the last kill

	Computers int  // further games, against the strongest level, whose moves are not timed
	Readers   int  // who each fetch public pages without a rest
	Kills     int  // each comes once some more moves have been acknowledged
	Leap      bool // stop the server's clock, and set it a day ahead at each start
}

// Report is what a run found.
type Report struct {
	Moves, Games int
	Took         time.Duration
	Latencies    []time.Duration // from sending a move to its arrival in the opponent's stream, ascending
	Usage                        // of the server's last life, while the moves were played
}

// Percentile returns the latency within which a share of the moves arrived.
func (r Report) Percentile(share float64) time.Duration {
	if len(r.Latencies) == 0 {
		return 0
	}
	return r.Latencies[min(int(share*float64(len(r.Latencies))), len(r.Latencies)-1)]
}

// crowd is what the tables share.
type crowd struct {
	Config
	*client
	moves atomic.Int64
}

// Run fails if the server refuses a good move, loses or repeats one, or lets a flag fall.
func Run(ctx context.Context, config Config) (report Report, err error) {
	database := filepath.Join(config.Dir, "loatour.db")
	tables, err := seat(ctx, database, config.Games+config.Computers)
	if err != nil {
		return report, err
	}
	s := &server{binary: config.Binary, database: database, address: "127.0.0.1:0", leap: config.Leap}
	if err := s.start(); err != nil {
		return report, err
	}
	c := &crowd{Config: config, client: newClient(s.address, config.Kills > 0)}
	report, err = c.play(ctx, s, tables)
	if err = errors.Join(err, s.stop()); err != nil {
		return report, err
	}
	for _, t := range tables[:config.Games] {
		report.Games += len(t.acknowledged)
		report.Latencies = append(report.Latencies, t.latencies...)
	}
	slices.Sort(report.Latencies)
	return report, check(ctx, database, tables[:config.Games])
}

func (c *crowd) play(ctx context.Context, s *server, tables []*table) (report Report, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	people, others := tables[:c.Games], tables[c.Games:]
	for i, t := range people {
		t.crowd, t.spectators = c, max((c.Streams+c.Games-1-i)/c.Games-2, 0)
		if err := t.sitDown(ctx); err != nil {
			return report, err
		}
	}
	began, before := time.Now(), s.usage()
	over := make(chan struct{})
	players, playing := errgroup.WithContext(ctx)
	for _, t := range people {
		players.Go(func() error { return t.play(playing, over) })
	}
	for _, t := range others {
		players.Go(func() error { return c.playComputer(playing, t.tokens[0], over) })
	}
	for range c.Readers {
		players.Go(func() error { return c.read(playing, over) })
	}
	players.Go(func() error {
		defer close(over)
		if err := c.kill(playing, s); err != nil {
			return err
		}
		sleep(playing, c.Duration)
		return nil
	})
	err = players.Wait()
	report = Report{Moves: int(c.moves.Load()), Took: time.Since(began), Usage: s.usage()}
	if c.Kills == 0 {
		report.CPU -= before.CPU
	}
	return report, err
}

func (c *crowd) kill(ctx context.Context, s *server) error {
	for range c.Kills {
		for goal := c.moves.Load() + int64(1+rand.N(2*c.Games)); c.moves.Load() < goal; {
			if sleep(ctx, time.Millisecond); ctx.Err() != nil {
				return ctx.Err()
			}
		}
		s.kill()
		if err := s.start(); err != nil {
			return err
		}
	}
	return nil
}

// playComputer keeps the computer thinking.
func (c *crowd) playComputer(ctx context.Context, token string, over <-chan struct{}) (err error) {
	var g game
	for !isClosed(over) && err == nil {
		switch g.Turn {
		case "":
			g, err = c.post(ctx, token, "/api/games", fmt.Sprintf(`{"level": 8, "minutes": %d}`, c.Minutes))
		case "black":
			g, err = c.move(ctx, token, g, g.Legal[rand.N(len(g.Legal))])
		default:
			sleep(ctx, 100*time.Millisecond)
			g, err = c.get(ctx, g.ID)
		}
	}
	return err
}

// read keeps the site's pages being made.
func (c *crowd) read(ctx context.Context, over <-chan struct{}) (err error) {
	for !isClosed(over) && err == nil {
		_, err = c.request(ctx, "GET", "", fmt.Sprintf("/games/%d.html", 1+rand.N(c.Games)), "")
	}
	return err
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
