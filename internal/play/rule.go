package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Rule decides the game on an authority, for the act's reason. Earlier rulings stay, superseded.
// No player can rule.
func (g *Game) Rule(a Act, o tournament.Outcome, by tournament.Authority) error {
	if a.By != journal.Desk {
		if err := g.checkDirector(a); err != nil {
			return err
		}
	}
	g.rule(a, o, by, a.Reason)
	return nil
}

func (g *Game) rule(a Act, o tournament.Outcome, by tournament.Authority, note string) {
	detail := o.Describe(g.Black, g.White)
	if g.Outcome.Decided() {
		detail += fmt.Sprintf(" (before: %s)", g.Result())
	}
	g.revive()
	ruling := g.addRuling(a, o, by, note)
	a.Reason = note
	g.log(a, journal.Event{Kind: journal.Result, Ruling: &ruling, Message: a.Message, Detail: journal.WithReason(detail, note)})
	g.settleClaims(a.At)
	g.afterCorrection(a)
}

func (g *Game) addRuling(a Act, o tournament.Outcome, by tournament.Authority, note string) tournament.Ruling {
	r := tournament.Ruling{Outcome: o, Authority: by, Author: a.By.String(), Note: note, At: a.At}
	g.Rulings, g.Updated = append(g.Rulings, r), a.At
	g.decide()
	g.note(Ruled{r})
	return r
}

func (g *Game) withdrawRulings(at time.Time, authorities ...tournament.Authority) {
	for i, r := range g.Rulings {
		if !r.Withdrawn && slices.Contains(authorities, r.Authority) {
			g.Rulings[i].Withdrawn, g.Updated = true, at
		}
	}
	g.decide()
	g.note(RulingsWithdrawn{at, authorities})
}

// revive undoes a calling off.
func (g *Game) revive() {
	if g.CalledOff {
		g.CalledOff = false
		g.note(CalledOff{})
	}
}

// Default returns the outcome if one side loses on time or by withdrawal. It counts as a played
// game only if the loser has moved.
func (g *Game) Default(loser referee.Side, reason referee.Reason) tournament.Outcome {
	o := tournament.NewOutcome(referee.WinFor(loser.Opponent()), reason)
	o.Played = g.HasMoved(loser)
	return o
}

// Reopen withdraws the ruling that decides the game. Under the director's, a record may be waiting.
// The desk may withdraw only a ruling of its own clock.
func (g *Game) Reopen(a Act) error {
	ruling := g.Ruling()
	undoesOwn := a.By == journal.Desk && ruling != nil && ruling.Authority == tournament.ByClock
	switch err := g.checkDirector(a); {
	case err != nil && !undoesOwn:
		return err
	case g.CalledOff:
		g.revive()
		g.reopen(a, "the game goes on after all")
		return nil
	case ruling == nil && g.Outcome.Decided():
		return problem.New("game %d has no ruling to withdraw: on the board, %s", g.ID, g.Result()).
			WithRemedy(remedy.Remedy{Do: remedy.OverruleBoard})
	case ruling == nil:
		return problem.New("game %d has no ruling to withdraw: it is open", g.ID)
	}
	withdrawn := []tournament.Authority{tournament.ByDirector}
	if ruling.Authority != tournament.ByDirector {
		withdrawn = g.authorities()
	}
	g.withdrawAndReopen(a, withdrawn...)
	return nil
}

// UndoForfeit withdraws the ruling by which a player who left had lost the game.
func (g *Game) UndoForfeit(a Act) { g.withdrawAndReopen(a, tournament.ByWithdrawal) }

func (g *Game) withdrawAndReopen(a Act, authorities ...tournament.Authority) {
	detail := "withdrew the ruling that " + g.Result()
	g.withdrawRulings(a.At, authorities...)
	g.reopen(a, detail)
}

func (g *Game) reopen(a Act, detail string) {
	g.log(a, journal.Event{Kind: journal.Reopen, Detail: journal.WithReason(detail, a.Reason)})
	g.settleClaims(a.At)
	g.afterCorrection(a)
}

// authorities returns those of the game's rulings.
func (g *Game) authorities() (all []tournament.Authority) {
	for _, r := range g.Rulings {
		if !slices.Contains(all, r.Authority) {
			all = append(all, r.Authority)
		}
	}
	return all
}

// TakeBack cuts the game to its first plies. Any result that came with the later ones goes too,
// except the director's own, unless that was proved from those moves.
func (g *Game) TakeBack(a Act, ply int) error {
	if err := g.checkDirector(a); err != nil {
		return err
	}
	if ply < 0 || ply >= len(g.Moves) {
		return problem.New("game %d has %s, so there is nothing to take back after ply %d", g.ID, text.Count(len(g.Moves), "ply"), ply).
			WithRemedy(remedy.Remedy{Do: remedy.ShowGame, Game: g.ID})
	}
	detail := fmt.Sprintf("back to ply %d, undoing %s", ply, listMoves(g.Moves[ply:]))
	if g.Outcome.Reason == referee.ByAdjudication {
		g.withdrawRulings(a.At, tournament.ByDirector)
	}
	g.withdrawRulings(a.At, tournament.ByPlayers, tournament.ByClock)
	g.setRecord(a, Record{Moves: g.Moves[:ply], Verdict: referee.Verdict{Result: referee.Unfinished}})
	g.log(a, journal.Event{Kind: journal.Takeback, Detail: journal.WithReason(detail, a.Reason)})
	g.settleClaims(a.At)
	g.afterCorrection(a)
	return nil
}
