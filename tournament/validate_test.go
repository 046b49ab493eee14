package tournament

import (
	"errors"
	"strings"
	"testing"
	"time"
)

func TestValidateNamesTheKey(t *testing.T) {
	const day = 24 * time.Hour
	for _, c := range []struct {
		key    string // empty if the change is sound
		change func(*Settings)
	}{
		{"", func(*Settings) {}},
		{"id", func(s *Settings) { s.ID = "Games" }},
		{"id", func(s *Settings) { s.ID = "feed.xml" }},
		{"id", func(s *Settings) { s.ID = "nul" }},
		{"id", func(s *Settings) { s.ID = "a/b" }},
		{"name", func(s *Settings) { s.Name = "" }},
		{"name", func(s *Settings) { s.Name = "Cup\x1b" }},
		{"system", func(s *Settings) { s.System = "knockout" }},
		{"", func(s *Settings) { s.Rounds = MaxSwissRounds }},
		{"rounds", func(s *Settings) { s.Rounds = MaxSwissRounds + 1 }},
		{"rounds", func(s *Settings) { s.Stages, s.Tiebreaks = nil, nil }},
		{"games", func(s *Settings) { s.Games = 0 }},
		{"games", func(s *Settings) { s.Games = 3 }},
		{"tiebreaks", func(s *Settings) { s.Stages, s.Rounds = nil, 0 }},
		{"tiebreaks", func(s *Settings) { s.Tiebreaks = []Tiebreak{"SB", "SB"} }},
		{"tiebreaks", func(s *Settings) { s.Tiebreaks = []Tiebreak{"LUCK"} }},
		{"", func(s *Settings) { s.Points.Draw = 0 }},
		{"points.draw", func(s *Settings) { s.Points.Draw = Point }},
		{"points.loss", func(s *Settings) { s.Points.Loss = Point }},
		{"points.bye", func(s *Settings) { s.Points.Bye = 2 * Point }},
		{"points.forfeit", func(s *Settings) { s.Points.Forfeit = Point }},
		{"points", func(s *Settings) { s.Points.Absent = -Point }},
		{"rules.variant", func(s *Settings) { s.Rules.Variant = "" }},
		{"rules.repetition", func(s *Settings) { s.Rules.Repetition = 1 }},
		{"late-entry", func(s *Settings) { s.LateEntry = PairingBye }},
		{"entries.max", func(s *Settings) { s.Entries.Max = 1 }},
		{"stages", func(s *Settings) { s.Stages = append(s.Stages, make([]Stage, maxStages)...) }},
		{"stages.2.name", func(s *Settings) { s.Stages[1].Name = "OPEN" }},
		{"stages.3.name", func(s *Settings) { s.Stages[2].Name, s.PlayOff = "Play-off", true }},
		{"stages.1.games", func(s *Settings) { s.Stages[0].Games = 3 }},
		{"stages.2.rounds", func(s *Settings) { s.Stages[1].Rounds = 3 }},
		{"stages.2.tiebreaks", func(s *Settings) { s.Stages[1].Tiebreaks = []Tiebreak{"BH/C1"} }},
		{"stages.2.section-size", func(s *Settings) { s.Stages[1].SectionSize = MaxRoundRobinPlayers + 1 }},
		{"stages.1.advance", func(s *Settings) { s.Stages[0].Advance = 0 }},
		{"stages.1.advance", func(s *Settings) { s.Stages[0].Advance = 1 }},
		{"stages.2.advance", func(s *Settings) { s.Stages[1].Advance = 4 }},
		{"stages.3.advance", func(s *Settings) { s.Stages[2].Advance = 2 }},
		{"schedule.end", func(s *Settings) { s.Schedule.End = s.Schedule.Start.Add(-day) }},
		{"", func(s *Settings) { s.Schedule.EntriesClose = s.Schedule.Start.Add(9 * day) }},
		{"schedule.entries-close", func(s *Settings) {
			s.Stages[0].System, s.Stages[1].System = RoundRobin, Swiss
			s.Schedule.EntriesClose = s.Schedule.Start.Add(2 * day)
		}},
		{"clock.bank-days", func(s *Settings) { s.Clock.BankDays = -1 }},
		{"clock.increment-days", func(s *Settings) { s.Clock.IncrementDays = 1 }},
	} {
		s := stagedSettings()
		c.change(&s)
		err := s.Validate()
		var got string
		if fault, ok := errors.AsType[*SettingError](err); ok {
			got = fault.Key
		}
		if got != c.key || err != nil && strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want one fault at %q", err, c.key)
		}
	}
}

func TestMakeID(t *testing.T) {
	s := stagedSettings()
	seen := map[string]bool{}
	for name, want := range map[string]string{
		"Coupe d’Été 2026": "coupe-dete-2026", "Games": "games-event", "v1.0": "v1-0", "AUX": "aux-event",
		"白桦杯": "tournament-", "雪松杯": "tournament-", strings.Repeat("long ", 30): "long-long",
	} {
		s.ID = MakeID(name)
		if err := s.Validate(); err != nil || !strings.HasPrefix(s.ID, want) || seen[s.ID] {
			t.Errorf("%q: got %q, %v", name, s.ID, err)
		}
		seen[s.ID] = true
	}
}
