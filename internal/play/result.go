package play

import (
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// TakeResult notes a result that was handed to the director, as on a slip. It is no ruling: it can
// decide only an open game, and a record that comes later must agree with it.
func (g *Game) TakeResult(a Act, o tournament.Outcome) error {
	if err := g.checkDirector(a); err != nil {
		return err
	}
	known, err := CheckResult(new(g.Summary()), o)
	if err == nil && !known {
		g.rule(a, o, tournament.ByReport, "")
	}
	return err
}

// CheckResult says why a result that was handed in needs a ruling, or else whether the game has it already.
func CheckResult(g *tournament.Game, o tournament.Outcome) (known bool, err error) {
	needsRuling := remedy.Remedy{Do: remedy.GiveReason, Game: g.ID}
	switch {
	case SameScores(g.Outcome, o):
		return true, nil
	case g.Outcome.Decided():
		return false, problem.New("game %d has another result already: %s", g.ID, g.Outcome.Describe(g.Black, g.White)).
			WithCode(CodeConflict).WithRemedy(needsRuling)
	case isPenalty(o):
		return false, problem.New("no game ends so by itself: %s", o.Describe(g.Black, g.White)).WithRemedy(needsRuling)
	}
	return false, nil
}

// SameScores reports whether two outcomes count alike, whatever their reasons.
func SameScores(a, b tournament.Outcome) bool {
	return a.Black == b.Black && a.White == b.White && a.Played == b.Played
}

// isPenalty reports whether a game that was played gives its players less than a whole result between them.
func isPenalty(o tournament.Outcome) bool {
	return o.Played && min(o.Black, o.White) == tournament.Loss && max(o.Black, o.White) != tournament.Win
}

// reported returns the result that was handed in, unless the director has ruled since.
func (g *Game) reported() tournament.Outcome {
	rulings := slices.DeleteFunc(slices.Clone(g.Rulings), func(r tournament.Ruling) bool {
		return r.Authority != tournament.ByReport && r.Authority != tournament.ByDirector
	})
	if o, ruling := tournament.Decide(tournament.Outcome{}, rulings); ruling != nil && ruling.Authority == tournament.ByReport {
		return o
	}
	return tournament.Outcome{}
}

// checkAgainstReport refuses a record that ends otherwise than was reported.
func (g *Game) checkAgainstReport(j record.Judgement) error {
	reported, v := g.reported(), j.Verdict
	playedAfterAll := !reported.Played && v.Reason != referee.ByForfeit && len(j.Moves) > 1
	if !reported.Decided() || v.Result == referee.Unfinished || v.Result == reported.Result() && !playedAfterAll {
		return nil
	}
	return conflict("the record says %q, but the result reported for game %d is %q", g.Describe(v), g.ID, reported.Describe(g.Black, g.White))
}
