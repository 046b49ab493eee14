package computer

import (
	"cmp"
	"context"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/engine"
	"github.com/loatour/loatour/internal/match"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// The clock of programs in a tournament that has none in minutes.
const (
	usualTime      = 10 * time.Second
	usualIncrement = 100 * time.Millisecond
)

// Match is the games of a tournament in which both players are programs.
type Match struct {
	Tournament *tournament.Tournament
	club       *club.Club
	programs   roster.Programs
}

// FindMatch returns a tournament's match. It refuses one that has fewer than two programs.
func FindMatch(ctx context.Context, c *club.Club, tournamentID string) (*Match, error) {
	t, err := c.Tournament(ctx, tournamentID)
	if err != nil {
		return nil, err
	}
	programs, err := c.Programs(ctx)
	programs = slices.DeleteFunc(programs, func(p roster.Program) bool { return p.Tournament != t.ID })
	if err == nil && len(programs) < 2 {
		err = problem.New("%s has fewer than two programs", t.ID).
			WithHint("enter them in its settings file, as in: entrants: [{name: Oak, engine: builtin}, {name: Elm, engine: ./elm}]")
	}
	return &Match{t, c, programs}, err
}

// games returns them all, finished or not, in the order that they were paired.
func (m *Match) games() (all []*tournament.Game) {
	for _, g := range m.Tournament.Games() {
		if m.programs.AreBoth(m.Tournament.ID, g.Black, g.White) {
			all = append(all, g)
		}
	}
	slices.SortFunc(all, func(a, b *tournament.Game) int { return a.ID - b.ID })
	return all
}

// Open returns the games that are still to be played.
func (m *Match) Open() []*tournament.Game {
	return slices.DeleteFunc(m.games(), func(g *tournament.Game) bool { return !m.isOpen(g) })
}

func (m *Match) isOpen(g *tournament.Game) bool {
	return m.Tournament.Running() && !g.Outcome.Decided()
}

// Clock returns the time with which each game starts.
func (m *Match) Clock() match.Clock {
	each, increment := usualTime, usualIncrement
	if c := m.Tournament.Clock; c.Minutes > 0 {
		each, increment = time.Duration(c.Minutes)*time.Minute, time.Duration(c.IncrementSeconds)*time.Second
	}
	return match.Clock{Left: [2]time.Duration{each, each}, Increment: increment}
}

// Conditions say how a match is played.
type Conditions struct {
	AtOnce   int            // games
	Engine   engine.Options // of each built-in engine
	Openings [][]referee.Move
	// Report hears of each game as it is filed, or of the refusal to file it. Calls do not overlap.
	Report func(*play.Game, error)
}

// Play plays the open games, and files each as it ends. If the context ends, those that are under
// way stay open.
func (m *Match) Play(ctx context.Context, c Conditions) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.AtOnce)
	var reporting sync.Mutex
	book := book{openings: c.Openings}
	for _, g := range m.games() {
		opening := book.next(g.Black, g.White)
		if !m.isOpen(g) {
			continue
		}
		group.Go(func() error {
			filed, err := m.playGame(ctx, g.ID, opening, c.Engine)
			if err != nil && !problem.Is(err) {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			c.Report(filed, err)
			return nil
		})
	}
	return group.Wait()
}

func (m *Match) playGame(ctx context.Context, id int, opening []referee.Move, options engine.Options) (*play.Game, error) {
	g, err := m.club.Game(ctx, id)
	if err != nil {
		return nil, err
	}
	if !g.Open() {
		return g, nil // somebody has decided it since the match began
	}
	if err := g.CheckWhole(); err != nil {
		return nil, err
	}
	played := g.Board
	if len(g.Moves) == 0 && g.Start == "" {
		if played, err = g.Terms.Rules.Replay(opening); err != nil {
			return nil, err
		}
	}
	entrants := [2]match.Entrant{m.entrant(g.Black, g.ID, options), m.entrant(g.White, g.ID, options)}
	outcome, err := match.Play(ctx, played, entrants, m.Clock())
	if err != nil {
		return nil, err
	}
	return settle(ctx, m.club, g, played, outcome)
}

func (m *Match) entrant(handle string, game int, options engine.Options) match.Entrant {
	switch p, _ := m.programs.Find(m.Tournament.ID, handle); {
	case p.Command != nil:
		return commandOf(p)
	case engine.Level(p.Level) < engine.Strongest:
		return match.Level(engine.Level(p.Level), uint64(game), options)
	}
	return match.Builtin(options)
}

func commandOf(p roster.Program) match.Entrant {
	c := match.Command{Words: p.Command, Dir: p.Dir}
	if _, err := os.Stat(c.Dir); err != nil {
		c.Dir = "" // the club has moved, and the current folder is the best guess
	}
	return c.Start
}

// Score is one program's results against the others.
type Score struct {
	Handle string
	match.Tally
}

// Scores counts the games that had ended when the match was found, the best share first.
func (m *Match) Scores() (scores []Score) {
	games := m.games()
	for _, p := range m.programs {
		s := Score{Handle: p.Handle}
		for _, g := range games {
			if side := slices.Index([]string{g.Black, g.White}, p.Handle); side >= 0 && g.Outcome.Decided() {
				s.Add(g.Outcome.Result(), referee.Side(side))
			}
		}
		if s.Games() > 0 {
			scores = append(scores, s)
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Share(), a.Share()) })
	return scores
}
