package courier

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/desk"
	"github.com/loatour/loatour/internal/mail"
)

// grace is how long a letter that is on its way may take once we are told to stop. Were it cut
// off, it might go twice.
const grace = 5 * time.Second

// mostInDoubt is how many recipients in a row may fail, for no stated cause, before the rest are spared.
const mostInDoubt = 3

// round is the sending of one pass. When a server's words do not say whose fault a failure is, the
// next letters do: if one of them goes, it was the recipient's, and if they fail too, the account's.
type round struct {
	*Courier
	inDoubt    []failure
	suspects   []string // the recipients of those
	hasSent    bool
	lastHangUp error
}

type failure struct {
	desk.Letter
	mail.Rejection
	interrupted bool // the connection broke, so the rejection has only a reason
}

func (c *Courier) carryAll(ctx context.Context, letters []desk.Letter, carry func(context.Context, desk.Letter) error) error {
	lenient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()

	// Those that have failed before go last, so that they never keep the others from their turn.
	slices.SortStableFunc(letters, func(a, b desk.Letter) int { return cmp.Compare(a.Attempts, b.Attempts) })
	r, hungUp := round{Courier: c}, map[string]error{}
	for i := 0; i < len(letters) && len(r.suspects) < mostInDoubt && ctx.Err() == nil; i++ {
		l := letters[i]
		outcome := hungUp[l.To] // each try would cost a new login
		if outcome == nil {
			finished, err := c.Desk.Finish(lenient, l)
			if err != nil {
				return err
			}
			outcome = carry(lenient, finished)
		}
		if errors.As(outcome, new(*mail.Interruption)) {
			hungUp[l.To], r.lastHangUp = outcome, outcome
		}
		if err := r.record(lenient, l, outcome); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return cmp.Or(r.finish(ctx), r.lastHangUp)
}

// record tells the desk how a letter fared. An error ends the round.
func (r *round) record(ctx context.Context, l desk.Letter, outcome error) error {
	rejection, rejected := errors.AsType[*mail.Rejection](outcome)
	switch {
	case outcome == nil:
		r.report(Sent, "to %s: %s", l.To, l.Subject)
		if err := r.markSent(ctx, l); err != nil {
			return err
		}
		r.hasSent = true
		return r.blameRecipients(ctx)
	case errors.As(outcome, new(*mail.Interruption)):
		r.doubt(failure{l, mail.Rejection{Reason: outcome.Error()}, true})
	case !rejected:
		return r.blameAccount(ctx, outcome)
	case rejection.Doubtful:
		r.doubt(failure{Letter: l, Rejection: *rejection})
	default:
		return r.blameRecipient(ctx, failure{Letter: l, Rejection: *rejection})
	}
	return nil
}

func (r *round) doubt(f failure) {
	if r.inDoubt = append(r.inDoubt, f); !slices.Contains(r.suspects, f.To) {
		r.suspects = append(r.suspects, f.To)
	}
}

func (r *round) blameRecipients(ctx context.Context) (err error) {
	for _, f := range r.inDoubt {
		err = errors.Join(err, r.blameRecipient(ctx, f))
	}
	r.inDoubt, r.suspects = nil, nil
	return err
}

func (r *round) blameRecipient(ctx context.Context, f failure) error {
	kind := Deferred
	if f.Permanent {
		kind = Refused
	}
	r.report(kind, "to %s: %s", f.To, f.Reason)
	if f.interrupted {
		return r.Desk.MarkCutOff(ctx, f.ID, f.Reason)
	}
	return r.Desk.MarkFailed(ctx, f.ID, f.Reason, f.Permanent)
}

// finish deals with the failures that no later letter has explained.
func (r *round) finish(ctx context.Context) error {
	if len(r.inDoubt) == 0 {
		return nil
	}
	first, several := r.inDoubt[0], len(r.suspects) > 1
	if failedAgain := r.hasSent && first.Attempts > 0; !several && (first.Likely || failedAgain) {
		return r.blameRecipients(ctx)
	}
	for _, f := range r.inDoubt {
		r.report(Deferred, "to %s: %s", f.To, f.Reason)
		if err := r.Desk.MarkInDoubt(ctx, f.ID, f.Reason); err != nil {
			return err
		}
	}
	failed := problem.New("cannot send to %s: %s", text.List(r.suspects, "or"), first.Reason).
		WithHint("the letters wait, and 'loatour mail outbox' lists them")
	return errors.Join(failed, r.Desk.BlameAccount(ctx, desk.AccountFault{Reason: failed.Message, Refusal: several && !first.interrupted}))
}
