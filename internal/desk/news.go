package desk

import (
	"strings"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

// followTournament handles a line of the log that is about no game. For one about the club as a
// whole, t is nil.
func (s *sitting) followTournament(e director.Event, t *director.Heading) error {
	switch e.Action {
	case director.ActionEnter, director.ActionEdit, director.ActionMerge, director.ActionUnmerge:
		return s.retell(e.Player, false)
	case director.ActionApprove:
		return s.informPlayer(e, t, "Your entry", "The director has approved your entry for "+t.Name+".", s.whatComesNext(&t.Settings))
	case director.ActionReturn:
		return s.informPlayer(e, t, "Your entry", "You are back in "+t.Name+".")
	case director.ActionWithdraw, director.ActionExpel:
		return s.informPlayer(e, t, "You have left", "You are no longer in "+t.Name+", and forfeit any games that were open.", reasonOf(e))
	case director.ActionBye:
		return s.informPlayer(e, t, "Your bye", e.Player+" "+fullStop(e.Detail))
	case director.ActionUnfinish:
		return s.restartGames(t)
	case director.ActionPause:
		return s.informAll(t, "The clocks are stopped", "The director has stopped all clocks in "+t.Name+".", reasonOf(e),
			"You can still play. We will write when time runs again.")
	case director.ActionResume:
		return s.tellResumed(e, t)
	case director.ActionAnnounce:
		return s.announce(e, t)
	case director.ActionFinish:
		return s.tellFinished(t)
	}
	return nil
}

// reasonOf returns the reason that ends a line of the log, if it has one.
func reasonOf(e director.Event) string {
	if _, reason, given := strings.Cut(e.Detail, ": "); given {
		return "Reason: " + fullStop(reason)
	}
	return ""
}

func (s *sitting) informPlayer(e director.Event, t *director.Heading, subject string, paragraphs ...string) error {
	to, err := s.post.Player(e.Player)
	s.inform(to, &t.Settings, subject, paragraphs...)
	return err
}

// eachEntrant calls fn for those who take part in a tournament and have an address.
func (s *sitting) eachEntrant(tournamentID string, fn func(director.Contact)) error {
	return each(s.post.Entrants(tournamentID))(func(e tournament.Entrant) error {
		if !e.Status.Left() && e.Email != "" {
			fn(director.Contact{Handle: e.Handle, Name: e.Name, Email: e.Email})
		}
		return nil
	})
}

func (s *sitting) informAll(t *director.Heading, subject string, paragraphs ...string) error {
	return s.eachEntrant(t.ID, func(to director.Contact) { s.inform(to, &t.Settings, subject, paragraphs...) })
}

func (s *sitting) announce(e director.Event, t *director.Heading) error {
	body, err := s.post.Announcement(e.ID)
	if err != nil {
		return err
	}
	return s.eachEntrant(t.ID, func(to director.Contact) {
		d := s.newDraft(to, 0).about(&t.Settings, e.Detail)
		d.kind = director.Notice
		d.add("From the director of "+t.Name+":", body)
	})
}

// tellResumed also gives each player who must answer their new deadline.
func (s *sitting) tellResumed(e director.Event, t *director.Heading) error {
	if err := s.informAll(t, "The clocks are running", "The clocks in "+t.Name+" are running again.", reasonOf(e)); err != nil {
		return err
	}
	return each(s.post.OpenGames(t.ID))(func(open director.OpenGame) error {
		if !open.Started {
			return nil
		}
		g, err := s.d.Live(s.ctx, open.ID)
		switch {
		case err != nil:
			return unlessRefused(err)
		case g.ClaimTimer() != nil:
			return s.tell(g.Opponent(g.Pending().Player), g.ID, "The pause is over.")
		case g.MoveTimer() != nil && !g.Held():
			return s.tell(g.ToMove(), g.ID, "The pause is over.")
		}
		return nil
	})
}

func (s *sitting) tellFinished(t *director.Heading) error {
	// An event that was imported, or played without mail, is no news to anybody.
	if wrote, err := s.post.HasLettersOf(t.ID); !wrote || t.Running() {
		return err
	}
	table, err := s.table(t.ID)
	if unlessRefused(err) != nil {
		return err
	}
	return s.informAll(t, "Final standings", t.Name+" is finished. Thank you for playing.", table)
}
