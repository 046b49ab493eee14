package desk

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/tournament"
)

// follow tells the players of what the log has gained, keeps their games' turns in line with it,
// and starts any games that it makes room for.
func (s *sitting) follow() error {
	news, err := s.post.TakeNews()
	if err != nil || len(news) == 0 {
		return err
	}
	headings, err := s.d.Tournaments(s.ctx)
	if err != nil {
		return err
	}
	byID, stirred := map[string]*director.Heading{}, map[string]bool{}
	for i, t := range headings {
		byID[t.ID] = &headings[i]
	}
	for _, e := range news {
		t, mayStart := byID[e.Tournament], true
		if e.Game != 0 {
			mayStart, err = s.followGame(e, t)
		} else {
			err = s.followTournament(e, t)
		}
		if err != nil {
			return err
		}
		if t != nil && t.Running() && mayStart {
			stirred[t.ID] = true
		}
	}
	return each(slices.Sorted(maps.Keys(stirred)), nil)(func(id string) error {
		_, err := s.startGames(&byID[id].Settings)
		return err
	})
}

// followGame reports whether the game is over, which may let another start.
func (s *sitting) followGame(e director.Event, t *director.Heading) (over bool, err error) {
	if e.Action == director.ActionUnpair {
		return false, s.tellCancelled(e.Game, t)
	}
	g, err := s.d.Live(s.ctx, e.Game)
	if _, gone := refusal(err); gone {
		return false, nil
	}
	if err == nil && g.Started() {
		g, err = s.d.KeepTurn(s.ctx, g.ID)
	}
	if err != nil {
		return false, err
	}
	news := gameNews(e, g)
	if news == "" {
		return !g.Open(), nil
	}
	return !g.Open(), each([]string{g.Black, g.White}, nil)(func(handle string) error {
		entries, err := s.post.Entries(handle)
		if _, ruling := tournament.Decide(g.OnBoard, g.Rulings); err != nil ||
			ruling != nil && ruling.Authority == tournament.ByWithdrawal && entries[g.Tournament].Left() {
			return err // the letter about their withdrawal covers all their games
		}
		return s.tell(handle, g.ID, news)
	})
}

// gameNews words a line of the log for a game's players. It is empty for what a player did by
// mail, which was told at the time.
func gameNews(e director.Event, g *director.LiveGame) string {
	switch e.Action {
	case director.ActionResult:
		return rulingNews(e, g)
	case director.ActionSubmit, director.ActionReplace:
		if strings.HasPrefix(e.Detail, "record of") {
			return "The director filed a " + fullStop(e.Detail)
		}
		return fullStop(e.Detail)
	case director.ActionResolve:
		return "The game is resolved: " + fullStop(e.Detail)
	case director.ActionReopen:
		return "The director " + fullStop(e.Detail)
	case director.ActionTakeback:
		return "The director took the game " + fullStop(e.Detail)
	case director.ActionExtend:
		if g.Started() || g.Pending() != nil {
			return "The time for this game is " + fullStop(e.Detail)
		}
	}
	return ""
}

func rulingNews(e director.Event, g *director.LiveGame) string {
	for _, r := range slices.Backward(g.Rulings) {
		switch {
		case !strings.HasSuffix(e.Detail, ": "+r.Note):
		case r.Authority == tournament.ByDirector:
			return "The director has ruled: " + fullStop(e.Detail)
		case r.Authority == tournament.ByPlayers:
			return ""
		default:
			return "This game is over, because " + fullStop(r.Note)
		}
	}
	return ""
}

