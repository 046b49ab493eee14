package desk

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/tournament"
)

func (v *visit) enter(c *command) (*deed, error) {
	name, err := intake.Name(cmp.Or(c.name, v.Contact.Name, withoutTokens(v.message.From.Name)))
	if err != nil || name == "" {
		return nil, problem.New(`we need a name to enter you under. Write "enter" and then your name, on one line`)
	}
	c.name = name
	open, err := v.takingEntries()
	if err != nil {
		return nil, err
	}
	t, err := v.chooseTournament(c, open)
	switch {
	case err != nil:
		return nil, err
	case t == nil:
		return nil, problem.New("entries are closed")
	}
	returning, err := v.checkEntry(t)
	asks := fmt.Sprintf("enter %s as %s", t.Name, cmp.Or(v.Contact.Name, name))
	if closing := t.Schedule.EntriesClose; !closing.IsZero() {
		asks += ". Entries must be confirmed by " + director.Date(closing, &t.Settings)
	}
	return &deed{asks, func() error {
		if !returning {
			return v.enrol(t, name)
		}
		_, err := v.as().Return(v.ctx, t.ID, v.Handle, director.Placement{})
		if err == nil {
			v.acknowledge(0)
		}
		return err
	}}, err
}

// takingEntries returns the tournaments that were open when the message came: until their closing
// date or, without one, until they are paired.
func (v *visit) takingEntries() (open []director.Heading, err error) {
	for _, t := range v.tournaments {
		closed := !t.Running() || v.at.After(t.Schedule.EntriesClose)
		if t.Running() && t.Schedule.EntriesClose.IsZero() {
			if closed, err = v.post.IsPaired(t.ID); err != nil {
				return nil, err
			}
		}
		if !closed {
			open = append(open, t)
		}
	}
	return open, nil
}

// checkEntry says why the sender cannot enter, or else whether they have been in before.
func (v *visit) checkEntry(t *director.Heading) (returning bool, err error) {
	entrants, err := v.post.Entrants(t.ID)
	if err != nil {
		return false, err
	}
	paired, err := v.post.IsPaired(t.ID)
	if err != nil {
		return false, err
	}
	if i := slices.IndexFunc(entrants, func(e tournament.Entrant) bool { return e.Handle == v.Handle }); i >= 0 {
		switch status := entrants[i].Status; {
		case status == tournament.Active:
			return false, problem.New("you have entered %s already", t.Name)
		case status == tournament.Pending:
			return false, problem.New("your entry for %s is waiting for the director's approval", t.Name)
		case status == tournament.Expelled || t.Entries.Approval || paired:
			return false, problem.New("you have left %s, and only the director can bring you back", t.Name)
		}
		returning = true
	}
	field := len(slices.DeleteFunc(entrants, func(e tournament.Entrant) bool { return e.Status.Left() }))
	if t.Entries.Max > 0 && field >= t.Entries.Max {
		return false, problem.New("%s is full, with %s", t.Name, text.Count(field, "entrant"))
	}
	return returning, nil
}

func (v *visit) enrol(t *director.Heading, name string) error {
	e := tournament.Entrant{Name: name, Email: v.Email}
	if t.Entries.Approval {
		e.Status = tournament.Pending
	}
	a, err := v.as().EnterByMail(v.ctx, t.ID, e)
	if err != nil {
		return err
	}
	v.Contact = director.Contact{Handle: a.Handle, Name: a.Name, Email: a.Email, Alias: a.Alias}
	d := v.acknowledge(0).about(&t.Settings, "Your entry")
	d.to = v.Contact
	if !t.Entries.Approval {
		d.add(fmt.Sprintf("You are entered in %s as %s, with the handle %s.", t.Name, a.Name, a.Handle), v.whatComesNext(&t.Settings))
		return nil
	}
	d.add(fmt.Sprintf("Your entry for %s as %s now needs the director's approval. We will write when it is given.", t.Name, a.Name))
	return v.alert("", "An entry needs your approval: "+t.Name, fmt.Sprintf("%s <%s> asks to enter %s.", a.Name, a.Email, t.Name),
		fmt.Sprintf("  loatour entrant approve %[1]s -t %[2]s\n  loatour entrant withdraw %[1]s -t %[2]s", a.Handle, t.ID))
}

func (s *sitting) whatComesNext(t *tournament.Settings) string {
	const wait = `We will write when you have a game. Write "help" for the players' guide.`
	if start := startOf(t.Schedule); start.After(s.now) {
		return "Play starts on " + director.Date(start, t) + ". " + wait
	}
	return wait
}

func (v *visit) withdraw(c *command) (*deed, error) {
	t, err := v.ownTournament(c)
	if err != nil {
		return nil, err
	}
	return &deed{"withdraw from " + t.Name + ", losing any open games", func() error {
		_, err := v.as().Withdraw(v.ctx, t.ID, v.Handle, "asked for by mail")
		if err == nil {
			v.acknowledge(0) // the log supplies the words
		}
		return err
	}}, nil
}

func (v *visit) vacation(c *command) (*deed, error) {
	if c.garbled {
		return nil, problem.New(`say how many whole days of vacation you want, as in "vacation 7"`)
	}
	t, err := v.ownTournament(c)
	if err != nil {
		return nil, err
	}
	if _, err := v.as().PlanVacation(v.ctx, t.ID, v.Handle, c.days); err != nil {
		return nil, err
	}
	asks := fmt.Sprintf("take %s of vacation from %s", text.Count(c.days, "day"), t.Name)
	if c.days == 0 {
		asks = "end your vacation from " + t.Name
	}
	return &deed{asks, func() error {
		leave, err := v.as().Vacation(v.ctx, t.ID, v.Handle, c.days)
		if err != nil {
			return err
		}
		news := fmt.Sprintf("Your clocks in %s are stopped until %s.", t.Name, director.Date(leave.Until, &t.Settings))
		if c.days == 0 {
			news = fmt.Sprintf("Your clocks in %s are running again.", t.Name)
		}
		answer := v.acknowledge(0, news+" You have "+text.Count(leave.Left, "day")+" of vacation left.")
		return v.tellNewDeadlines(answer.about(&t.Settings, "Your vacation"))
	}}, nil
}

// tellNewDeadlines adds the deadlines that the sender's vacation has moved to their answer, and
// tells the opponents who are waiting for them.
func (v *visit) tellNewDeadlines(answer *draft) error {
	return each(v.post.GamesOf(v.Handle, true))(func(id int) error {
		g, err := v.d.Live(v.ctx, id)
		if err != nil || g.Tournament != answer.tournament || g.Paused(v.now) {
			return unlessRefused(err)
		}
		switch t := g.ClaimTimer(); {
		case t != nil && awaits(g, v.Handle):
			answer.add(fmt.Sprintf("In game %d, your answer is due by %s.", id, director.Date(t.Deadline(v.now), &g.Settings)))
		case g.MoveTimer() != nil && g.ToMove() == v.Handle && !g.Held():
			answer.add(fmt.Sprintf("In game %d, your move is due by %s.", id, v.deadline(g)))
		default:
			return nil
		}
		return v.tell(g.Opponent(v.Handle), id, v.Handle+"'s vacation has moved the deadline.")
	})
}
