package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkPublish runs the program itself, a new process each time, on archives of 20,000 games.
// It reports the median time of each job, and how many times that fits into a first publish.
func BenchmarkPublish(b *testing.B) {
	program := filepath.Join(b.TempDir(), "loatour")
	if output, err := exec.Command("go", "build", "-o", program, "../../../cmd/loatour").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, p := range []plan{{"seasons", 1000, 20000}, {"sections", 200, 19900}, {"unplayed", 200, 19900}} {
		b.Run(p.shape, func(b *testing.B) {
			s := &stopwatch{B: b, program: program, dir: b.TempDir(), times: map[string][]time.Duration{}}
			s.prepare(p)
			for b.Loop() {
				s.round()
			}
			s.report()
			s.compareWithFull()
		})
	}
}

// shortGame ends with Black's fifth move.
var shortGame = strings.Fields("d1-b3 h5-g4 b1-b4 g4xg1 b4-e7 a3xc1 b3-e6 h3xf1 e1-e5")

// stopwatch times commands on one archive.
type stopwatch struct {
	*testing.B
	program, dir string
	game         string
	players      [2]string
	times        map[string][]time.Duration
}

func (s *stopwatch) prepare(p plan) {
	open, err := p.build(s.Context(), s.dir)
	s.check(err)
	s.game, s.players = strconv.Itoa(open.ID), [2]string{open.Black, open.White}
	s.check(os.WriteFile(filepath.Join(s.dir, "club.yaml"), []byte("mail: {address: desk@example.org}\nsite: {dir: site}\n"), 0o666))
	// Another game is made open, so that the end of this one is not the end of its tournament.
	other := strconv.Itoa(open.ID - 1)
	_ = s.command("reopen", other, "--reason", "to play on").Run()                    // refused unless it was resigned
	_ = s.command("takeback", other, "--to-ply", "0", "--reason", "to play on").Run() // refused unless it was played
	for ply := range len(shortGame) - 2 {
		s.move(ply)
	}
	s.sync()
}

func (s *stopwatch) round() {
	s.check(os.RemoveAll(filepath.Join(s.dir, "site")))
	s.time("first", "publish")
	s.move(len(shortGame) - 2)
	s.time("move", "publish")
	s.sync()
	s.time("idle-sync", "mail", "sync", "--to-dir", "sent")
	s.move(len(shortGame) - 1)
	s.time("last-move", "publish")
	s.run("takeback", s.game, "--to-ply", strconv.Itoa(len(shortGame)-2), "--reason", "to play it again")
}

// compareWithFull has every file made again, and fails if any differs from the one on disk.
func (s *stopwatch) compareWithFull() {
	s.run("publish")
	output, err := s.command("publish", "--full").CombinedOutput()
	if s.check(err); !strings.Contains(string(output), " 0 files written") || !strings.Contains(string(output), " 0 removed") {
		s.Errorf("a full publish changed the site: %s", output)
	}
}

func (s *stopwatch) report() {
	median := func(job string) float64 {
		times := slices.Sorted(slices.Values(s.times[job]))
		return times[len(times)/2].Seconds()
	}
	s.ReportMetric(0, "ns/op")
	for job := range s.times {
		s.ReportMetric(1000*median(job), job+"-ms")
		if job != "first" {
			s.ReportMetric(median("first")/median(job), "first/"+job)
		}
	}
}

func (s *stopwatch) move(ply int) { s.run("move", s.game, shortGame[ply], "--by", s.players[ply%2]) }

// sync sends whatever letters are due, so that the next has nothing new.
func (s *stopwatch) sync() { s.run("mail", "sync", "--to-dir", "sent") }

func (s *stopwatch) time(job string, args ...string) {
	start := time.Now()
	s.run(args...)
	s.times[job] = append(s.times[job], time.Since(start))
}

func (s *stopwatch) run(args ...string) {
	if output, err := s.command(args...).CombinedOutput(); err != nil {
		s.check(fmt.Errorf("%v: %w: %s", args, err, output))
	}
}

func (s *stopwatch) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.Context(), s.program, args...)
	cmd.Dir, cmd.Env = s.dir, append(os.Environ(), "LOATOUR_DB=loatour.db", "LOATOUR_NOW=2030-01-01T12:00:00Z")
	return cmd
}

func (s *stopwatch) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}
