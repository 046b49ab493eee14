package pages

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// chart is a line chart. Its places are percentages, so that it fits any width and its text keeps
// its size.
type chart struct {
	Summary string // for those who cannot see it
	X, Y    []tick
	Series  []series
}

type tick struct {
	At    percent
	Label string
}

type series struct {
	Colour int // from 1
	Name   string
	Shift  float64 // pixels down
	Line   polyline
	Band   polyline // an area around the line, if any
	Dots   polyline
}

type percent float64

func (p percent) String() string { return strconv.FormatFloat(float64(p), 'f', 1, 64) }

type point struct{ X, Y percent }

type polyline []point

func (l polyline) String() string {
	points := make([]string, len(l))
	for i, p := range l {
		points[i] = fmt.Sprint(p.X, ",", p.Y)
	}
	return strings.Join(points, " ")
}

// scale spans a range of values in round steps.
type scale struct{ low, high, step float64 }

const mostTicks = 6

func newScale(low, high float64) scale {
	step := roundStep(high - low)
	low = math.Floor(low/step) * step
	return scale{low: low, high: max(math.Ceil(high/step)*step, low+step), step: step}
}

// roundStep returns the least of 1, 2, 5, 10, 20... that crosses a span in few enough ticks.
func roundStep(span float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if span <= step*mostTicks {
				return step
			}
		}
	}
}

// y counts down from the top, as SVG does.
func (s scale) y(value float64) percent { return percent(100 * (s.high - value) / (s.high - s.low)) }

func (s scale) ticks() []tick {
	var ticks []tick
	for value := s.low; value <= s.high; value += s.step {
		ticks = append(ticks, tick{At: s.y(value), Label: strconv.Itoa(int(value))})
	}
	return ticks
}

// across spreads steps 0 to last over the chart's width.
func across(step, last int) percent { return percent(100 * float64(step) / float64(last)) }

// countTicks numbers steps 1 to last, leaving some out if they would crowd.
func countTicks(last int) []tick {
	var ticks []tick
	every := int(roundStep(float64(last) / 2))
	for n := every; n <= last; n += every {
		ticks = append(ticks, tick{At: across(n, last), Label: strconv.Itoa(n)})
	}
	return ticks
}
