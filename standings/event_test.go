package standings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/shorthand"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func swiss(players, tiebreaks string, rounds ...string) *tournament.Section {
	return shorthand.Section(tournament.Swiss, players, tiebreaks, rounds...)
}

func roundRobin(players, tiebreaks string, rounds ...string) *tournament.Section {
	return shorthand.Section(tournament.RoundRobin, players, tiebreaks, rounds...)
}

// imported builds an event whose games have no rounds.
func imported(players, tiebreaks, games string) *tournament.Section {
	s := roundRobin(players, tiebreaks, games)
	s.Paired = 0
	for i := range s.Games {
		s.Games[i].Round = 0
	}
	return s
}

func with(s *tournament.Section, change func(*tournament.Section)) *tournament.Section {
	change(s)
	return s
}

// summary writes standings as "1a:2[3 1] 2b:1[2 0]": rank, handle, points and tie-breaks.
func summary(t *testing.T, s *tournament.Section) string {
	t.Helper()
	rows, err := standings.Rank(s)
	if err != nil {
		t.Fatal(err)
	}
	parts := make([]string, len(rows))
	for i, r := range rows {
		parts[i] = strings.TrimSuffix(fmt.Sprintf("%d%s:%s%v", r.Rank, r.Player.Handle, r.Points, r.Tiebreaks), "[]")
	}
	return strings.Join(parts, " ")
}
