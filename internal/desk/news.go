package desk

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/schedule"
)

// draftNews words the notices for all that the log has gained.
func (b *batch) draftNews() error {
	if b.Address == "" {
		return nil
	}
	notices, err := notify.Take(b.ctx, b.club, journal.MailFollower)
	if err != nil {
		return err
	}
	clear(b.results)
	var changed []roster.Player // whose address or games may be new
	for _, n := range b.summarise(notices) {
		if err := b.draftNotice(n); err != nil {
			return err
		}
		if kind := n.Event.Kind; !n.ForDirector() && (kind == journal.Enter || kind == journal.Edit || kind == journal.Merge || kind == journal.Unmerge) {
			changed = append(changed, n.To)
		}
	}
	for _, p := range changed {
		if err := b.retell(p, false); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) draftNotice(n notify.Notice) error {
	switch {
	case n.Event.Kind == journal.Finish:
		return b.draftFinalReport(n)
	case n.ForDirector():
		return b.draftAlert(n)
	case n.Event.Kind == journal.LinkAsked:
		return b.writeSignIn(n.To.Email)
	case n.Game != nil:
		return b.draftGameNews(n)
	case n.To.Email == "":
		return nil
	case n.Subscription != "":
		b.draftClubNews(n)
		return nil
	case n.Challenge != nil:
		return b.draftChallengeNews(n)
	case n.Event.Player == "":
		b.draftTournamentNews(n)
		return nil
	}
	return b.draftPersonalNews(n)
}

// draftTournamentNews words what all the entrants hear of.
func (b *batch) draftTournamentNews(n notify.Notice) {
	switch e, t := n.Event, n.Tournament; e.Kind {
	case journal.Unpair:
		b.inform(n.To, t, "Pairings are cancelled", fmt.Sprintf("The director has taken back the pairings, so game %d is cancelled.", e.Game))
	case journal.Pause:
		b.inform(n.To, t, "The clocks are stopped", "The director has stopped all clocks in "+t.Name+".", reasonOf(e),
			"You can still play. We will write when time runs again.")
	case journal.Resume:
		b.inform(n.To, t, "The clocks are running", "The clocks in "+t.Name+" are running again.", reasonOf(e))
	case journal.Announce:
		d := b.newDraft(n.To, 0).about(t, e.Detail)
		d.kind = post.Notice
		d.add("From the director of "+t.Name+":", e.Message)
	}
}

// draftPersonalNews words what concerns one player's membership or entry.
func (b *batch) draftPersonalNews(n notify.Notice) error {
	switch e, t := n.Event, n.Tournament; e.Kind {
	case journal.Join, journal.Wish:
		b.draftMembership(n)
	case journal.Enter:
		return b.draftWelcome(n)
	case journal.NewAddress:
		b.draftAddressCheck(n)
	case journal.Edit:
		b.draftAddressChanged(n)
	case journal.Approve:
		b.inform(n.To, t, "Your entry", "The director has approved your entry for "+t.Name+".").show(b.whatComesNext(t))
	case journal.Return:
		b.inform(n.To, t, "Your entry", "You are back in "+t.Name+".")
	case journal.Withdraw, journal.Expel:
		b.inform(n.To, t, "You have left", "You are no longer in "+t.Name+", and forfeit any games that were open.", reasonOf(e))
	case journal.Bye:
		b.inform(n.To, t, "Your bye", e.Player+" "+fullStop(e.Detail))
	case journal.Vacation:
		return b.draftVacation(n)
	case journal.PairingBye:
		return b.informOnce(n, "Your bye", fmt.Sprintf("You have %s, and score %s for it.", e.Detail, t.Points.Bye))
	case journal.Waiting:
		return b.draftWaiting(n)
	case journal.Qualified, journal.Eliminated:
		return b.draftStageNews(n)
	case journal.EndIsNear, journal.AppealsOpen, journal.Invited:
		return b.draftCalendarNews(n)
	case journal.NoShow:
		d := b.newDraft(n.To, 0).about(t, "Are you there?")
		d.kind, d.topic = post.Reminder, schedule.NoShowTopic(t.ID, n.To.Handle)
		d.add(fmt.Sprintf("Reminder: your games in %s have started, and we have not heard from you. Unless you reply by %s, you are withdrawn.",
			t.Name, text.Date(e.Due, t.Schedule.Timezone)), `Reply "games" for a list of them.`)
	}
	return nil
}

// informOnce writes a letter of its own, unless the player has had one on the event's topic.
func (b *batch) informOnce(n notify.Notice, subject, news string) error {
	d, err := b.draftOnce(n.Event.Topic, n.To, post.Notice, 0)
	if d != nil {
		d.about(n.Tournament, subject).add(news)
	}
	return err
}

func (b *batch) draftWaiting(n notify.Notice) error {
	open, err := b.club.GamesOf(b.ctx, n.To.Handle, true)
	if err != nil {
		return err
	}
	open = slices.DeleteFunc(open, func(g *play.Game) bool { return g.Place.Tournament != n.Tournament.ID })
	return b.informOnce(n, "The pairings are made",
		fmt.Sprintf(`You have %s to play in %s. We will write as soon as an opponent is free. Reply "games" for the list.`,
			text.Count(len(open), "game"), n.Tournament.Name))
}

func reasonOf(e journal.Event) string {
	if e.Reason == "" {
		return ""
	}
	return "Reason: " + fullStop(e.Reason)
}
