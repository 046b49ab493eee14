package pairing

import (
	"testing"

	"github.com/loatour/loatour/tournament"
)

func TestWhatARoundLeavesBehind(t *testing.T) {
	type legacy struct {
		score           tournament.Points
		float           float
		played, mayRest bool
	}
	points := tournament.Scoring{Win: 9, Bye: 7, Draw: 5, Loss: 3, Forfeit: 2, Absent: 1}
	for turn, want := range map[string]legacy{
		"1>2":  {9, noFloat, true, true},
		"1<2":  {3, noFloat, true, true},
		"1-2":  {5, noFloat, true, true},
		"1>>2": {9, downfloat, false, false},
		"1<<2": {2, noFloat, false, true},
		"1><2": {2, noFloat, false, true},
		"1U":   {7, downfloat, false, false},
		"1F":   {9, downfloat, false, false},
		"1H":   {5, downfloat, false, true},
		"1Z":   {1, noFloat, false, true},
		"":     {1, noFloat, false, true},
	} {
		p := newField(with(event(2, 3, turn), scoring(points)), 2).players[0]
		if got := (legacy{p.score, p.floats[lastRound], p.unplayed == 0, p.mayHaveBye()}); got != want {
			t.Errorf("after %q: got %+v, want %+v", turn, got, want)
		}
	}
}

func TestTopscorersHaveOverHalf(t *testing.T) {
	players := newField(event(4, 3, "1>3 2=4", "1=2 3>4"), 3).players
	for i, want := range []bool{true, false, false, false} {
		if p := players[i]; p.topscorer != want {
			t.Errorf("%s, on %s of 2: topscorer is %t", p.handle, p.score, p.topscorer)
		}
	}
}

func TestWhoeverHasTakenPartKeepsANumber(t *testing.T) {
	// 1 has played and left; 2 has never come.
	f, _ := nextField(enter(event(5, 3, "1>5"), "1Z 2Z"))
	if got := f.byHandle["3"].number; got != 2 {
		t.Errorf("3 has number %d, want 2", got)
	}
}
