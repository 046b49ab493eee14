package desk

import (
	"fmt"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/members"
	"github.com/loatour/loatour/internal/notify"
)

func (in *incoming) vacation(c *command) (*change, error) {
	if c.garbled {
		return nil, problem.New(`say how many whole days of vacation you want, as in "vacation 7"`)
	}
	t, err := in.ownTournament(c)
	if err != nil {
		return nil, err
	}
	asks := fmt.Sprintf("take %s of vacation from %s", text.Count(c.days, "day"), t.Name)
	if c.days == 0 {
		asks = "end your vacation from " + t.Name
	}
	return &change{asks: asks, do: func(club *club.Club) error { return members.Vacation(in.ctx, club, t.ID, in.Handle, c.days) }}, nil
}

// draftVacation tells a player how their vacation stands, and the deadlines that it has moved.
func (b *batch) draftVacation(n notify.Notice) error {
	t := n.Tournament
	leave, err := members.LeaveOf(b.ctx, b.club.At(n.Event.At), t.ID, n.To.Handle)
	if err != nil {
		return err
	}
	news := fmt.Sprintf("Your clocks in %s are running again.", t.Name)
	if leave.Until.Sub(n.Event.At) > time.Second { // the log keeps whole seconds
		news = fmt.Sprintf("Your clocks in %s are stopped until %s.", t.Name, text.Date(leave.Until, t.Schedule.Timezone))
	}
	paragraphs := []string{news + " You have " + text.Count(leave.Left, "day") + " of vacation left."}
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
	b.inform(n.To, t, "Your vacation", paragraphs...)
	return err
}
