package director

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/slip"
	"github.com/loatour/loatour/pairing"
	"github.com/loatour/loatour/tournament"
)

// Swap has two players change places before they have played. Opponents change colours, and one
// who takes the place of the player with the bye gets the bye. The tables keep their numbers, but
// the games are new ones, since players may have been sent the old.
func (d *Director) Swap(ctx context.Context, tournamentID string, names [2]string) (seating Seating, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		players, err := w.twoEntrants(t, names)
		if err != nil {
			return err
		}
		if seating.Section = seatOf(t, players[0]); seating.Section == nil || seating.Section != seatOf(t, players[1]) {
			return problem.New("%s and %s are not paired in one section", players[0], players[1])
		}
		tables, err := tablesToSwap(seating.Section, players)
		if err != nil {
			return err
		}
		other := func(handle string) string {
			if i := slices.Index(players[:], handle); i >= 0 {
				return players[1-i]
			}
			return handle
		}
		for _, table := range tables {
			if err := w.reseat(t, &seating, table, other); err != nil {
				return err
			}
		}
		if bye := pairingByeIn(seating.Section, tables[0].Round); other(bye) != bye {
			return w.passBye(t, &seating, bye, other(bye))
		}
		return nil
	})
	return seating, err
}

// tablesToSwap returns the one or two tables at which two players sit.
func tablesToSwap(s *tournament.Section, players [2]string) (tables []slip.Table, err error) {
	if s.Format.System != tournament.Swiss {
		return nextMeeting(s, players)
	}
	for _, handle := range players {
		player, _ := s.Player(handle)
		switch table, playing := tableOf(s, s.Paired, handle); {
		case player.Status != tournament.Active:
			return nil, problem.New("%s is %s, and cannot be paired", handle, player.Status)
		case !playing && pairingByeIn(s, s.Paired) != handle:
			return nil, problem.New("%s is not paired in round %d", handle, s.Paired).WithRemedy(remedy.Remedy{Do: remedy.NameOpponent, Player: handle})
		case playing && (len(tables) == 0 || tables[0].Number != table.Number):
			tables = append(tables, table)
		}
	}
	return tables, nil
}

// nextMeeting is for a round robin, where everybody meets everybody and only colours can change.
func nextMeeting(s *tournament.Section, players [2]string) ([]slip.Table, error) {
	for _, g := range s.Open() {
		if slices.Contains(players[:], g.Black) && slices.Contains(players[:], g.White) && g.Round > 0 {
			table, _ := tableOf(s, g.Round, g.Black)
			return []slip.Table{table}, nil
		}
	}
	return nil, problem.New("%s and %s have no game left to play", players[0], players[1])
}

// reseat replaces a table's games by those of the players who take their places.
func (w *work) reseat(t *tournament.Tournament, seating *Seating, table slip.Table, inPlaceOf func(string) string) error {
	section, err := w.Section(t.ID, seating.Section)
	if err != nil {
		return err
	}
	for _, g := range table.Games {
		if len(g.Moves) > 0 || g.Outcome.Decided() {
			return problem.New("table %d has moves or a result already:\n%s", table.Number, listGames([]tournament.Game{*g})).
				WithRemedy(remedy.Remedy{Do: remedy.UndoPlay})
		}
		if err := errors.Join(section.DeleteGame(g.ID), w.logCancelled(t, g)); err != nil {
			return err
		}
	}
	first := table.Games[0]
	return w.setTable(t, seating, table.Round, first.Board, pairing.Pair{Black: inPlaceOf(first.Black), White: inPlaceOf(first.White)})
}

func (w *work) logCancelled(t *tournament.Tournament, g *tournament.Game) error {
	return w.log(journal.Event{Kind: journal.Unpair, Tournament: t.ID, Game: g.ID}, "%s is cancelled", roster.Colours(g.Black, g.White))
}

func (w *work) passBye(t *tournament.Tournament, seating *Seating, from, to string) error {
	s := seating.Section
	round := pairing.Round{Number: s.Paired, Bye: to}
	seating.Warnings = append(seating.Warnings, pairing.Objections(s, round)...)
	section, err := w.Section(t.ID, s)
	if err != nil {
		return err
	}
	return errors.Join(
		w.DeleteBye(t.ID, s.Stage, tournament.Bye{Round: s.Paired, Player: from}),
		w.SaveBye(t.ID, s.Stage, tournament.Bye{Round: s.Paired, Player: to, Kind: tournament.PairingBye}, false),
		reexplain(section, round),
		w.logSeating(t, seating, fmt.Sprintf("Round %d: bye for %s", s.Paired, to)))
}
