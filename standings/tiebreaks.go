package standings

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// The tie-breaks that are named outside the table of formulas.
const (
	points          tournament.Tiebreak = "PTS"
	directEncounter tournament.Tiebreak = "DE"
	buchholz        tournament.Tiebreak = "BH"
	sonnebornBerger tournament.Tiebreak = "SB"
	progressive     tournament.Tiebreak = "PS"
	averageRating   tournament.Tiebreak = "ARO"
	koya            tournament.Tiebreak = "KS"
)

// formulas list the terms of each tie-break that is a sum or an average.
var formulas = map[tournament.Tiebreak]func(*ledger, *account) []term{
	points:          (*ledger).points,
	buchholz:        (*ledger).buchholz,
	sonnebornBerger: (*ledger).sonnebornBerger,
	progressive:     (*ledger).progressiveScores,
	averageRating:   (*ledger).opponentsRatings,
	koya:            (*ledger).koya,
	"WIN":           (*ledger).wins,
	"WON":           (*ledger).gamesWon,
	"BPG":           (*ledger).gamesMovingSecond,
	"BWG":           (*ledger).winsMovingSecond,
}

func (*ledger) points(a *account) []term {
	return terms(a, func(e entry) (tournament.Points, bool) { return e.points, true })
}

// wins is article 7.1.
func (l *ledger) wins(a *account) []term {
	return count(a, func(e entry) bool { return e.points == l.format.Points.Win })
}

// gamesWon is article 7.2.
func (*ledger) gamesWon(a *account) []term {
	return count(a, func(e entry) bool { return e.played() && e.score() == tournament.Win })
}

// gamesMovingSecond is article 7.3.
func (*ledger) gamesMovingSecond(a *account) []term {
	return count(a, func(e entry) bool { return e.played() && e.side == referee.White })
}

// winsMovingSecond is article 7.4.
func (*ledger) winsMovingSecond(a *account) []term {
	return count(a, func(e entry) bool { return e.played() && e.side == referee.White && e.score() == tournament.Win })
}

// progressiveScores is article 7.5.
func (l *ledger) progressiveScores(a *account) []term {
	totals := make([]term, l.rounds)
	var total tournament.Points
	rest := a.entries
	for i := range totals {
		for ; len(rest) > 0 && rest[0].round <= i+1; rest = rest[1:] {
			total += rest[0].points
		}
		totals[i] = term{entry: entry{round: i + 1}, value: total, significance: total}
	}
	return totals
}

// buchholz is article 8.1.
func (l *ledger) buchholz(a *account) []term {
	return terms(a, func(e entry) (tournament.Points, bool) { return l.opponentScore(a, e), true })
}

// sonnebornBerger is article 9.1. Its terms keep the significance of the opponent's score (14.1.1).
func (l *ledger) sonnebornBerger(a *account) []term {
	products := l.buchholz(a)
	for i, t := range products {
		products[i].value = t.value.Times(t.points)
	}
	return products
}

// opponentScore is the opponent's adjusted score or, for an unplayed Swiss round, that of a dummy
// (article 16.4).
func (l *ledger) opponentScore(a *account, e entry) tournament.Points {
	switch {
	case l.regular(e):
		return e.opponent.adjusted
	case e.opponent != nil:
		return min(a.Points, e.opponent.adjusted)
	}
	return min(a.Points, l.format.Points.Draw*tournament.Points(l.games))
}

// koya is article 9.2.
func (l *ledger) koya(a *account) []term {
	possible := l.format.Points.Win * tournament.Points(l.games)
	return terms(a, func(e entry) (tournament.Points, bool) {
		return e.points, e.opponent != nil && 2*e.opponent.Points >= possible
	})
}

// opponentsRatings is article 10.1.
func (l *ledger) opponentsRatings(a *account) []term {
	return terms(a, func(e entry) (tournament.Points, bool) {
		if !e.played() {
			return 0, false
		}
		rating := e.opponent.Player.Rating
		if rating == 0 {
			rating = l.format.UnratedRating
		}
		return tournament.Points(rating) * tournament.Point, true
	})
}

// checkTiebreaks says why a section cannot use one of its tie-breaks, or returns nil.
func checkTiebreaks(s *tournament.Section) error {
	for _, t := range s.Format.Tiebreaks {
		switch parsed, err := tournament.ParseTiebreak(string(t)); {
		case err != nil:
			return err
		case parsed != t:
			return fmt.Errorf("the tie-break %q must be given by its code, %s", t, parsed)
		}
		if err := t.AllowedIn(s.Format.System); err != nil {
			return err
		}
		if t.Base() == progressive && s.Paired == 0 && len(s.Games) > 0 {
			return problem.New("%s adds up the scores after each round, and these games have no rounds", t).
				WithHint("choose another tie-break")
		}
		if t.Base() == averageRating && s.Format.UnratedRating == 0 {
			if err := checkRated(t, s.Players); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkRated(t tournament.Tiebreak, players []tournament.Player) error {
	const mostNamed = 20
	var unrated []string
	for _, p := range players {
		if p.Rating == 0 {
			unrated = append(unrated, p.Handle)
		}
	}
	if len(unrated) == 0 {
		return nil
	}
	if len(unrated) > mostNamed {
		unrated = append(slices.Clip(unrated[:mostNamed]), text.Count(len(unrated)-mostNamed, "other"))
	}
	return problem.New("%s needs everybody's rating, and there is none for %s", t, text.List(unrated, "and")).
		WithHint("give them ratings, or set unrated-rating to the one that stands in")
}
