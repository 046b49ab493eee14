package pages

import (
	"slices"

	"github.com/loatour/loatour/tournament"
)

// runners is how many lines the eye, and the stylesheet's colours, can tell apart.
const runners = 8

type race struct {
	chart
	Runners []runner
}

type runner struct {
	*entry
	Colour int
}

// HasRace reports whether two rounds have results.
func (s *section) HasRace() bool { return s.lastRoundWithResults() >= 2 }

func (s *section) lastRoundWithResults() int {
	for _, g := range slices.Backward(s.Games) {
		if g.Outcome.Decided() {
			return g.Round
		}
	}
	return 0
}

// Race charts the leaders' points round by round.
func (s *section) Race() *race {
	last := s.lastRoundWithResults()
	leaders := first(s.Entries, runners)
	totals := make([][]float64, len(leaders))
	most := 0.0
	for i, en := range leaders {
		totals[i] = en.runningTotals(last)
		most = max(most, slices.Max(totals[i]))
	}
	points := newScale(0, most)
	r := &race{chart: chart{Summary: "The leaders’ points after each round. The crosstable has the same facts.", X: countTicks(last), Y: points.ticks()}}
	for i, en := range leaders {
		var line polyline
		for round, total := range totals[i] {
			line = append(line, point{across(round, last), points.y(total)})
		}
		const gap = 2.25 // pixels, so that lines that would lie on one another run side by side
		shift := gap * (float64(i) - float64(len(leaders)-1)/2)
		r.Series = append(r.Series, series{Colour: i + 1, Name: en.Name, Shift: shift, Line: line, Dots: line[last:]})
		r.Runners = append(r.Runners, runner{en, i + 1})
	}
	slices.Reverse(r.Series) // the leader is drawn on top
	return r
}

// runningTotals returns the player's points after rounds 0 to last.
func (en *entry) runningTotals(last int) []float64 {
	totals := make([]float64, last+1)
	for _, r := range en.results() {
		if !r.annulled && r.round <= last {
			totals[r.round] += float64(r.points) / float64(tournament.Point)
		}
	}
	for round := range last {
		totals[round+1] += totals[round]
	}
	return totals
}
