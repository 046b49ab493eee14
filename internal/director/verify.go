package director

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/loatour/loatour/internal/analysis"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// Audit is what Verify found.
type Audit struct {
	Games, Records int
	Faults         []Fault
}

// Fault is something wrong in the database.
type Fault struct {
	Game    int // 0 if it is the file's
	Message string
}

// Verify checks the file, and replays every version of every game against its stored verdict. Then
// it checks the adjudications again.
func (d *Director) Verify(ctx context.Context, progress func(done, total int)) (a Audit, err error) {
	err = d.read(ctx, func(w *work) error {
		damage, err := w.CheckFile()
		for _, message := range damage {
			a.Faults = append(a.Faults, Fault{Message: message})
		}
		if err != nil {
			return err
		}
		total, err := w.CountRecords()
		if err != nil {
			return err
		}
		err = w.EachRecord(func(game int, r play.Record, rules referee.Rules, fault error) error {
			if fault == nil {
				fault = replayRecord(r, rules)
			}
			if fault != nil {
				a.Faults = append(a.Faults, Fault{game, fault.Error()})
			}
			a.Records++
			progress(a.Records, total)
			return ctx.Err()
		})
		if err != nil || len(a.Faults) > 0 {
			return err
		}
		return w.auditGames(&a)
	})
	if err != nil || len(a.Faults) > 0 {
		return a, err
	}
	faults, err := analysis.VerifyRulings(ctx, d.club, progress)
	for _, game := range slices.Sorted(maps.Keys(faults)) {
		a.Faults = append(a.Faults, Fault{game, faults[game].Error()})
	}
	return a, err
}

func replayRecord(r play.Record, rules referee.Rules) error {
	g := play.Game{Terms: play.Terms{Rules: rules}, Start: r.Start, Moves: r.Moves}
	g.Replay()
	if game := g.Board; g.Damage == nil && game.Verdict() != r.Verdict {
		return fmt.Errorf("stored as %q after ply %d, but the board says %q after ply %d",
			r.Verdict.Summary(), r.Verdict.Plies, game.Verdict().Summary(), game.Verdict().Plies)
	}
	return g.Damage
}

// auditGames shows that every tournament and friendly game can be read.
func (w *work) auditGames(a *Audit) error {
	archive, err := club.LoadArchive(w.Tx)
	if err != nil {
		return err
	}
	for _, t := range archive {
		for _, g := range t.Games() {
			a.audit(g, t.Rules)
		}
	}
	friendlies, err := w.Friendlies()
	for _, g := range friendlies {
		a.audit(new(g.Summary()), g.Terms.Rules)
	}
	return err
}

// audit counts a game, and checks that a draw by repetition could be claimed.
func (a *Audit) audit(g *tournament.Game, rules referee.Rules) {
	a.Games++
	if g.Outcome.Reason != referee.ByRepetition {
		return
	}
	if game, err := g.Replay(rules); err != nil || !game.CanClaimRepetition() {
		a.Faults = append(a.Faults, Fault{g.ID, "drawn by repetition, but its last position is not repeated often enough"})
	}
}
