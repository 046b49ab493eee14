package desk

import (
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/letter"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/post"
	"github.com/loatour/loatour/tournament"
)

// results is what the letters about the end of a stage have in common. It is worked out once for
// all of them.
type results struct {
	*tournament.Tournament
	rankings []ranking    // of every stage; none if they cannot be made, which the director's status says
	report   letter.Block // nil until a letter needs it
}

func (b *batch) resultsOf(tournamentID string) (*results, error) {
	if r := b.results[tournamentID]; r != nil {
		return r, nil
	}
	t, err := b.club.Tournament(b.ctx, tournamentID)
	if err != nil {
		return nil, err
	}
	r := &results{Tournament: t}
	if r.rankings, err = rank(t.Sections); err != nil && !problem.Is(err) {
		return nil, err
	}
	b.results[tournamentID] = r
	return r, nil
}

// latest returns the last section that a player had a place in, up to a stage.
func (r *results) latest(handle string, stage int) (ranking, bool) {
	for _, s := range slices.Backward(r.rankings) {
		if s.Stage <= stage && s.rowOf(handle) >= 0 {
			return s, true
		}
	}
	return ranking{}, false
}

// draftStageNews tells a player whether they go through to the stage that has opened, and how they
// did in the one before.
func (b *batch) draftStageNews(n notify.Notice) error {
	const longest = 30 // rows; a longer table is left to the event's page
	d, err := b.draftOnce(n.Event.Topic, n.To, post.Notice, 0)
	if d == nil {
		return err
	}
	r, err := b.resultsOf(n.Tournament.ID)
	if err != nil {
		return err
	}
	if n.Event.Kind == journal.Qualified {
		d.about(r.Tournament, "You have qualified").show(r.qualification(n.To.Handle))
	} else {
		d.about(r.Tournament, "Your stage is over").
			add("The next stage of " + r.Name + " is paired, and you are not among those who go through. Thank you for playing.")
	}
	if before, played := r.latest(n.To.Handle, r.Stage()-1); played {
		d.add("You finished " + before.placing(n.To.Handle) + ".")
		if len(before.rows) <= longest {
			d.show(before.table(n.To.Handle))
		}
	}
	d.show(b.eventLink(r.Tournament))
	return nil
}

func (r *results) qualification(handle string) letter.Letter {
	news := letter.Letter{letter.Headline("Congratulations: you have qualified for the next stage of " + r.Name + ".")}
	if next, seated := r.latest(handle, r.Stage()); seated {
		news = append(news, letter.Paragraph("You play in "+describeField(next.Section)+". We write about each game when it starts."))
	}
	return news
}

// describeField names a section and its players, as in "Final (Alder and Birch)".
func describeField(s *tournament.Section) string {
	const mostNamed = 12
	if len(s.Players) > mostNamed {
		return s.Name + ", which has " + text.Count(len(s.Players), "player")
	}
	var names []string
	for _, p := range s.Players {
		names = append(names, p.Name)
	}
	return fmt.Sprintf("%s (%s)", s.Name, text.List(names, "and"))
}

func (b *batch) alertStageOpened(n notify.Notice) error {
	r, err := b.resultsOf(n.Tournament.ID)
	if err != nil {
		return err
	}
	sections := letter.List{Title: fmt.Sprintf("Stage %d of %s has opened, and the players are being told who has qualified:", r.Stage(), r.Name)}
	for _, s := range r.Current() {
		sections.Items = append(sections.Items, describeField(&s))
	}
	return b.alert(n.Event.Topic, "A new stage has opened: "+r.Name, sections,
		letter.Paragraph("This shows how it stands:"), letter.Commands{"loatour status -t " + r.ID}, b.eventLink(r.Tournament))
}
