package standings_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func year(id, games string) *tournament.Tournament {
	return &tournament.Tournament{
		Settings: tournament.Settings{ID: id},
		Sections: []tournament.Section{*imported("abcd", "", games)},
	}
}

func TestRatingsCountPlayedGamesOnly(t *testing.T) {
	got := standings.Ratings([]*tournament.Tournament{year("first", "a>b c+d a?c"), year("void", "b+a")})
	want := []standings.Rating{
		{Player: tournament.Entrant{Handle: "a"}, Rating: 1662, Deviation: 290, Games: 1, Provisional: true, History: []standings.Period{{Tournament: "first", Rating: 1662, Deviation: 290, Games: 1}}},
		{Player: tournament.Entrant{Handle: "b"}, Rating: 1338, Deviation: 290, Games: 1, Provisional: true, History: []standings.Period{{Tournament: "first", Rating: 1338, Deviation: 290, Games: 1}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALossForBothIsNotRated(t *testing.T) {
	want := standings.Ratings([]*tournament.Tournament{year("first", "a>b")})
	got := standings.Ratings([]*tournament.Tournament{year("first", "a>b a!b c!d"), year("void", "b!a")})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRatingsCarryOverAndSettle(t *testing.T) {
	got := standings.Ratings([]*tournament.Tournament{year("first", strings.Repeat("a=b ", 20)), year("second", "a>c")})
	a, b := got[0], got[1]
	if a.Player.Handle != "a" || a.Provisional || a.Games != 21 || len(a.History) != 2 || a.History[0].Rating != 1500 {
		t.Errorf("the regular player has %+v", a)
	}
	if len(b.History) != 1 || b.Rating != 1500 || b.Deviation < b.History[0].Deviation {
		t.Errorf("the absent player has %+v", b)
	}
}

func TestAnUnratedTournamentIsLeftOut(t *testing.T) {
	casual := year("casual", "b>a c>a")
	casual.Unrated = true
	want := standings.Ratings([]*tournament.Tournament{year("first", "a>b")})
	if diff := cmp.Diff(want, standings.Ratings([]*tournament.Tournament{year("first", "a>b"), casual})); diff != "" {
		t.Error(diff)
	}
}
