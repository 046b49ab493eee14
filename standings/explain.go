package standings

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Sum is a player's points or one of their tie-breaks, with its working.
type Sum struct {
	Tiebreak tournament.Tiebreak
	Value    tournament.Points
	Terms    []Term
	Note     string // whatever the terms leave unsaid
}

// Term is one part of a [Sum].
type Term struct {
	Round    int    // 0 if it belongs to none
	Opponent string // a handle; empty if there is none
	Value    tournament.Points
	Cut      bool   // left out of the sum
	Reason   string // where the value comes from, in words
}

// Explain shows how a player's points and then each of their tie-breaks come about.
func Explain(s *tournament.Section, handle string) ([]Sum, error) {
	l, err := rankedLedger(s)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(l.accounts, func(a *account) bool { return a.Player.Handle == handle })
	if i < 0 {
		return nil, problem.New("%q does not play in this section", handle)
	}
	a := l.accounts[i]
	sums := []Sum{l.explain(a, points)}
	for column, t := range s.Format.Tiebreaks {
		switch t {
		case points:
		case directEncounter:
			sums = append(sums, l.explainEncounter(a, column))
		default:
			sums = append(sums, l.explain(a, t))
		}
	}
	return sums, nil
}

func (l *ledger) explain(a *account, t tournament.Tiebreak) Sum {
	list, value := l.evaluate(a, t)
	sum := Sum{Tiebreak: t, Value: value}
	for _, term := range list {
		shown := Term{Round: term.round, Value: term.value, Cut: term.cut, Reason: l.reason(a, t, term)}
		if term.opponent != nil {
			shown.Opponent = term.opponent.Player.Handle
		}
		sum.Terms = append(sum.Terms, shown)
	}
	switch {
	case t == points && len(a.others) > 0:
		sum.Note = "Not counted: " + text.Count(len(a.others), "game") + " without a result, or against a player who left early."
	case t.Base() == buchholz && slices.ContainsFunc(list, func(t term) bool { return t.cut && t.voluntary() }):
		sum.Note = "A round that the player chose not to play is cut first."
	}
	return sum
}

func (l *ledger) reason(a *account, t tournament.Tiebreak, term term) string {
	switch t.Base() {
	case buchholz:
		return l.whoseScore(a, term)
	case sonnebornBerger:
		return fmt.Sprintf("%s x %s", term.points, l.whoseScore(a, term))
	case progressive:
		return "score after the round"
	case averageRating:
		if term.opponent.Player.Rating == 0 {
			return "stands in for a rating"
		}
		return "rating"
	case koya:
		return fmt.Sprintf("%s; they have %s", term.describe(), term.opponent.Points)
	}
	return term.describe()
}

// whoseScore says where [ledger.opponentScore] took its value from.
func (l *ledger) whoseScore(a *account, t term) string {
	switch score := t.significance; {
	case l.regular(t.entry) && score == t.opponent.Points:
		return fmt.Sprintf("their score of %s", score)
	case l.regular(t.entry):
		return fmt.Sprintf("their score of %s (%s, but last rounds missed count as draws)", score, t.opponent.Points)
	case score == a.Points:
		return fmt.Sprintf("own score of %s (%s)", score, t.describe())
	case t.opponent != nil:
		return fmt.Sprintf("own score, capped at their %s (%s)", score, t.describe())
	default:
		return fmt.Sprintf("own score, capped at %s for all draws (%s)", score, t.describe())
	}
}

func (e entry) describe() string {
	switch {
	case e.played():
		return fmt.Sprintf("%s as %s", e.score(), e.side)
	case e.game != nil:
		return fmt.Sprintf("%s by %s", e.score(), referee.ByForfeit)
	case e.bye == tournament.PairingBye:
		return "pairing bye"
	case e.bye != "":
		return string(e.bye) + "-point bye"
	}
	return "absent"
}

// explainEncounter shows the first separate standings as the sum, and any later ones as cut.
func (l *ledger) explainEncounter(a *account, column int) Sum {
	sum := Sum{Tiebreak: directEncounter, Value: a.Tiebreaks[column]}
	meetings := a.meetings[column]
	if len(meetings) == 0 {
		sum.Note = "It does not apply: the players who are level so far have not all met."
		if !slices.ContainsFunc(l.accounts, func(b *account) bool { return b != a && levelBefore(a, b, column) }) {
			sum.Note = "It is not needed: nobody else is level so far."
		}
	}
	for _, m := range meetings {
		term := Term{Opponent: m.opponent.Player.Handle, Value: m.average() / scale, Reason: fmt.Sprintf("among the %d tied", m.tied)}
		if term.Cut = m.tied != meetings[0].tied; term.Cut {
			term.Reason = fmt.Sprintf("among the %d still tied", m.tied)
			sum.Note = "Those still tied were compared again, which sets their order but not this value."
		}
		if m.games > 1 {
			term.Reason += fmt.Sprintf("; the average of %d games", m.games)
		}
		sum.Terms = append(sum.Terms, term)
	}
	return sum
}

// levelBefore reports whether two players were still tied when a tie-break came to be applied.
func levelBefore(a, b *account, column int) bool {
	return a.tier() == b.tier() && a.Points == b.Points && slices.Equal(a.Tiebreaks[:column], b.Tiebreaks[:column])
}
