package trf_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/loatour/loatour/internal/trf"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

func written(t *testing.T, s *tournament.Section) string {
	t.Helper()
	var b strings.Builder
	if err := trf.Write(&b, "Sample", s); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// checkRoundTrip allows for one change: TRF writes an absence as a zero-point bye.
func checkRoundTrip(t *testing.T, s *tournament.Section) {
	t.Helper()
	out := written(t, s)
	f := read(t, out)
	f.Section.Byes = slices.DeleteFunc(f.Section.Byes, func(b tournament.Bye) bool {
		return b.Kind == tournament.ZeroBye && b.Round <= s.Paired && !slices.Contains(s.Byes, b)
	})
	if diff := cmp.Diff(s, &f.Section, cmpopts.EquateEmpty()); diff != "" || len(f.Warnings) > 0 {
		t.Errorf("warnings %v\n%s\nfrom:\n%s", f.Warnings, diff, out)
	}
}

func TestWrite(t *testing.T) {
	want := `012 Sample
062 4
092 Individual: Swiss-System
152 B
192 FIDE_DUTCH_2025
142 4
212 PTS,BH/C1,BH,SB,DE,WIN
001    1      Álder, Zoë                        2000                             2.0    1     3 b 1     2 w +
001    2      Birch                             1900                             0.5    3     4 w =     1 b -
001    3      Cedar                             1800                             1.0    2     1 w 0  0000 - U
001    4      Cedar                                                              0.5    4     2 b =  0000 - Z
240 H 003 0002
240 Z 003 0004
### loatour status 4 withdrawn
`
	s := &read(t, sample).Section
	s.Players[3].Status = tournament.Withdrawn
	if diff := cmp.Diff(strings.ReplaceAll(want, "\n", "\r\n"), written(t, s)); diff != "" {
		t.Error(diff)
	}
}

func TestWhatWeModelSurvives(t *testing.T) {
	type section = tournament.Section
	for name, change := range map[string]func(*section){
		"points": func(s *section) {
			const p = tournament.Point
			s.Format.Points = tournament.Scoring{Win: 30 * p, Draw: 2 * p, Loss: p, Bye: p / 2, Forfeit: p / 5, Absent: p / 10}
		},
		"initial colour": func(s *section) { s.Format.TopSeed = referee.Black },
		"tie-breaks": func(s *section) {
			s.Format.Tiebreaks, s.Format.UnratedRating = []tournament.Tiebreak{"ARO/C1", "DE"}, 1400
		},
		"unusable ARO":  func(s *section) { s.Format.Tiebreaks = []tournament.Tiebreak{"ARO"} },
		"no tie-breaks": func(s *section) { s.Format.Tiebreaks = []tournament.Tiebreak{} },
		"byes to come": func(s *section) {
			s.Byes = append(s.Byes, tournament.Bye{Round: 4, Player: "birch", Kind: tournament.FullBye},
				tournament.Bye{Round: 4, Player: "cedar", Kind: tournament.ZeroBye})
		},
		"forbidden pairs": func(s *section) {
			s.Forbidden = []tournament.Forbidden{
				{Players: [2]string{"cedar", "cedar-2"}, FirstRound: 3, LastRound: 4}, {Players: [2]string{"birch", "cedar"}},
			}
		},
		"those who left": func(s *section) { s.Players[2].Status, s.Players[3].Status = tournament.Expelled, tournament.Withdrawn },
		"penalty score":  func(s *section) { s.Games[1].Outcome.White = tournament.Loss },
		"double forfeit": func(s *section) { s.Games[2].Outcome = tournament.NewOutcome(referee.BothLose, referee.ByForfeit) },
		"unfinished":     func(s *section) { s.Games[2].Outcome = tournament.Outcome{} },
		"names and handles": func(s *section) {
			s.Players[1].Name, s.Players[2].Name = strings.Repeat("山", 40), "Red Cedar"
		},
		"not yet paired": func(s *section) { s.Paired, s.Games, s.Byes = 0, nil, nil },
		"round robin": func(s *section) {
			s.Format.System, s.Format.Rounds, s.Format.Games, s.Byes = tournament.RoundRobin, 0, 3, nil
			s.Format.Tiebreaks, s.Format.EarlyWithdrawal = []tournament.Tiebreak{"KS"}, tournament.ForfeitResults
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := &read(t, sample).Section
			change(s)
			checkRoundTrip(t, s)
		})
	}
}

func TestWriteRefusesWhatTRFCannotHold(t *testing.T) {
	type section = tournament.Section
	for want, change := range map[string]func(*section){
		"a Swiss with 2 games a round": func(s *section) { s.Format.Games = 2 },
		"belong to no round":           func(s *section) { s.Games[0].Round = 0 },
		"has another in round 1":       func(s *section) { s.Games[2].Round = 1 },
		"a result worth 0.25":          func(s *section) { s.Format.Points.Draw = tournament.Point / 4 },
		"a score over 99.9":            func(s *section) { s.Format.Points.Win = 60 * tournament.Point },
		"a draw that was not played":   func(s *section) { s.Games[1].Outcome.Played = false },
		"without players":              func(s *section) { s.Players = nil },
	} {
		s := &read(t, sample).Section
		change(s)
		var b strings.Builder
		err := trf.Write(&b, "Sample", s)
		if err == nil || !strings.Contains(err.Error(), want) || b.Len() > 0 {
			t.Errorf("got %v after %d bytes, want %q", err, b.Len(), want)
		}
	}
}

// FuzzRead checks that whatever is read can be written and read again with the same standings.
func FuzzRead(f *testing.F) {
	f.Add(sample + "162  W 3.0\n260 001 002 1 2 3\nXXZ 1\n240 F 004 0003\n### loatour status 4 expelled\n### loatour unfinished 3 3 4")
	f.Add("192 BERGER_ROUNDROBIN\n212 PTS,KS\n" + sample)
	for content := range refusals {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		file, err := trf.Read("x.trf", []byte(content))
		if err != nil {
			return
		}
		if err := trf.Write(io.Discard, "Sample", &file.Section); err != nil && strings.Contains(err.Error(), "TRF cannot hold") {
			return
		}
		want, _ := standings.Rank(&file.Section) // nil on both sides if a tie-break is unusable
		got, _ := standings.Rank(&read(t, written(t, &file.Section)).Section)
		// A name that happens to look encoded twice is mended on reading, and its handle follows.
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(tournament.Entrant{}, "Name", "Handle")); diff != "" {
			t.Error(diff)
		}
	})
}
