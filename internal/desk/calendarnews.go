package desk

import (
	"fmt"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

// draftCalendarNews words what a player hears of an event's dates.
func (b *batch) draftCalendarNews(n notify.Notice) error {
	switch t := n.Tournament; n.Event.Kind {
	case journal.EndIsNear:
		return b.draftEndWarning(n)
	case journal.AppealsOpen:
		return b.informOnce(n, "All results are in", fmt.Sprintf(`All the results of this stage of %s are in. If one of yours is wrong, `+
			`reply "dispute" to a letter about that game by %s. After that the results stand.`, t.Name, text.Date(n.Event.Due, t.Schedule.Timezone)))
	case journal.Invited:
		b.inform(n.To, t, "Entries are open", "You played last time, and entries for "+t.Name+" are now open.", describeDates(t),
			describeClock(t.Clock), `Reply "enter" to play again. If you would rather not, there is nothing to do.`).show(b.eventLink(t))
	}
	return nil
}

var endPolicies = map[tournament.AtEnd]string{
	tournament.AtEndDirector:    "The director decides the games that are unfinished then.",
	tournament.AtEndDraw:        "A game that is unfinished then is drawn.",
	tournament.AtEndBothLose:    "If a game is unfinished then, both players lose it.",
	tournament.AtEndSlowerLoses: "If a game is unfinished then, the player who has used more time loses it.",
	tournament.AtEndAdjudicate:  "A game that is unfinished then is adjudicated.",
}

func (b *batch) draftEndWarning(n notify.Notice) error {
	t := n.Tournament
	open, err := b.club.GamesOf(b.ctx, n.To.Handle, true)
	if err != nil {
		return err
	}
	var lines []string
	for _, g := range open {
		if g.Place.Tournament == t.ID {
			line := fmt.Sprintf("Game %d against %s", g.ID, g.Opponent(n.To.Handle))
			if g.EndDate().After(n.Event.Due) {
				line += ", extended to " + text.Date(g.EndDate(), t.Schedule.Timezone)
			}
			lines = append(lines, line)
		}
	}
	d, err := b.draftOnce(n.Event.Topic, n.To, post.Notice, 0)
	if d != nil {
		title := fmt.Sprintf("Play in %s ends on %s, and you have %s to finish:", t.Name, text.Date(n.Event.Due, t.Schedule.Timezone), text.Count(len(lines), "game"))
		d.about(t, "Play ends soon").show(letter.List{Title: title, Items: lines}).add(endPolicies[t.Schedule.AtEnd]).show(b.eventLink(t))
	}
	return err
}

func (b *batch) alertEntriesOpen(t *tournament.Tournament) error {
	return b.alert("", "Entries are open: "+t.Name,
		letter.Paragraph("The yearly schedule has opened "+t.Name+", with last year's settings, and last year's players are invited."),
		letter.Paragraph(describeDates(t)), letter.Paragraph("To change it, or to do without it:"), letter.Commands{
			"loatour settings -t " + t.ID + " > event.yaml", "loatour settings event.yaml -t " + t.ID, "loatour tournament discard -t " + t.ID,
		})
}
