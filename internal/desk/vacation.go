package desk

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notify"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/tournament"
)

func (in *incoming) vacation(c *command) (*change, error) {
	if c.garbled {
		return nil, problem.New(`say how many whole days of vacation you want, as in "vacation 7", or from when to when, ` +
			`with the months in words, as in "vacation 10 October to 17 October"`)
	}
	t, err := in.ownTournament(c)
	if err != nil {
		return nil, err
	}
	if c.details != "" {
		return in.vacationByDates(c, t)
	}
	asks := fmt.Sprintf("take %s of vacation from %s", text.Count(c.days, "day"), t.Name)
	if c.days == 0 {
		asks = "end your vacation from " + t.Name
	}
	return &change{asks: asks, do: func(club *club.Club) error { return members.Vacation(in.ctx, club, t.ID, in.Handle, c.days) }}, nil
}

// vacationByDates covers the whole of its first and last days, in the tournament's time zone.
func (in *incoming) vacationByDates(c *command, t *tournament.Tournament) (*change, error) {
	dates, from, exists := findDates(c.details), in.at.In(t.Schedule.Location()), true
	if len(dates) == 2 {
		from, exists = dates[0].start(from.AddDate(0, -2, 0)) // a day that has just passed is not next year's
	}
	last, lastExists := dates[len(dates)-1].start(from)
	if !exists || !lastExists {
		return nil, problem.New("%q has a day that the calendar lacks", c.details)
	}
	until := last.AddDate(0, 0, 1)
	return &change{
		asks: fmt.Sprintf("take a vacation from %s, from %s to %s", t.Name, from.Format("Monday 2 January"), last.Format("Monday 2 January 2006")),
		do: func(club *club.Club) error {
			return members.VacationBetween(in.ctx, club, t.ID, in.Handle, from, until)
		},
	}, nil
}

// draftVacation tells a player how their vacation stands, and the deadlines that it has moved.
func (b *batch) draftVacation(n notify.Notice) error {
	t := n.Tournament
	leave, err := members.LeaveOf(b.ctx, b.club.At(n.Event.At), t.ID, n.To.Handle)
	if err != nil {
		return err
	}
	zone, news := t.Schedule.Timezone, ""
	if leave.Until.Sub(n.Event.At) > time.Second { // the log keeps whole seconds
		news = fmt.Sprintf("Your clocks in %s are stopped until %s. ", t.Name, text.Date(leave.Until, zone))
	}
	for _, planned := range leave.Planned {
		news += fmt.Sprintf("Your clocks in %s will be stopped from %s until %s. ", t.Name, text.Date(planned.From, zone), text.Date(planned.Until, zone))
	}
	news = cmp.Or(news, fmt.Sprintf("Your clocks in %s are running again. ", t.Name))
	paragraphs := []string{news + "You have " + text.Count(leave.Left, "day") + " of vacation left."}
	open, err := b.club.GamesOf(b.ctx, n.To.Handle, true)
	for _, g := range open {
		switch {
		case g.Place.Tournament != t.ID || g.Paused(b.now) || g.OnTheClock() != n.To.Handle:
		case g.Pending() != nil:
			paragraphs = append(paragraphs, fmt.Sprintf("In game %d, your answer is due by %s.", g.ID, date(g, g.ClaimTimer().Deadline(b.now))))
		default:
			paragraphs = append(paragraphs, fmt.Sprintf("In game %d, your move is due by %s.", g.ID, b.deadline(g)))
		}
	}
	if slices.ContainsFunc(open, (*play.Game).Friendly) {
		paragraphs = append(paragraphs, "A vacation does not stop the clocks of your friendly games. The director can extend those.")
	}
	b.inform(n.To, t, "Your vacation", paragraphs...)
	return err
}
