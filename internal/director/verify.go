package director

import (
	"context"
	"fmt"

	"github.com/loatour/loatour/internal/store"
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

// Verify checks the file, and replays every version of every game against its stored verdict.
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
		err = w.EachRecord(func(r store.Record, rules referee.Rules, fault error) error {
			if fault == nil {
				fault = replayRecord(r, rules)
			}
			if fault != nil {
				a.Faults = append(a.Faults, Fault{r.Game, fault.Error()})
			}
			a.Records++
			progress(a.Records, total)
			return ctx.Err()
		})
		if err != nil || len(a.Faults) > 0 {
			return err
		}
		return w.auditTournaments(&a)
	})
	return a, err
}

func replayRecord(r store.Record, rules referee.Rules) error {
	game, err := (&tournament.Game{Start: r.Start, Moves: r.Moves}).Replay(rules)
	if err == nil && game.Verdict() != r.Verdict {
		return fmt.Errorf("stored as %q after ply %d, but the board says %q after ply %d",
			r.Verdict.Summary(), r.Verdict.Plies, game.Verdict().Summary(), game.Verdict().Plies)
	}
	return err
}

// auditTournaments shows that every tournament can be read, and that each draw by repetition could be claimed.
func (w *work) auditTournaments(a *Audit) error {
	archive, err := w.archive()
	for _, t := range archive {
		for _, g := range t.Games() {
			a.Games++
			if g.Outcome.Reason != referee.ByRepetition {
				continue
			}
			if game, err := g.Replay(t.Rules); err != nil || !game.CanClaimRepetition() {
				a.Faults = append(a.Faults, Fault{g.ID, "drawn by repetition, but its last position is not repeated often enough"})
			}
		}
	}
	return err
}

// Backup writes a consistent copy of the database to a new file, while others go on working.
func (d *Director) Backup(ctx context.Context, path string) error { return d.db.Backup(ctx, path) }
