package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/internal/schedule"
	"github.com/loatour/loatour/tournament"
)

// draftClubNews words what subscribers hear of a tournament.
func (b *batch) draftClubNews(n notify.Notice) {
	t := n.Tournament
	howToEnter := fmt.Sprintf(`To take part, reply "enter" and your name, as in "enter Alder in %s".`, t.ID)
	switch n.Event.Kind {
	case journal.EntriesOpened:
		b.newsletter(n, "Entries are open").add(t.Name+" is open for entries.", t.Description, describeDates(t), describeClock(t.Clock), howToEnter).
			show(b.eventLink(t))
	case journal.EntriesClosing:
		b.newsletter(n, "Entries close soon").add("Entries for "+t.Name+" close soon.", describeDates(t), howToEnter).show(b.eventLink(t))
	case journal.EntriesClosed:
		b.newsletter(n, "Entries are closed").add("Entries for " + t.Name + " are closed.").show(b.eventLink(t))
	}
}

// newsletter starts a letter to a subscriber, which says how to stop them.
func (b *batch) newsletter(n notify.Notice, subject string) *draft {
	d := b.newDraft(n.To, 0).about(n.Tournament, subject)
	d.kind, d.subscription = post.Notice, n.Subscription
	return d
}

func describeDates(t *tournament.Tournament) (sentences string) {
	if closing := t.Schedule.EntriesClose; !closing.IsZero() {
		sentences = "Entries close on " + text.Date(closing, t.Schedule.Timezone) + ". "
	}
	if start := schedule.StartOf(&t.Settings); !start.IsZero() {
		sentences += "Play starts on " + text.Date(start, t.Schedule.Timezone) + "."
	}
	return sentences
}

// offerToUnsubscribe says how to stop the club's news, to the reader and to their mail program.
func (b *batch) offerToUnsubscribe(d *draft, o *mail.Outgoing) {
	url := under(b.WebURL, "unsubscribe/"+d.subscription)
	o.Unsubscribe = mail.Unsubscribe{Address: b.Address, URL: url}
	d.add(`You get this because you asked for the club's news. To stop it, reply "unsubscribe".`).
		show(letter.Link{Words: "Or stop it in your browser", URL: url})
}
