package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"

	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// person is a player over all the years.
type person struct {
	Handle, Name string
	Entries      []*entry          // oldest first
	Rating       *standings.Rating // nil before a first played game
	Place        int               // in the rating list; 0 with no rating
}

// tally counts decided games, forfeits included.
type tally struct{ Wins, Draws, Losses int }

func (t tally) Games() int { return t.Wins + t.Draws + t.Losses }

func (t tally) Record() string { return fmt.Sprintf("%d–%d–%d", t.Wins, t.Draws, t.Losses) }

func (t *tally) add(score tournament.Score) {
	switch score {
	case tournament.Win:
		t.Wins++
	case tournament.Draw:
		t.Draws++
	case tournament.Loss:
		t.Losses++
	}
}

func (p *person) Tally() tally {
	var t tally
	for _, en := range p.Entries {
		for _, cell := range en.Cells {
			for _, r := range cell {
				t.add(r.Score)
			}
		}
	}
	return t
}

// Titles returns the entries in which the player became champion.
func (p *person) Titles() []*entry {
	return slices.DeleteFunc(slices.Clone(p.Entries), func(en *entry) bool { return !en.Champion })
}

// Tournaments counts an event in stages once.
func (p *person) Tournaments() int {
	return len(slices.CompactFunc(slices.Clone(p.Entries), func(a, b *entry) bool { return a.Event() == b.Event() }))
}

// season is an entry with the rating that its tournament left.
type season struct {
	*entry
	After, Change int // 0 if unrated, and for all but a tournament's last entry
}

// Seasons returns the entries, newest first.
func (p *person) Seasons() []season {
	rated := map[string]season{}
	if p.Rating != nil {
		for i, period := range p.Rating.History {
			rated[period.Tournament] = season{After: period.Rating, Change: period.Rating - p.Rating.History[max(i-1, 0)].Rating}
		}
	}
	var seasons []season
	for _, en := range slices.Backward(p.Entries) {
		s := rated[en.Event().ID]
		delete(rated, en.Event().ID)
		s.entry = en
		seasons = append(seasons, s)
	}
	return seasons
}

// Trend writes the change in rating with its sign.
func (s season) Trend() string {
	if s.Change < 0 {
		return fmt.Sprint("−", -s.Change)
	}
	return fmt.Sprint("+", s.Change)
}

type rival struct {
	Handle, Name string
	tally
	Form template.HTML
}

// Rivals returns the record against each opponent, those met most often first.
func (p *person) Rivals() []*rival {
	var rivals []*rival
	known := map[*person]*rival{}
	for _, en := range p.Entries {
		for _, r := range en.Results() {
			if r.Bye != "" {
				continue
			}
			opponent := en.opponent(r).person
			if known[opponent] == nil {
				known[opponent] = &rival{Handle: opponent.Handle, Name: opponent.Name}
				rivals = append(rivals, known[opponent])
			}
			known[opponent].add(r.Score)
			known[opponent].Form += template.HTML(en.mark(r, false))
		}
	}
	slices.SortFunc(rivals, func(a, b *rival) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Handle, b.Handle)) })
	return rivals
}

// Where Glicko-2 starts everybody.
const firstRating, firstDeviation = 1500, 350

// RatingChart shows the rating after each tournament, in a band one deviation wide on either side.
func (p *person) RatingChart() *chart {
	if p.Rating == nil {
		return nil
	}
	history := append([]standings.Period{{Rating: firstRating, Deviation: firstDeviation}}, p.Rating.History...)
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
		Summary: "The rating after each tournament. The table of results has the same figures.",
		X:       append([]tick{{Label: "Start"}}, countTicks(last)...), Y: ratings.ticks(),
		Series: []series{{Colour: 1, Name: p.Name, Line: line, Band: append(above, below...), Dots: line[1:]}},
	}
}
