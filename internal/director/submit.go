package director

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
	"github.com/loatour/loatour/tournament"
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
	Illegal   error // the referee's objection, if any
	Game      *Game // nil if none was found
	// Known says that the game already has all that the record tells, so nothing changes.
	Known bool
	// Overruled says that the record is kept, but a ruling decides the game instead.
	Overruled bool
}

// Examine judges a submission and compares it with its game, without filing it.
func (d *Director) Examine(ctx context.Context, s Submission) (f Filing, err error) {
	err = d.read(ctx, func(w *work) error {
		f, err = w.examine(s)
		return err
	})
	return f, err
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

// submit writes nothing for a record that it refuses.
func (w *work) submit(s Submission) (f Filing, err error) {
	if f, err = w.examine(s); err != nil || f.Known {
		return f, err
	}
	err = w.file(s, &f)
	return f, err
}

// examine judges the record even if it has no game, since an illegal move is the first thing to tell.
func (w *work) examine(s Submission) (f Filing, err error) {
	f.Game, err = w.locate(s)
	if f.Judgement, f.Illegal = s.Record.Judge(w.rulesFor(s, f.Game)); f.Illegal != nil {
		return f, f.Illegal
	}
	if err == nil {
		f.Known, err = compare(f.Game, f.Judgement)
	}
	if shorter := f.Known && s.Replace != "" && !identical(f.Game, f.Judgement); shorter {
		f.Known = false
	}
	refusal, refused := errors.AsType[*problem.Error](err)
	switch {
	case !refused:
		return f, err
	case refusal.Code == CodeConflict && s.Replace != "":
		return f, nil
	}
	return f, refusal.At(s.Record.File, s.Record.Line)
}

// rulesFor returns the rules of a submission's game or, if none was found, the likeliest.
func (w *work) rulesFor(s Submission, g *Game) referee.Rules {
	if g != nil {
		return g.Settings.Rules
	}
	if t, err := w.heading(s.Tournament); err == nil {
		return t.Rules
	}
	return referee.DefaultRules()
}

// compare says whether a judged record adds nothing to its game, or why it does not fit.
func compare(g *Game, j record.Judgement) (known bool, err error) {
	start, err := g.StartPosition(g.Settings.Rules.Variant)
	if err != nil {
		return false, err
	}
	if j.Start != start {
		return false, problem.New("the record starts from another position than game %d, which is %s", g.ID, g.Settings.Rules.Variant).
			WithCode(codeWrongStart).WithHint("check its Variant and FEN; a game from another start cannot count")
	}
	for i := range min(len(g.Moves), len(j.Moves)) {
		if g.Moves[i] != j.Moves[i] {
			number, side := start.MoveNumber(i + 1)
			return false, conflict("move %d (%s) is %s here, but %s in game %d as filed", number, side, j.Moves[i], g.Moves[i], g.ID)
		}
	}
	filed, stated := claimed(g.OnBoard, g.Rulings), j.Verdict.Result != referee.Unfinished
	switch {
	case identical(g, j), !stated && len(j.Moves) <= len(g.Moves):
		return true, nil
	case filed.Decided(), len(j.Moves) < len(g.Moves):
		return false, conflict("the record says %q after %s, but game %d is filed as %q after %d",
			tournament.NewOutcome(j.Verdict.Result, j.Verdict.Reason).Describe(g.Black, g.White), text.Count(len(j.Moves), "ply"),
			g.ID, filed.Describe(g.Black, g.White), len(g.Moves))
	}
	return false, nil
}

func identical(g *Game, j record.Judgement) bool {
	return slices.Equal(j.Moves, g.Moves) && j.Verdict.Result == claimed(g.OnBoard, g.Rulings).Result()
}

func conflict(format string, args ...any) error {
	return problem.New(format, args...).WithCode(CodeConflict).
		WithHint("if this record is the true one, the director can file it with --replace --reason TEXT")
}

// claimed returns the outcome by the moves and the players' own word alone.
func claimed(onBoard tournament.Outcome, rulings []tournament.Ruling) tournament.Outcome {
	byOthers := func(r tournament.Ruling) bool { return r.Authority != tournament.ByPlayers }
	outcome, _ := tournament.Decide(onBoard, slices.DeleteFunc(slices.Clone(rulings), byOthers))
	return outcome
}

func (w *work) file(s Submission, f *Filing) (err error) {
	g, j := f.Game, f.Judgement
	action, why := ActionSubmit, ""
	if s.Replace != "" {
		action, why = ActionReplace, fmt.Sprintf(", in place of %s: %s", describeMoves(g.Moves), s.Replace)
		if err := w.WithdrawRulings(g.ID, w.at, tournament.ByPlayers); err != nil {
			return err
		}
	}
	if err := w.keep(&g.Game.Game, j, s.Record.Source); err != nil {
		return err
	}
	if f.Game, err = w.game(g.ID); err != nil {
		return err
	}
	_, ruling := tournament.Decide(f.Game.OnBoard, f.Game.Rulings)
	if f.Overruled = ruling != nil && ruling.Authority != tournament.ByPlayers; f.Overruled {
		why += " (a ruling outranks it)"
	}
	return w.log(Event{Action: action, Tournament: g.Tournament, Game: g.ID}, "record of %s: %s%s",
		text.Count(len(j.Moves), "ply"), claimed(f.Game.OnBoard, f.Game.Rulings).Describe(g.Black, g.White), why)
}

// keep stores a judged record: the moves with the board's verdict and, as the players' ruling,
// any result that the board cannot show.
func (w *work) keep(g *tournament.Game, j record.Judgement, source []byte) error {
	r := store.Record{Game: g.ID, At: w.at, Author: w.author, Start: g.Start, Moves: j.Moves, Verdict: j.Verdict, Source: source}
	if j.Verdict.Result == referee.Unfinished || j.Verdict.Reason.OnBoard() {
		return w.AddRecord(r)
	}
	r.Verdict = referee.Verdict{Result: referee.Unfinished}
	if err := w.AddRecord(r); err != nil {
		return err
	}
	outcome := tournament.NewOutcome(j.Verdict.Result, j.Verdict.Reason)
	if j.Verdict.Reason == referee.ByTime || j.Verdict.Reason == referee.ByForfeit {
		loser := referee.Black
		if outcome.White == tournament.Loss {
			loser = referee.White
		}
		outcome.Played = hasMoved(j.Moves, loser)
	}
	return w.AddRuling(g.ID, tournament.Ruling{
		Outcome: outcome, Authority: tournament.ByPlayers, Author: w.author, Note: "stated in the record", At: w.at,
	})
}
