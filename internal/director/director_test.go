package director_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	clubs "github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// club is a real database with one tournament, whose players p1, p2... are in order of rating.
type club struct {
	*director.Director
	db *clubs.Club
	t  *testing.T
}

func newClub(t *testing.T, settings string, players int) club {
	t.Helper()
	now := func() time.Time { return time.Date(2026, time.October, 1, 12, 0, 0, 0, time.UTC) }
	db, err := clubs.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	c := club{director.New(db), db, t}
	event := c.event(settings)
	for i := range players {
		event.Entrants = append(event.Entrants, intake.Row{Entrant: entrant(i + 1)})
	}
	c.must(c.Init(t.Context(), "event.yaml", event))
	return c
}

func entrant(n int) tournament.Entrant {
	return tournament.Entrant{Name: fmt.Sprint("p", n), Rating: 2000 - n}
}

func (c club) event(settings string) intake.Event {
	c.t.Helper()
	event, err := intake.Settings("event.yaml", []byte("name: Test\n"+settings))
	c.must(nil, err)
	return event
}

func (c club) must(_ any, err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c club) load() *tournament.Tournament {
	c.t.Helper()
	t, err := c.db.Tournament(c.t.Context(), "")
	c.must(nil, err)
	return t
}

func (c club) pair() []director.Pairing {
	c.t.Helper()
	paired, err := c.Pair(c.t.Context(), director.PairRequest{})
	c.must(nil, err)
	return paired
}

// decide rules every open game.
func (c club) decide(result func(black, white tournament.Player) referee.Result) {
	c.t.Helper()
	for s, g := range c.load().Games() {
		if !g.Outcome.Decided() {
			black, _ := s.Player(g.Black)
			white, _ := s.Player(g.White)
			c.must(c.Rule(c.t.Context(), g.ID, tournament.NewOutcome(result(black, white), referee.ByRuling), tournament.ByDirector, "test"))
		}
	}
}

func favouriteWins(black, white tournament.Player) referee.Result {
	if black.Rating > white.Rating {
		return referee.BlackWins
	}
	return referee.WhiteWins
}

func allDrawn(_, _ tournament.Player) referee.Result { return referee.Draw }

// fields describes the latest stage, as in "Final: p1 p2".
func (c club) fields() string {
	var sections []string
	for _, s := range c.load().Current() {
		line := []string{s.Name + ":"}
		for _, p := range s.Players {
			line = append(line, p.Handle)
		}
		sections = append(sections, strings.Join(line, " "))
	}
	return strings.Join(sections, "; ")
}

func (c club) wantFields(want string) {
	c.t.Helper()
	if got := c.fields(); got != want {
		c.t.Fatalf("the sections are %q, want %q", got, want)
	}
}

func TestAtomically(t *testing.T) {
	c := newClub(t, "", 2)
	enter := func(db *clubs.Club, n int) error {
		_, err := director.New(db).Enter(t.Context(), "", entrant(n), director.Placement{})
		return err
	}

	c.must(nil, c.db.Atomically(t.Context(), func(db *clubs.Club) error {
		// This fails only after the entry is written.
		if _, err := director.New(db).Enter(t.Context(), "", entrant(3), director.Placement{Replaces: "p1"}); err == nil {
			t.Error("replaced a player before the pairing")
		}
		return enter(db, 4)
	}))
	c.wantFields(": p1 p2 p4")

	failure := errors.New("failure")
	err := c.db.Atomically(t.Context(), func(db *clubs.Club) error { return errors.Join(enter(db, 5), failure) })
	if !errors.Is(err, failure) {
		t.Fatal(err)
	}
	c.wantFields(": p1 p2 p4")
}
