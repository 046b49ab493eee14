package play

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// Effect is what a record can do when one of the players sends it.
type Effect int

// The effects.
const (
	AddsNothing Effect = iota // the game, or the player's own claim, says as much already
	AddsMoves                 // but no result
	Concedes                  // the board or plain words make its sender the loser
	Matches                   // the opponent has claimed the same
	Claims                    // it needs the opponent's word
	Conflicts                 // it needs the director's
)

// EffectOf says what a player's legal record would do and, if it conflicts, how.
func (g *Game) EffectOf(handle string, j record.Judgement) (effect Effect, conflict string) {
	side, _ := g.Side(handle)
	pending, finished := g.Pending(), j.Verdict.Result != referee.Unfinished
	concedes := j.InWords && j.Verdict.Result == referee.WinFor(side.Opponent())
	onFile := telling{"the game on file", g.Moves, referee.Verdict{Result: g.Outcome.Result(), Reason: g.Outcome.Reason}}
	theirs := telling{handle + "'s record", j.Moves, j.Verdict}
	sameAsPending := pending != nil && slices.Equal(j.Moves, pending.Moves) && j.Verdict.Result == pending.Verdict.Result
	switch {
	case !finished && isPrefix(j.Moves, g.Moves):
		return AddsNothing, ""
	case !isPrefix(g.Moves, j.Moves):
		return Conflicts, g.difference(theirs, onFile)
	case g.Outcome.Decided() && j.Verdict.Result == g.Outcome.Result() && (!concedes || len(j.Moves) == len(g.Moves)):
		return AddsNothing, ""
	case g.Outcome.Decided() && (!concedes || g.byRecord().Decided()):
		return Conflicts, g.difference(theirs, onFile)
	case sameAsPending && g.opposes(pending.Player, handle):
		return Matches, ""
	case sameAsPending && !concedes:
		return AddsNothing, ""
	case pending != nil && g.opposes(pending.Player, handle) && (finished || !isPrefix(j.Moves, pending.Moves)):
		return Conflicts, g.difference(theirs, telling{pending.Player + "'s record", pending.Moves, pending.Verdict})
	case !finished:
		return AddsMoves, ""
	case concedes:
		return Concedes, ""
	}
	return Claims, ""
}

// Report takes a player's legal record. It is filed, or awaits the opponent, or goes to the
// director. One that only adds a single move is that move.
func (g *Game) Report(a Act, j record.Judgement, source []byte) error {
	if err := g.checkReport(a, j); err != nil {
		return err
	}
	c := Claim{Player: a.Player, Moves: j.Moves, Verdict: j.Verdict, Source: source}
	effect, conflict := g.EffectOf(a.Player, j)
	switch {
	case effect == AddsNothing:
		return problem.New("your record tells us nothing new, so nothing has changed").WithCode(CodeNothingNew)
	case effect == AddsMoves && len(j.Moves) == len(g.Moves)+1:
		return g.Move(a, j.Moves[len(g.Moves)])
	case effect == AddsMoves:
		return problem.New("your record has no result, and we take only one move at a time. " +
			`If the game is over, end the record with "Black resigns", "White resigns" or "draw"`)
	case effect == Conflicts:
		return g.reportConflict(a, c, conflict)
	}
	if err := g.checkOpen(a.At); err != nil && !g.Outcome.Decided() {
		return err
	}
	switch effect {
	case Concedes:
		g.fileClaim(a, c, "it counts at once, as the loser's own")
	case Matches:
		g.fileClaim(a, *g.Pending(), a.Player+" sent the same")
	default:
		g.closeClaims(a.At, func(old *Claim) bool { return old.Player == a.Player && old.HasRecord() })
		c.Kind = ResultClaim
		g.addClaim(a, journal.Claim, c, fmt.Sprintf("record of %s: %s", text.Count(len(j.Moves), "ply"), g.Describe(j.Verdict)))
	}
	return nil
}

func (g *Game) checkReport(a Act, j record.Judgement) error {
	if err := g.CheckPlayer(a); err != nil {
		return err
	}
	if g.Terms.Live() && g.Turn() != nil { // a claim would stop the clock
		return problem.New("game %d is being played live, so it takes no record", g.ID).WithCode(CodeHeld)
	}
	return g.checkStart(j)
}

func (g *Game) reportConflict(a Act, c Claim, conflict string) error {
	if slices.ContainsFunc(g.Disputes(), func(old Claim) bool {
		return old.Player == c.Player && old.Verdict == c.Verdict && slices.Equal(old.Moves, c.Moves)
	}) {
		return problem.New("the director has this record already").WithCode(CodeNothingNew)
	}
	c.Kind, c.Detail = Dispute, conflict
	g.addClaim(a, journal.Dispute, c, conflict)
	return nil
}

// fileClaim makes a player's record the game's.
func (g *Game) fileClaim(a Act, c Claim, why string) {
	a.Reason = why
	filed := g.keepClaim(a, c)
	g.log(a, journal.Event{Kind: journal.Submit, Player: c.Player, Message: a.Message, Detail: journal.WithReason(filed, why)})
	g.settleClaims(a.At)
	g.afterCorrection(a)
}

func (g *Game) keepClaim(a Act, c Claim) (filed string) {
	g.keep(a, record.Judgement{Start: g.Board.PositionAt(0), Moves: c.Moves, Verdict: c.Verdict}, c.Source)
	return fmt.Sprintf("%s's record of %s is filed (%s)", c.Player, text.Count(len(c.Moves), "ply"), g.Describe(c.Verdict))
}

// telling is one account of how a game went.
type telling struct {
	name    string
	moves   []referee.Move
	verdict referee.Verdict
}

// difference names the first move in which two tellings part, or else their results.
func (g *Game) difference(a, b telling) string {
	for i := range max(len(a.moves), len(b.moves)) {
		if inA, inB := a.moveAt(i), b.moveAt(i); inA != inB {
			number, side := g.Board.PositionAt(0).MoveNumber(i + 1)
			return fmt.Sprintf("move %d (%s) is %s in %s, but %s in %s", number, side, inA, a.name, inB, b.name)
		}
	}
	return fmt.Sprintf("the moves agree, but %s says %q and %s says %q", a.name, g.Describe(a.verdict), b.name, g.Describe(b.verdict))
}

func (t telling) moveAt(i int) string {
	if i >= len(t.moves) {
		return "missing"
	}
	return t.moves[i].String()
}
