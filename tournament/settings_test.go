package tournament

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/referee"
)

// stagedSettings describe a Swiss, then sections, then a final.
func stagedSettings() Settings {
	s := DefaultSettings()
	s.ID, s.Name, s.Rounds, s.TopSeedWhite = "cup", "Cup", 5, true
	s.Tiebreaks = []Tiebreak{"BH", "WIN"}
	s.Stages = []Stage{
		{Name: "Open", System: Swiss, Advance: 8},
		{Name: "Sections", SectionSize: 4, Advance: 1},
		{Name: "Final", Games: 4, Tiebreaks: []Tiebreak{}},
	}
	s.Schedule.Start = time.Date(2026, 10, 1, 0, 0, 0, 0, time.UTC)
	return s
}

func TestStagesInheritWhatSuitsThem(t *testing.T) {
	s := stagedSettings()
	for i, want := range []Format{
		{System: Swiss, Rounds: 5, Games: 1, Tiebreaks: []Tiebreak{"BH", "WIN"}},
		{System: RoundRobin, Games: 1, Tiebreaks: []Tiebreak{"WIN"}},
		{System: RoundRobin, Games: 4, Tiebreaks: []Tiebreak{}},
		{System: RoundRobin, Games: 2, Tiebreaks: []Tiebreak{"WIN"}}, // a play-off
	} {
		want.Points, want.TopSeed, want.EarlyWithdrawal = s.Points, referee.White, AnnulResults
		if diff := cmp.Diff(want, s.Format(i+1)); diff != "" {
			t.Errorf("stage %d: %s", i+1, diff)
		}
	}
}

func TestDefaultTiebreaksFollowTheSystem(t *testing.T) {
	for system, want := range map[System][]Tiebreak{RoundRobin: {"DE", "SB", "WIN"}, Swiss: {"BH/C1", "BH", "SB", "DE", "WIN"}} {
		s := Settings{System: system}
		if diff := cmp.Diff(want, s.Format(1).Tiebreaks); diff != "" {
			t.Errorf("%s: %s", system, diff)
		}
	}
}

func TestSettingsSurviveStorage(t *testing.T) {
	want, got := stagedSettings(), Settings{}
	data, err := json.Marshal(want)
	if err == nil {
		err = json.Unmarshal(data, &got)
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}
