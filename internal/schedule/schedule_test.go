package schedule_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/games"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// season is a club without mail, whose tournament starts on its first day.
type season struct {
	*club.Club
	t     *testing.T
	doors schedule.Doors
	now   time.Time
}

func newSeason(t *testing.T, doors schedule.Doors, settings string) *season {
	t.Helper()
	s := &season{t: t, doors: doors, now: time.Date(2026, time.October, 1, 12, 0, 0, 0, time.UTC)}
	var err error
	s.Club, err = club.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), func() time.Time { return s.now })
	s.must(nil, err)
	t.Cleanup(func() { s.must(nil, s.Close()) })
	event, err := intake.Settings("event.yaml", []byte("name: Open\n"+settings))
	s.must(nil, err)
	s.must(director.New(s.Club).Init(t.Context(), "event.yaml", event))
	s.after(0)
	return s
}

const two = "\nentrants: [{name: alder}, {name: birch}]"

func (s *season) must(_ any, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *season) after(d time.Duration) {
	s.t.Helper()
	s.now = s.now.Add(d)
	s.must(nil, schedule.New(s.Club, s.doors).Keep(s.t.Context(), s.now))
}

func (s *season) game(id int) *play.Game {
	s.t.Helper()
	g, err := s.Game(s.t.Context(), id)
	s.must(nil, err)
	return g
}

func (s *season) want(result string, running bool) {
	s.t.Helper()
	t, err := s.Tournament(s.t.Context(), "")
	if s.must(nil, err); s.game(1).Result() != result || t.Running() != running {
		s.t.Fatalf("game 1 is %q, want %q; the tournament is running: %v", s.game(1).Result(), result, t.Running())
	}
}

func TestDeadlinesFallWithoutMail(t *testing.T) {
	s := newSeason(t, schedule.Doors{}, "schedule: {start: 2026-10-01}\nclock: {days-per-move: 3}"+two)
	s.after(2 * play.Day)
	first, _ := referee.ParseMove("d1-b3")
	s.must(games.OnBehalfOf(s.Club, "alder").Move(t.Context(), 1, first))
	s.after(0)
	s.after(3 * play.Day)
	s.want("unfinished", true)
	s.after(time.Second)
	s.want("alder won on time", false)
}

func TestTheEndDateAppliesWithoutMail(t *testing.T) {
	s := newSeason(t, schedule.Doors{}, "schedule: {start: 2026-10-01, end: 2026-10-05, at-end: draw}"+two)
	s.after(4 * play.Day)
	s.want("unfinished", true)
	s.after(play.Day)
	s.want("drawn by ruling", false)
}

func TestNoShowsAreWithdrawnWithoutMail(t *testing.T) {
	s := newSeason(t, schedule.Doors{}, "schedule: {start: 2026-10-01}\nclock: {no-show-days: 5}"+two)
	s.after(5 * play.Day)
	s.want("unfinished", true)
	s.after(time.Second)
	s.want("birch won by forfeit", false)
	if entries, err := s.Entries(t.Context(), "alder"); err != nil || entries["open"] != tournament.Withdrawn {
		t.Errorf("alder's entries are %v, %v", entries, err)
	}
}

func TestWithTheWebDoorAClockWaitsForThePlayerToLook(t *testing.T) {
	s := newSeason(t, schedule.Doors{Web: true}, "schedule: {start: 2026-10-01}\nclock: {days-per-move: 3}"+two)
	s.after(10 * play.Day)
	s.must(games.As(s.Club, "alder").Show(t.Context(), 1, play.OnTheWeb))
	s.after(3 * play.Day)
	s.want("unfinished", true)
	s.after(time.Second)
	s.want("birch won on time", false)
}

func TestLiveGamesNeedTheWebDoorAndGoARoundAtATime(t *testing.T) {
	s := newSeason(t, schedule.Doors{Mail: true}, "schedule: {start: 2026-10-01}\nclock: {minutes: 5}\ngames: 2"+two)
	s.after(play.Day)
	if s.game(1).Started() {
		t.Fatal("a live game started with no door to play it by")
	}
	s.doors.Web = true
	for round := 1; round <= 2; round++ {
		if s.after(0); !s.game(round).Started() || round == 1 && s.game(2).Started() {
			t.Fatalf("round %d is not the one under way", round)
		}
		s.must(games.As(s.Club, "alder").Resign(t.Context(), round))
	}
}