// tellCancelled writes to those who were told of a game that is gone.
func (s *sitting) tellCancelled(game int, t *director.Heading) error {
	told := map[string]bool{"": true}
	return each(s.post.LettersAbout(game))(func(l director.Letter) error {
		if told[l.Player] || l.Kind != director.Notice {
			return nil
		}
		told[l.Player] = true
		to, err := s.post.Player(l.Player)
		s.inform(to, &t.Settings, "Pairings are cancelled", fmt.Sprintf("The director has taken back the pairings, so game %d is cancelled.", game))
		return err
	})
}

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
		return s.informPlayer(e, t, "You have left", fmt.Sprintf("You are no longer in %s: %s %s", t.Name, e.Player, leavingNews(e)))
	case director.ActionBye:
		return s.informPlayer(e, t, "Your bye", e.Player+" "+fullStop(e.Detail))
	case director.ActionPair:
		return s.tellByes(t.ID)
	case director.ActionPause:
		return s.informAll(t, "The clocks are stopped", "The director has paused "+t.Name+", and "+fullStop(e.Detail), "You can still play. We will write when time runs again.")
	case director.ActionResume:
		return s.tellResumed(e, t)
	case director.ActionAnnounce:
		return s.announce(e, t)
	case director.ActionFinish:
		return s.tellFinished(t)
	}
	return nil
}

func leavingNews(e director.Event) string {
	if strings.HasPrefix(e.Detail, "is ") {
		return fullStop(e.Detail)
	}
	return "is " + fullStop(e.Detail)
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
	if err := s.informAll(t, "The clocks are running", "The director has resumed "+t.Name+", and "+fullStop(e.Detail)); err != nil {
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
		case g.MoveTimer() != nil && g.Pending() == nil:
			return s.tell(g.ToMove(), g.ID, "The pause is over.")
		}
		return nil
	})
}

// unlessRefused drops the refusal of one game, so that a damaged one holds up no other.
func unlessRefused(err error) error {
	if _, refused := refusal(err); refused {
		return nil
	}
	return err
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

// tellByes writes to those left without an opponent in a Swiss's latest round.
func (s *sitting) tellByes(tournamentID string) error {
	t, err := s.d.Tournament(s.ctx, tournamentID)
	if err != nil || !t.Running() {
		return err
	}
	for _, section := range t.Current() {
		for _, bye := range section.Byes {
			if bye.Round != section.Paired || bye.Kind != tournament.PairingBye {
				continue
			}
			to, err := s.post.Player(bye.Player)
			if err != nil {
				return err
			}
			topic := fmt.Sprintf("bye %s %d %d", t.ID, section.Stage, bye.Round)
			if slices.ContainsFunc(s.drafts, func(d *draft) bool { return d.topic == topic && d.to == to }) {
				continue
			}
			d, err := s.draftOnce(topic, to, director.Notice, 0)
			if err != nil {
				return err
			}
			if d != nil {
				d.about(&t.Settings, "Your bye").add(fmt.Sprintf("You have the bye in round %d of %s, and score %s for it.", bye.Round, t.Name, section.Format.Points.Bye))
			}
		}
	}
	return nil
}

// retell writes to a player about each started game of theirs of which they lack the latest news:
// they have a new address, or took over the game. With retry, letters that failed go again.
func (s *sitting) retell(handle string, retry bool) error {
	to, err := s.post.Player(handle)
	if err != nil {
		return err
	}
	return each(s.post.GamesOf(to.Handle, true))(func(id int) error {
		g, err := s.d.Live(s.ctx, id)
		if err != nil || !g.Started() && g.Pending() == nil {
			return unlessRefused(err)
		}
		if s.byKey[draftKey{address: strings.ToLower(to.Email), game: id}] != nil || knows(g, to, retry) {
			return nil
		}
		if slices.ContainsFunc(g.Letters, func(l director.Letter) bool { return l.Player == to.Handle && l.Kind == director.Notice }) {
			return s.tell(to.Handle, id, "Our last letter about this game may not have reached you.")
		}
		return s.startGame(id)
	})
}

// knows reports whether a player has been written to about a game as it stands.
func knows(g *director.LiveGame, p director.Contact, unlessFailed bool) bool {
	for _, l := range slices.Backward(g.Letters) {
		if l.Player == p.Handle && l.Kind != director.Unproven {
			return strings.EqualFold(l.Address, p.Email) && l.Version == g.Version && (!unlessFailed || l.Failed.IsZero())
		}
	}
	return false
}
