package desk

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	byID, stirred, paired := map[string]*director.Heading{}, map[string]bool{}, map[string]bool{}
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
			stirred[t.ID], paired[t.ID] = true, paired[t.ID] || e.Action == director.ActionPair
		}
	}
	return each(slices.Sorted(maps.Keys(stirred)), nil)(func(id string) error {
		if _, err := s.startGames(&byID[id].Settings); err != nil || !paired[id] {
			return err
		}
		return s.tellIdle(id)
	})
}

// reopenings are the actions that can take away a game's result.
var reopenings = []string{director.ActionReopen, director.ActionTakeback, director.ActionResolve, director.ActionReplace}

// followGame reports whether a game may now start: this one, or another in its place.
func (s *sitting) followGame(e director.Event, t *director.Heading) (mayStart bool, err error) {
	if e.Action == director.ActionUnpair {
		return false, s.tellCancelled(e.Game, t)
	}
	g, err := s.d.Live(s.ctx, e.Game)
	if _, gone := refusal(err); gone {
		return false, nil
	}
	if err == nil && !g.Outcome.Decided() && !t.Running() && isScheduled(t.Schedule) && slices.Contains(reopenings, e.Action) {
		err = s.unfinish(t)
	}
	if err == nil && g.Started() {
		g, err = s.d.KeepTurn(s.ctx, g.ID)
	}
	if err != nil {
		return false, err
	}
	news, mayStart := gameNews(e, g), !g.Open() || !g.Started()
	if news == "" {
		return mayStart, nil
	}
	return mayStart, each([]string{g.Black, g.White}, nil)(func(handle string) error {
		entries, err := s.post.Entries(handle)
		if _, ruling := tournament.Decide(g.OnBoard, g.Rulings); err != nil ||
			ruling != nil && ruling.Authority == tournament.ByWithdrawal && entries[g.Tournament].Left() {
			return err // the letter about their withdrawal covers all their games
		}
		return s.tell(handle, g.ID, news)
	})
}

// unfinish takes up again a tournament that the calendar had closed, as a game of it is open once more.
func (s *sitting) unfinish(t *director.Heading) error {
	t.Finished = time.Time{}
	_, err := s.d.Unfinish(s.ctx, t.ID)
	return err
}

// restartGames puts a player on move in each game that was reopened while its tournament was closed.
func (s *sitting) restartGames(t *director.Heading) error {
	return each(s.post.OpenGames(t.ID))(func(open director.OpenGame) error {
		g, err := s.d.Live(s.ctx, open.ID)
		if err != nil || !g.Open() || !g.Started() || g.Turn() != nil {
			return unlessRefused(err)
		}
		return s.startGame(g.ID)
	})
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
		drafted := s.byKey[draftKey{address: strings.ToLower(to.Email), game: id}] != nil
		if drafted || knows(g, to, retry) || to.Email == "" && g.Turn() != nil {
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
