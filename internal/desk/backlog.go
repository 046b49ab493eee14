package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
)

// AccountFault is a failure to send that is no recipient's fault.
type AccountFault struct {
	Reason  string
	Refusal bool          // the server said no, which the director hears of by mail when mail goes again
	Wait    time.Duration // before any letter is tried
}

// BlameAccount notes why letters wait, for "status" to show until one goes out.
func (k *Desk) BlameAccount(ctx context.Context, f AccountFault) error {
	return k.inBatch(ctx, func(b *batch) error { return b.blameAccount(f) })
}

func (b *batch) blameAccount(f AccountFault) error {
	state, err := b.office.State()
	if err != nil {
		return err
	}
	known := state.Fault != ""
	state.Fault, state.HeldUntil = "the account cannot send: "+serverWords(f.Reason), time.Time{}
	if f.Wait > 0 {
		state.HeldUntil = b.now.Add(f.Wait)
	}
	if err := b.office.SetState(state); err != nil || !f.Refusal || known {
		return err
	}
	return b.alert("account "+b.now.Format(time.DateOnly), "The desk's account could not send",
		letter.Paragraph("On "+text.Date(b.now, "")+" the desk's provider refused to send its mail: "+serverWords(f.Reason)),
		letter.Paragraph("No letter is lost, and no clock runs for one that waits. If this is the provider's limit for a day, "+
			"set mail.daily-limit below it in club.yaml. This lists what still waits:"),
		letter.Commands{"loatour mail outbox"})
}

// Backlog is the letters that are due, and yet not to be sent now.
type Backlog struct {
	Count  int
	Reason string
	Fault  bool // the account is the cause, and not our own daily limit
}

// sendable divides the letters that are due into those to send, oldest first, and the backlog.
func (k *Desk) sendable(office post.Office, now time.Time) ([]post.Letter, Backlog, error) {
	due, err := office.Outbox(now)
	if err != nil || len(due) == 0 {
		return nil, Backlog{}, err
	}
	state, err := office.State()
	if err != nil || state.HeldUntil.After(now) {
		return nil, Backlog{len(due), state.Fault + "; the next try is on " + text.Date(state.HeldUntil, ""), true}, err
	}
	sent, err := office.CountSent(now.Add(-play.Day))
	room := max(k.config.DailyLimit-sent, 0)
	if err != nil || k.config.DailyLimit == 0 || len(due) <= room {
		return due, Backlog{}, err
	}
	awaited, err := office.Awaited()
	chosen := byUrgency(due, awaited)[:room]
	slices.SortFunc(chosen, func(a, b post.Letter) int { return cmp.Compare(a.ID, b.ID) })
	return chosen, Backlog{Count: len(due) - room, Reason: fmt.Sprintf("the daily limit of %d is reached", k.config.DailyLimit)}, err
}

// Backlog says how many letters are held back, and why. It notes that for "status" too.
func (k *Desk) Backlog(ctx context.Context) (backlog Backlog, err error) {
	var state post.State
	err = k.club.ReadPost(ctx, func(office post.Office) error {
		if _, backlog, err = k.sendable(office, k.club.Now()); err == nil {
			state, err = office.State()
		}
		return err
	})
	if err != nil || backlog.Count == 0 || backlog.Fault || state.Fault == backlog.Reason {
		return backlog, err
	}
	return backlog, k.transact(ctx, func(b *batch) error { return b.setFault(backlog.Reason) })
}

// setFault replaces the reason why letters wait, and ends any hold on them.
func (b *batch) setFault(reason string) error {
	state, err := b.office.State()
	if err != nil || state.Fault == reason {
		return err
	}
	state.Fault, state.HeldUntil = reason, time.Time{}
	return b.office.SetState(state)
}

// byUrgency sorts letters, of which some have a game waiting for them. A letter is as urgent as any
// later one to the same person about the same game, so that it never arrives after that.
func byUrgency(letters []post.Letter, awaited []int) []post.Letter {
	type thread struct {
		address string
		game    int
	}
	ranks, best := map[int]int{}, map[thread]int{}
	for _, l := range slices.Backward(letters) {
		_, isAwaited := slices.BinarySearch(awaited, l.ID)
		rank, t := rankOf(l, isAwaited), thread{l.Address, l.Game}
		if later, ok := best[t]; ok && l.Game != 0 {
			rank = min(rank, later)
		}
		ranks[l.ID], best[t] = rank, rank
	}
	return slices.SortedStableFunc(slices.Values(letters), func(a, b post.Letter) int { return cmp.Compare(ranks[a.ID], ranks[b.ID]) })
}

// rankOf is 0 for the most urgent letters.
func rankOf(l post.Letter, awaited bool) int {
	answers := !l.Asked.IsZero()
	return slices.Index([]bool{
		l.Kind == post.Reminder || l.Kind == post.Alert,
		awaited && answers, // their clock may be running
		awaited,
		answers && l.Kind != post.Notice && l.Player != "",
		l.Game == 0 && answers && l.Kind == post.Notice || l.Kind == post.Unproven || l.Kind == post.SignIn,
		l.Game != 0,
		true,
	}, true)
}
