package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"math"
	"slices"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/standings"
	"github.com/loatour/loatour/tournament"
)

// person is a player over all the years.
type person struct {
	Handle, Name string
	Entries      []*entry      // in tournaments, oldest first
	Friendlies   *entry        // nil before a first friendly game
	Ratings      []*clubRating // one for each variation in which they have played a rated game
	Main         *clubRating   // that in the club's first list, or nil
	sortName     string
}

// clubRating is a rating that the club's own games gave, unlike the one on an entry.
type clubRating struct {
	*standings.Rating
	Place     int    // in its list
	Variation string // empty if the club rates only the standard game
}

func (r *clubRating) Value() int { return r.Rating.Rating }

func (p *person) place() int {
	if p.Main == nil {
		return math.MaxInt
	}
	return p.Main.Place
}

// tally counts decided games, forfeits included.
type tally struct{ Wins, Draws, Losses int }

func (t tally) Games() int { return t.Wins + t.Draws + t.Losses }

func (t tally) Record() string { return fmt.Sprintf("%d–%d–%d", t.Wins, t.Draws, t.Losses) }

// add leaves out an annulled game, as the standings do.
func (t *tally) add(r result) {
	switch {
	case r.annulled:
	case r.score() == tournament.Win:
		t.Wins++
	case r.score() == tournament.Draw:
		t.Draws++
	case r.score() == tournament.Loss:
		t.Losses++
	}
}

// Tally adds up the player's lines in the standings.
func (p *person) Tally() (t tally) {
	for _, en := range p.Entries {
		t = tally{t.Wins + en.Wins, t.Draws + en.Draws, t.Losses + en.Losses}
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
	for _, r := range p.Ratings {
		for i, period := range r.History {
			rated[period.Tournament] = season{After: period.Rating, Change: period.Rating - r.History[max(i-1, 0)].Rating}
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

// EnteredRated reports whether the player was ever entered with a rating.
func (p *person) EnteredRated() bool {
	return slices.ContainsFunc(p.Entries, func(en *entry) bool { return en.Rating > 0 })
}

// Trend writes the change in rating with its sign.
func (s season) Trend() string {
	if s.Change < 0 {
		return fmt.Sprint("−", -s.Change)
	}
	return fmt.Sprint("+", s.Change)
}

type rival struct {
	*person
	tally
	results []result
}

func (r *rival) Form() template.HTML { return marks(r.results) }

// Rivals returns the record in tournaments against each opponent, those met most often first.
func (p *person) Rivals() []*rival {
	var rivals []*rival
	known := map[*person]*rival{}
	for _, en := range p.Entries {
		for _, r := range en.results() {
			if r.bye != nil {
				continue
			}
			opponent := r.opponent.person
			if known[opponent] == nil {
				known[opponent] = &rival{person: opponent}
				rivals = append(rivals, known[opponent])
			}
			known[opponent].add(r)
			known[opponent].results = append(known[opponent].results, r)
		}
	}
	slices.SortFunc(rivals, func(a, b *rival) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Handle, b.Handle)) })
	return rivals
}

// RivalsStamp covers what Rivals returns.
func (p *person) RivalsStamp() (s stamp.Stamp) {
	for _, en := range p.Entries {
		s = s.With(en.ResultsStamp())
	}
	return s
}
