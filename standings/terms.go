package standings

import (
	"cmp"

	"github.com/loatour/loatour/tournament"
)

// term is one entry's part in a tie-break.
type term struct {
	entry
	value        tournament.Points
	significance tournament.Points // what a modifier cuts by
	cut          bool
}

// terms gives a term to each entry that has a value.
func terms(a *account, value func(entry) (tournament.Points, bool)) []term {
	list := make([]term, 0, len(a.entries))
	for _, e := range a.entries {
		if v, ok := value(e); ok {
			list = append(list, term{entry: e, value: v, significance: v})
		}
	}
	return list
}

// count gives a term of 1 to each entry that qualifies.
func count(a *account, qualifies func(entry) bool) []term {
	return terms(a, func(e entry) (tournament.Points, bool) { return tournament.Point, qualifies(e) })
}

// evaluate works out any tie-break but direct encounter. Ranking and explaining both use it, so
// the explanation cannot differ from the value.
func (l *ledger) evaluate(a *account, t tournament.Tiebreak) ([]term, tournament.Points) {
	list := formulas[t.Base()](l, a)
	least, most := t.Cuts()
	for range least {
		cutLeast(list, l.swiss() && (t.Base() == buchholz || t.Base() == sonnebornBerger))
	}
	for range most {
		cutMost(list)
	}
	var sum, kept tournament.Points
	for _, term := range list {
		if !term.cut {
			sum, kept = sum+term.value, kept+1
		}
	}
	if t.Base() == averageRating && kept > 0 {
		return list, (sum/kept + tournament.Point/2) / tournament.Point * tournament.Point
	}
	return list, sum
}

func bySignificance(t, u *term) int {
	return cmp.Or(cmp.Compare(t.significance, u.significance), cmp.Compare(t.value, u.value))
}

// cutLeast is article 14.1. With the exception of 16.5, a voluntarily unplayed round goes
// instead, unless that would cut less. Of several such rounds FIDE's checker takes the one with
// the lowest dummy, not the lowest product as 16.5.1 can be read, and so do we.
func cutLeast(list []term, exception bool) {
	var least, unplayed *term
	for i := range list {
		t := &list[i]
		if t.cut {
			continue
		}
		if least == nil || bySignificance(t, least) < 0 {
			least = t
		}
		if exception && t.voluntary() && (unplayed == nil || bySignificance(t, unplayed) < 0) {
			unplayed = t
		}
	}
	if unplayed != nil && unplayed.value >= least.value {
		least = unplayed
	}
	if least != nil {
		least.cut = true
	}
}

// cutMost is the second half of article 14.3.
func cutMost(list []term) {
	var most *term
	for i := range list {
		if t := &list[i]; !t.cut && (most == nil || bySignificance(t, most) > 0) {
			most = t
		}
	}
	if most != nil {
		most.cut = true
	}
}
