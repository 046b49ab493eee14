package director

import (
	"cmp"
	"context"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/play"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// AddPlayer makes somebody a member of the club, in no tournament, and lists them among those who
// want games. It refuses a handle or an address that a member has, and a name that could be theirs.
func (d *Director) AddPlayer(ctx context.Context, e tournament.Entrant) (added roster.Player, err error) {
	err = d.write(ctx, func(w *work) error {
		known, err := w.register()
		if err != nil {
			return err
		}
		member := cmp.Or(known.withHandle(e.Handle), known.withEmail(e.Email))
		if namesakes := known.namesakes(e.Name); e.Handle == "" && e.Email == "" && len(namesakes) > 0 {
			member = namesakes[0]
		}
		if member != nil {
			return problem.New("%s is a member already, as %s", member.Name, member.Handle).
				WithRemedy(remedy.Remedy{Do: remedy.EditPlayer, Player: member.Handle})
		}
		added = *known.add(e)
		added.Challenges = roster.Listed
		if err := w.SavePlayer(added); err != nil {
			return err
		}
		w.nameNewcomer(added.Handle)
		return w.log(journal.Event{Kind: journal.Join, Player: added.Handle}, "joined as %s", added.Name)
	})
	return added, err
}

// EditPlayer changes a member, whether they are in a tournament or not, and says what changed.
func (d *Director) EditPlayer(ctx context.Context, handle string, edit Edit) (summary string, err error) {
	err = d.write(ctx, func(w *work) error {
		p, err := club.FindPlayer(w.Tx, handle)
		if err != nil {
			return err
		}
		changes, err := w.editPlayer(p.Handle, edit)
		p.Handle = edit.handleOf(p.Handle)
		summary = p.Handle + ": " + cmp.Or(strings.Join(changes, ", "), "nothing changed")
		if err != nil || len(changes) == 0 {
			return err
		}
		return w.log(journal.Event{Kind: journal.Edit, Player: p.Handle}, "%s", strings.Join(changes, ", "))
	})
	return summary, err
}

// StartFriendly sets up a friendly game between two members. A live one waits for the web door or
// its first move, so that it is not called off before its players can come.
func (d *Director) StartFriendly(ctx context.Context, black, white string, terms play.Terms) (g *play.Game, err error) {
	terms.Rules = terms.Rules.Normalized()
	if err := terms.CheckFriendly(); err != nil {
		return nil, err
	}
	err = d.write(ctx, func(w *work) error {
		id, err := w.addFriendly(black, white, terms)
		if err != nil {
			return err
		}
		g, err = w.amend(id, func(g *play.Game, a play.Act) error {
			if !terms.Live() {
				g.Begin(a.At)
			}
			return nil
		})
		return err
	})
	return g, err
}

func (w *work) addFriendly(black, white string, terms play.Terms) (id int, err error) {
	var players [2]roster.Player
	for i, handle := range []string{black, white} {
		if players[i], err = club.FindPlayer(w.Tx, handle); err != nil {
			return 0, err
		}
	}
	if black, white = players[0].Handle, players[1].Handle; black == white {
		return 0, problem.New("both names are %s", black)
	}
	if id, err = w.AddFriendly(black, white, terms, w.at); err != nil {
		return 0, err
	}
	return id, w.log(journal.Event{Kind: journal.Pair, Game: id}, "%s: %s", roster.Colours(black, white), terms)
}
