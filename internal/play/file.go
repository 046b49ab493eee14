package play

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
)

// File takes a legal record on the director's word. It may continue the moves on file, but not
// contradict them. If the game has all that the record tells, nothing changes and known is true.
func (g *Game) File(a Act, j record.Judgement, source []byte) (known bool, err error) {
	if err := g.checkDirector(a); err != nil {
		return false, err
	}
	if known, err = g.compare(j); known || err != nil {
		return known, err
	}
	g.file(a, journal.Submit, j, source, "")
	return false, nil
}

// Replace is like File, but puts the record in place of whatever is on file.
func (g *Game) Replace(a Act, j record.Judgement, source []byte) (known bool, err error) {
	if err := g.checkDirector(a); err != nil {
		return false, err
	}
	if err := g.checkStart(j); err != nil || g.isIdentical(j) {
		return err == nil, err
	}
	g.withdrawRulings(a.At, tournament.ByPlayers)
	if g.checkAgainstReport(j) != nil {
		g.withdrawRulings(a.At, tournament.ByReport)
	}
	g.file(a, journal.Replace, j, source, fmt.Sprintf(", in place of %s: %s", listMoves(g.Moves), a.Reason))
	return false, nil
}

// Adopt gives a game of a past event its record, from whatever start. The log tells of the import as a whole.
func (g *Game) Adopt(a Act, j record.Judgement, source []byte) {
	if j.Start != g.Terms.Rules.Start() {
		g.Start = j.Start.FEN()
	}
	g.keep(a, j, source)
}

// AdoptResult is like Adopt for a game of which only the result is known.
func (g *Game) AdoptResult(a Act, o tournament.Outcome, by tournament.Authority) {
	g.addRuling(a, o, by, a.Reason)
}

func (g *Game) file(a Act, kind journal.Kind, j record.Judgement, source []byte, remark string) {
	g.keep(a, j, source)
	if g.Overruled() {
		remark += " (a ruling outranks it)"
	}
	detail := fmt.Sprintf("record of %s: %s%s", text.Count(len(j.Moves), "ply"), g.byRecord().Describe(g.Black, g.White), remark)
	g.log(a, journal.Event{Kind: kind, Detail: detail})
	g.settleClaims(a.At)
	g.afterCorrection(a)
}

// keep stores a judged record: the moves with the board's verdict and, as the players' ruling,
// any result that the board cannot show.
func (g *Game) keep(a Act, j record.Judgement, source []byte) {
	g.revive()
	if j.Verdict.Result == referee.Unfinished || j.Verdict.Reason.OnBoard() {
		g.setRecord(a, Record{Moves: j.Moves, Verdict: j.Verdict, Source: source})
		return
	}
	g.setRecord(a, Record{Moves: j.Moves, Verdict: referee.Verdict{Result: referee.Unfinished}, Source: source})
	outcome := tournament.NewOutcome(j.Verdict.Result, j.Verdict.Reason)
	if j.Verdict.Reason == referee.ByTime || j.Verdict.Reason == referee.ByForfeit {
		loser := referee.Black
		if outcome.White == tournament.Loss {
			loser = referee.White
		}
		outcome.Played = g.HasMoved(loser)
	}
	g.addRuling(a, outcome, tournament.ByPlayers, "stated in the record")
}

// Overruled reports whether a ruling other than the players' own decides the game.
func (g *Game) Overruled() bool {
	ruling := g.Ruling()
	return ruling != nil && ruling.Authority != tournament.ByPlayers && ruling.Authority != tournament.ByReport
}

func (g *Game) byRecord() tournament.Outcome { return ByRecord(g.OnBoard, g.Rulings) }

// ByRecord returns the outcome by the moves and the players' own word alone.
func ByRecord(onBoard tournament.Outcome, rulings []tournament.Ruling) tournament.Outcome {
	byOthers := func(r tournament.Ruling) bool { return r.Authority != tournament.ByPlayers }
	outcome, _ := tournament.Decide(onBoard, slices.DeleteFunc(slices.Clone(rulings), byOthers))
	return outcome
}

func (g *Game) checkStart(j record.Judgement) error {
	if usual := g.Start == "" && g.Terms.Rules.IsStart(j.Start); !usual && j.Start != g.Board.PositionAt(0) {
		return problem.New("the record starts from another position than game %d, which is %s", g.ID, g.Terms.Rules.Title()).
			WithCode(CodeWrongStart).WithHint("check its Variant, Size and FEN; a game from another start cannot count")
	}
	return nil
}

// compare says whether a record adds nothing to the game, or why it does not fit.
func (g *Game) compare(j record.Judgement) (known bool, err error) {
	if err := g.checkStart(j); err != nil {
		return false, err
	}
	for i := range min(len(g.Moves), len(j.Moves)) {
		if g.Moves[i] != j.Moves[i] {
			number, side := j.Start.MoveNumber(i + 1)
			return false, conflict("move %d (%s) is %s here, but %s in game %d as filed", number, side, j.Moves[i], g.Moves[i], g.ID)
		}
	}
	filed, statesResult := g.byRecord(), j.Verdict.Result != referee.Unfinished
	switch {
	case g.isIdentical(j), !statesResult && len(j.Moves) <= len(g.Moves):
		return true, nil
	case filed.Decided(), len(j.Moves) < len(g.Moves):
		return false, conflict("the record says %q after %s, but game %d is filed as %q after %d",
			g.Describe(j.Verdict), text.Count(len(j.Moves), "ply"), g.ID, filed.Describe(g.Black, g.White), len(g.Moves))
	}
	return false, g.checkAgainstReport(j)
}

func (g *Game) isIdentical(j record.Judgement) bool {
	return slices.Equal(j.Moves, g.Moves) && j.Verdict.Result == g.byRecord().Result()
}

func conflict(format string, args ...any) error {
	return problem.New(format, args...).WithCode(CodeConflict).WithRemedy(remedy.Remedy{Do: remedy.ReplaceRecord})
}
