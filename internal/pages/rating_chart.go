package pages

import (
	"slices"

	"github.com/loatour/loatour/standings"
)

// Where Glicko-2 starts everybody.
const firstRating, firstDeviation = 1500, 350

// Chart shows the rating after each period, in a band one deviation wide on either side.
func (r *clubRating) Chart() *chart {
	history := append([]standings.Period{{Rating: firstRating, Deviation: firstDeviation}}, r.History...)
	low, high, last := firstRating, firstRating, len(history)-1
	for _, period := range history {
		low, high = min(low, period.Rating-period.Deviation), max(high, period.Rating+period.Deviation)
	}
	ratings := newScale(float64(low), float64(high))
	at := func(step, rating int) point { return point{across(step, last), ratings.y(float64(rating))} }
	var line, above, below polyline
	for i, period := range history {
		line = append(line, at(i, period.Rating))
		above = append(above, at(i, period.Rating+period.Deviation))
		below = append(below, at(i, period.Rating-period.Deviation))
	}
	slices.Reverse(below)
	return &chart{
		Summary: "The club rating after each tournament, and each month of rated friendly games.",
		X:       append([]tick{{Label: "Start"}}, countTicks(last)...), Y: ratings.ticks(),
		Series: []series{{Colour: 1, Name: "Club rating", Line: line, Band: append(above, below...), Dots: line[1:]}},
	}
}
