package tournament

import (
	"encoding/json"
	"testing"

	"github.com/loatour/loatour/referee"
)

func TestParsePoints(t *testing.T) {
	for want, spellings := range map[string][]string{
		"0":    {"0", "0.00"},
		"0.5":  {"0.5", "0,5", ".5", "½", "1/2", " 0.500 "},
		"1.5":  {"1½", "1 ½", "1 1/2"},
		"0.25": {"¼", "0.25"},
		"0.05": {"0.05"},
		"10":   {"10", "10.0"},
	} {
		for _, s := range spellings {
			if got, err := ParsePoints(s); got.String() != want || err != nil {
				t.Errorf("ParsePoints(%q) = %s, %v; want %s", s, got, err, want)
			}
		}
	}
	for _, s := range []string{"", ".", "-1", "0.333", "1/3", "11/2", "0.5½", "one", "1e3", "1234567"} {
		if got, err := ParsePoints(s); err == nil {
			t.Errorf("ParsePoints(%q) = %s, want an error", s, got)
		}
	}
}

func TestPointsStayExact(t *testing.T) {
	const hundredth = Point / 100
	if got := (33 * hundredth).Times(-7 * hundredth).String(); got != "-0.0231" {
		t.Errorf("0.33 times -0.07 is %s", got)
	}
	for want := Points(0); want <= 3*Point; want += hundredth {
		var got Points
		data, _ := json.Marshal(want)
		if err := json.Unmarshal(data, &got); got != want || err != nil {
			t.Errorf("%s came back from JSON as %s, %v", want, got, err)
		}
	}
}

func TestScoring(t *testing.T) {
	s := Scoring{Win: 6, Draw: 5, Loss: 4, Bye: 3, Forfeit: 2, Absent: 1}
	for outcome, want := range map[Outcome][2]Points{
		{}: {0, 0},
		NewOutcome(referee.BlackWins, referee.ByConnection): {s.Win, s.Loss},
		NewOutcome(referee.WhiteWins, referee.ByForfeit):    {s.Forfeit, s.Win},
		NewOutcome(referee.Draw, referee.ByAgreement):       {s.Draw, s.Draw},
		NewOutcome(referee.BothLose, referee.ByForfeit):     {s.Forfeit, s.Forfeit},
	} {
		if got := [2]Points{s.ForGame(outcome, referee.Black), s.ForGame(outcome, referee.White)}; got != want {
			t.Errorf("%+v: got %d, want %d", outcome, got, want)
		}
	}
	for kind, want := range map[ByeKind]Points{PairingBye: s.Bye, FullBye: s.Win, HalfBye: s.Draw, ZeroBye: s.Absent} {
		if got := s.ForBye(kind); got != want {
			t.Errorf("%s bye: got %d, want %d", kind, got, want)
		}
	}
}
