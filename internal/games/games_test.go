package games_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// fixture is a real database whose members are alder, birch and so on, with a clock on the wall.
type fixture struct {
	*club.Club
	t   testing.TB
	now time.Time
}

func newFixture(tb testing.TB, members string) *fixture {
	tb.Helper()
	f := &fixture{t: tb, now: time.Date(2026, time.October, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	f.Club, err = club.Create(tb.Context(), filepath.Join(tb.TempDir(), "club.db"), func() time.Time { return f.now })
	f.must(nil, err)
	tb.Cleanup(func() { f.must(nil, f.Close()) })
	for name := range strings.FieldsSeq(members) {
		f.must(director.New(f.Club).AddPlayer(tb.Context(), tournament.Entrant{Name: name}))
	}
	return f
}

func (f *fixture) must(_ any, err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) as(handle string) games.Player { return games.As(f.Club, handle) }

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if problem.CodeOf(err) != code {
		t.Fatalf("got %v, want a refusal with the code %q", err, code)
	}
}

func move(tb testing.TB, written string) referee.Move {
	tb.Helper()
	m, err := referee.ParseMove(written)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestAGameCanBePlayedAsSoonAsItIsPaired(t *testing.T) {
	f := newFixture(t, "")
	event, err := intake.Settings("event.yaml", []byte("name: Open\ngames: 2\nschedule: {games-at-once: 1}\nentrants: [{name: alder}, {name: birch}]"))
	f.must(nil, err)
	f.must(director.New(f.Club).Init(t.Context(), "event.yaml", event))
	f.must(director.New(f.Club).Pair(t.Context(), director.PairRequest{}))

	_, err = f.as("nobody").Resign(t.Context(), 1)
	wantCode(t, err, play.CodeNotYours)
	f.must(f.as("alder").Move(t.Context(), 1, move(t, "d1-b3")))
	_, err = f.as("birch").Move(t.Context(), 2, move(t, "d1-b3"))
	wantCode(t, err, play.CodeNotStarted)
}

func TestAFlagFallsEvenThoughTheLateMoveIsRefused(t *testing.T) {
	f := newFixture(t, "alder birch")
	f.must(director.New(f.Club).StartFriendly(t.Context(), "alder", "birch", play.FriendlyTerms().WithLiveClock(1, 0)))
	f.must(f.as("alder").Move(t.Context(), 1, move(t, "d1-b3")))
	f.must(f.as("birch").Move(t.Context(), 1, move(t, "h5-g4")))
	f.now = f.now.Add(1234 * time.Millisecond)
	f.must(f.as("alder").Move(t.Context(), 1, move(t, "b1-b4")))
	f.now = f.now.Add(2 * time.Minute)
	_, err := f.as("birch").Move(t.Context(), 1, move(t, "g4xg1"))
	wantCode(t, err, play.CodeOver)

	g, err := f.Game(t.Context(), 1)
	if f.must(nil, err); g.Result() != "alder won on time" || g.TimeLeft(referee.Black, f.now) != time.Minute-1234*time.Millisecond {
		t.Errorf("the stored game is %q, with %v for Black", g.Result(), g.TimeLeft(referee.Black, f.now))
	}
}

func TestOnlyTheRightPlayerAnswersAChallenge(t *testing.T) {
	f, ctx := newFixture(t, "alder birch cedar"), t.Context()
	c, err := f.as("alder").Challenge(ctx, "birch", new(referee.White), play.FriendlyTerms())
	f.must(nil, err)
	for _, wrong := range []string{"alder", "cedar"} {
		_, err := f.as(wrong).Accept(ctx, c.ID)
		wantCode(t, err, games.CodeNoSuchChallenge)
		wantCode(t, f.as(wrong).Decline(ctx, c.ID), games.CodeNoSuchChallenge)
	}
	wantCode(t, f.as("birch").Cancel(ctx, c.ID), games.CodeNoSuchChallenge)
	g, err := f.as("birch").Accept(ctx, c.ID)
	if f.must(nil, err); g.Black != "birch" || g.Terms.Rated || g.Turn() == nil {
		t.Errorf("got %+v, want an unrated game under way, with birch as Black", g)
	}
	_, err = f.as("birch").Accept(ctx, c.ID)
	wantCode(t, err, play.CodeOver)
}

func TestSeeksMeetOnlyOnTheSameTerms(t *testing.T) {
	f, ctx := newFixture(t, "alder birch cedar elm"), t.Context()
	rated := play.FriendlyTerms()
	rated.Rated = true
	for _, seek := range []struct {
		by     string
		colour *referee.Side
		terms  play.Terms
		game   int
	}{
		{"alder", new(referee.Black), rated, 0},
		{"birch", nil, play.FriendlyTerms(), 0},
		{"cedar", new(referee.Black), rated, 0},
		{"elm", nil, rated, 1},
	} {
		c, err := f.as(seek.by).Seek(ctx, seek.colour, seek.terms)
		if f.must(nil, err); c.Game != seek.game {
			t.Fatalf("%s's seek gave game %d, want %d", seek.by, c.Game, seek.game)
		}
	}
	if g, err := f.Game(ctx, 1); err != nil || g.Black != "alder" || g.White != "elm" {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestChallengesAreCapped(t *testing.T) {
	f, ctx := newFixture(t, "alder birch"), t.Context()
	challenge := func(days int) (*play.Challenge, error) {
		terms := play.FriendlyTerms()
		terms.Clock.DaysPerMove = days
		return f.as("alder").Challenge(ctx, "birch", nil, terms)
	}
	for days := range games.MaxOpenChallenges {
		f.must(challenge(days + 1))
	}
	_, err := challenge(99)
	wantCode(t, err, games.CodeTooMany)
	for id := 1; id <= games.MaxDailyChallenges-games.MaxOpenChallenges; id++ {
		f.must(nil, f.as("alder").Cancel(ctx, id))
		f.must(challenge(100 + id))
	}
	f.must(nil, f.as("alder").Cancel(ctx, games.MaxDailyChallenges))
	_, err = challenge(99)
	wantCode(t, err, games.CodeTooMany)
	f.now = f.now.Add(play.Day)
	f.must(challenge(99))
}

// BenchmarkMove times one move, with all its reads and writes but no commit, in games of two lengths.
func BenchmarkMove(b *testing.B) {
	thereAndBack := strings.Fields("b1-b3 a2-c2 b3-b1 c2-a2")
	for _, plies := range []int{2, 200} {
		f, ctx := newFixture(b, "alder birch"), b.Context()
		f.must(director.New(f.Club).StartFriendly(ctx, "alder", "birch", play.FriendlyTerms()))
		playPly := func(c *club.Club, ply int) error {
			player := games.As(c, []string{"alder", "birch"}[ply%2])
			f.must(player.Show(ctx, 1, play.OnTheWeb))
			_, err := player.Move(ctx, 1, move(b, thereAndBack[ply%4]))
			return err
		}
		for ply := range plies {
			f.must(nil, playPly(f.Club, ply))
		}
		b.Run(fmt.Sprint("ply ", plies), func(b *testing.B) {
			for b.Loop() {
				f.must(nil, f.Rehearse(ctx, func(c *club.Club) error { return playPly(c, plies) }))
			}
		})
	}
}
