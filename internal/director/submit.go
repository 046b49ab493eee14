package director

import (
	"context"
	"errors"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// Submission is a record offered for filing.
type Submission struct {
	Record     *record.Record
	Game       int    // 0 leaves it to the record
	Tournament string // where to look when no number says which game it is
	// Replace is the director's reason for filing it in place of what is there. Empty is no such right.
	Replace string
}

// Filing is what becomes of a submission.
type Filing struct {
	Judgement record.Judgement
	Illegal   error      // the referee's objection, if any
	Game      *play.Game // nil if none was found
	// Known says that the game already has all that the record tells, so nothing changes.
	Known bool
	// Overruled says that the record is kept, but a ruling decides the game instead.
	Overruled bool
}

// Submit files a record against its game, if the referee accepts it.
func (d *Director) Submit(ctx context.Context, s Submission) (f Filing, err error) {
	err = d.write(ctx, func(w *work) error {
		f, err = w.submit(s)
		return err
	})
	return f, err
}

// SubmitAll files a batch in one transaction. A record that is refused leaves the others to be
// filed, and has its reason in refusals.
func (d *Director) SubmitAll(ctx context.Context, batch []Submission, progress func(done, total int)) (filings []Filing, refusals []error, err error) {
	filings, refusals = make([]Filing, len(batch)), make([]error, len(batch))
	err = d.write(ctx, func(w *work) error {
		for i, s := range batch {
			if filings[i], refusals[i] = w.submit(s); refusals[i] != nil && !isRefusal(refusals[i]) {
				return refusals[i]
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			progress(i+1, len(batch))
		}
		return nil
	})
	return filings, refusals, err
}

// isRefusal reports whether Submit failed because of the record, and not because of the database.
func isRefusal(err error) bool {
	_, illegal := errors.AsType[*record.Error](err)
	return illegal || problem.CodeOf(err) != ""
}

// submit writes nothing for a record that it refuses. It judges the record even if that has no
// game, since an illegal move is the first thing to tell.
func (w *work) submit(s Submission) (f Filing, err error) {
	f.Game, err = w.locate(s)
	if f.Judgement, f.Illegal = s.Record.Judge(w.rulesFor(s, f.Game)); f.Illegal != nil {
		return f, f.Illegal
	}
	if err == nil {
		file := f.Game.File
		if s.Replace != "" {
			file = f.Game.Replace
		}
		f.Known, err = file(w.act(s.Replace), f.Judgement, s.Record.Source)
	}
	if refusal, refused := errors.AsType[*problem.Error](err); refused {
		return f, refusal.At(s.Record.File, s.Record.Line)
	}
	if err != nil {
		return f, err
	}
	f.Overruled = !f.Known && f.Game.Overruled()
	return f, w.SaveGame(f.Game)
}

// rulesFor returns the rules of a submission's game or, if none was found, the likeliest.
func (w *work) rulesFor(s Submission, g *play.Game) referee.Rules {
	if g != nil {
		return g.Terms.Rules
	}
	if t, err := w.heading(s.Tournament); err == nil {
		return t.Rules
	}
	return referee.DefaultRules()
}
