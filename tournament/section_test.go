package tournament

import (
	"testing"

	"github.com/loatour/loatour/referee"
)

var agreedDraw = NewOutcome(referee.Draw, referee.ByAgreement)

func TestSwissRoundsSuitTheField(t *testing.T) {
	for players, want := range map[int]int{0: 1, 2: 1, 3: 2, 4: 2, 5: 3, 8: 3, 9: 4, MaxEntrants: 14} {
		s := Section{Format: Format{System: Swiss}, Players: make([]Player, players)}
		if got := s.Rounds(); got != want {
			t.Errorf("%d players: got %d rounds, want %d", players, got, want)
		}
	}
}

func TestComplete(t *testing.T) {
	swiss, roundRobin := Format{System: Swiss, Rounds: 2}, Format{System: RoundRobin}
	decided, open := []Game{{Outcome: agreedDraw}}, []Game{{Outcome: agreedDraw}, {}}
	for name, c := range map[string]struct {
		section Section
		want    bool
		open    int
	}{
		"not paired":      {Section{Format: roundRobin}, false, 0},
		"a game open":     {Section{Format: roundRobin, Paired: 1, Games: open}, false, 1},
		"all decided":     {Section{Format: roundRobin, Paired: 1, Games: decided}, true, 0},
		"imported":        {Section{Format: roundRobin, Games: decided}, true, 0},
		"a round to come": {Section{Format: swiss, Paired: 1, Games: decided}, false, 0},
		"the last round":  {Section{Format: swiss, Paired: 2, Games: decided}, true, 0},
	} {
		if got, open := c.section.Complete(), len(c.section.Open()); got != c.want || open != c.open {
			t.Errorf("%s: complete is %t, with %d open", name, got, open)
		}
	}
}

func TestThrough(t *testing.T) {
	s := Section{
		Format: Format{System: Swiss}, Players: make([]Player, 3), Paired: 3,
		Games: []Game{{Round: 1}, {Round: 2}, {Round: 3}}, Byes: []Bye{{Round: 4}, {Round: 1}},
	}
	past := s.Through(1)
	if past.Paired != 1 || len(past.Games) != 1 || len(past.Byes) != 1 || past.Rounds() != 3 {
		t.Errorf("got %+v", past)
	}
	if s.Paired != 3 || s.Games[2].Round != 3 || s.Byes[0].Round != 4 {
		t.Errorf("the section itself became %+v", s)
	}
	if got := s.Through(9).Paired; got != 3 {
		t.Errorf("through a round to come, %d are paired", got)
	}
}

func TestSectionPlayer(t *testing.T) {
	s := Section{Players: Seed([]Entrant{{Handle: "alder"}, {Handle: "birch"}})}
	if p, ok := s.Player("birch"); !ok || p.Start != 2 {
		t.Errorf("got %+v, %t", p, ok)
	}
	if p, ok := s.Player("cedar"); ok {
		t.Errorf("got %+v", p)
	}
}

func TestForbiddenCovers(t *testing.T) {
	for ban, want := range map[Forbidden][3]bool{
		{}:                            {true, true, true},
		{FirstRound: 2}:               {false, true, true},
		{LastRound: 2}:                {true, true, false},
		{FirstRound: 2, LastRound: 2}: {false, true, false},
	} {
		if got := [3]bool{ban.Covers(1), ban.Covers(2), ban.Covers(3)}; got != want {
			t.Errorf("%+v: got %v", ban, got)
		}
	}
}
