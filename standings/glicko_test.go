package standings

import (
	"math"
	"testing"
)

// The figures are those of Glickman's worked example, which rounds as it goes.
func TestGlickmansExample(t *testing.T) {
	got := newStrength(1500, 200).after([]trial{
		{newStrength(1400, 30), 1}, {newStrength(1550, 100), 0}, {newStrength(1700, 300), 0},
	})
	if math.Abs(got.rating()-1464.06) > 0.01 || math.Abs(got.deviation()-151.52) > 0.01 || math.Abs(got.sigma-0.05999) > 1e-5 {
		t.Errorf("got %.3f, %.3f and %.6f, want 1464.06, 151.52 and 0.05999", got.rating(), got.deviation(), got.sigma)
	}
}

func TestAbsenceOnlyRaisesTheDeviation(t *testing.T) {
	if got := newStrength(1600, 50).after(nil); math.Abs(got.rating()-1600) > 1e-9 || math.Abs(got.deviation()-51.075) > 0.001 {
		t.Errorf("got %.3f and %.3f, want 1600 and 51.075", got.rating(), got.deviation())
	}
	if got := newStrength(1600, 350).after(nil).deviation(); got > 350.001 {
		t.Errorf("the deviation rose to %.3f, past a newcomer's", got)
	}
}

func TestAnUpsetAtAnyOddsGivesARating(t *testing.T) {
	for _, gap := range []float64{1000, 10_000, 100_000} {
		got := newStrength(1500, 50).after([]trial{{newStrength(1500+gap, 30), 1}}).rating()
		if !(got > 1500 && got < 1600) {
			t.Errorf("beating somebody %v higher gave %v", gap, got)
		}
	}
}
