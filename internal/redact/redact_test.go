package redact_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/tournament"
)

func event(note string, entrants ...tournament.Entrant) *tournament.Tournament {
	game := tournament.Game{Black: entrants[0].Handle, White: entrants[1].Handle, Rulings: []tournament.Ruling{{Note: note}}}
	return &tournament.Tournament{
		Entrants: entrants,
		Sections: []tournament.Section{{Players: tournament.Seed(entrants), Games: []tournament.Game{game}}},
	}
}

func TestNotes(t *testing.T) {
	field := []tournament.Entrant{
		{Handle: "alder", Name: "Zoë Alnus", Alias: "Owl"},
		{Handle: "birch", Name: "Zoe Betula"},
		{Handle: "alder-2", Name: "Grey Alder"},
		{Handle: "matsu", Name: "松の木", Alias: "Wren"},
		{Handle: "yew", Name: "Taxus Baccata", Alias: "Rook"},
		{Handle: "fir.example.org", Name: "Fir", Email: "fir@example.org"},
	}
	for note, want := range map[string]string{
		"ALDER was late":                             "Owl was late",
		"zoe  alnus's flag fell":                     "Owl's flag fell",
		"Mrs Alnus wrote to Zoe Betula":              "Mrs Owl wrote to Zoe Betula",
		"alder-2 and Grey Alder saw the alders":      "alder-2 and Grey Alder saw the alders",
		"松の木さんの負け":                                   "Wrenさんの負け",
		"Taxus Baccata (@yew) saw it":                "Rook (@Rook) saw it",
		"see <o'elm+loa@mail.example.org>, today":    "see <[address removed]>, today",
		"alder@example.org.":                         "[address removed].",
		"https://example.org/?u=birch%40example.org": "https://example.org/?[address removed]",
		"Fir, or fir.example.org":                    "Fir, or Fir",
		"b1-b3 @ move 4":                             "b1-b3 @ move 4",
	} {
		if got := redact.New(field).Game(event(note, field...).Sections[0].Games[0], false).Rulings[0].Note; got != want {
			t.Errorf("%q became %q, want %q", note, got, want)
		}
	}
}

func TestEntrants(t *testing.T) {
	field := []tournament.Entrant{
		{Handle: "alder", Name: "Alder", Email: "alder@example.org", Rating: 1800},
		{Handle: "owl", Name: "Owl <owl@example.org>"},
		{Handle: "cedar-example-org", Name: "cedar@example.org"},
		{Handle: "elm", Name: "Elm", Status: tournament.Pending},
		{Handle: "Fir.example.org", Name: "Fir", Email: "fir@example.org"},
		{Handle: "yew", Name: "Taxus", Email: "yew@example.org"},
	}
	later := event("", tournament.Entrant{Handle: "alder", Name: "Alder", Alias: "Owl"}, field[1])
	mask := redact.New(redact.Everybody([]*tournament.Tournament{event("", field...), later}))
	public := mask.Tournament(*event("", field...))
	mask.Tournament(*later)

	want := []tournament.Entrant{
		{Handle: "owl-2", Name: "Owl", Rating: 1800}, {Handle: "owl", Name: "Owl"}, {Handle: "cedar", Name: "cedar"},
		{Handle: "fir", Name: "Fir"}, {Handle: "yew", Name: "Taxus"},
	}
	if diff := cmp.Diff(want, public.Entrants); diff != "" {
		t.Errorf("entrants (-want +got):\n%s", diff)
	}
	if field[0].Email == "" || later.Sections[0].Games[0].Black != "alder" {
		t.Error("the originals were changed")
	}
}

func TestTheClubKeepsEveryAddressButAPlayers(t *testing.T) {
	archive := []*tournament.Tournament{event("",
		tournament.Entrant{Handle: "alder", Name: "Alder", Email: "alder@example.org"}, tournament.Entrant{Handle: "birch", Name: "Birch"})}
	for given, want := range map[redact.Club]redact.Club{
		{Desk: "desk@example.org"}:                            {Desk: "desk@example.org"},
		{Desk: "Alder@example.org"}:                           {},
		{Title: "Club of alder@example.org"}:                  {Title: "Club of [address removed]"},
		{Intro: "Ask td@example.org, not Alder@example.org."}: {Intro: "Ask td@example.org, not [address removed]."},
		{Intro: "/write?to=alder%40example.org"}:              {Intro: "/[address removed]"},
	} {
		if got := redact.New(redact.Everybody(archive)).Club(given); got != want {
			t.Errorf("%q became %q, want %q", given, got, want)
		}
	}
}
