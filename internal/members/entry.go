// Package members holds what people do for themselves in the club, outside any game: they join,
// enter a tournament, withdraw and take vacations. Each use case is one transaction.
package members

import (
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// TakingEntries returns the tournaments that can be entered: from any opening date until their
// closing date or, without one, until they are paired.
func TakingEntries(ctx context.Context, c *club.Club) ([]tournament.Tournament, error) {
	return club.Query(ctx, c, func(tx *store.Tx) (open []tournament.Tournament, err error) {
		headings, err := tx.Headings()
		if err != nil {
			return nil, err
		}
		for _, t := range headings {
			stage, err := tx.Stage(t.ID)
			if err != nil {
				return nil, err
			}
			closing := t.Schedule.EntriesClose
			if t.Running() && !c.Now().Before(t.Schedule.EntriesOpen) && (closing.IsZero() && stage == 0 || !c.Now().After(closing)) {
				open = append(open, t)
			}
		}
		return open, nil
	})
}

// Enter puts somebody in a tournament at their own wish, or back in one that they had left. Their
// door has proved their handle or, for a newcomer, their address. It returns them as a member.
func Enter(ctx context.Context, c *club.Club, tournamentID string, who roster.Player) (member roster.Player, err error) {
	err = c.Atomically(ctx, func(c *club.Club) error {
		t, returning, err := checkEntry(ctx, c, tournamentID, who.Handle)
		if err != nil {
			return err
		}
		d := director.New(c).ActingFor(journal.Player(who.Handle))
		if member = who; returning {
			_, err := d.Return(ctx, t.ID, who.Handle, director.Placement{})
			return err
		}
		e := tournament.Entrant{Handle: who.Handle, Name: who.Name, Email: who.Email}
		if t.Entries.Approval {
			e.Status = tournament.Pending
		}
		admitted, err := d.EnterProven(ctx, t.ID, e)
		if err == nil {
			member, err = c.Player(ctx, admitted.Handle)
		}
		return err
	})
	return member, err
}

// checkEntry says why somebody cannot enter, or else whether they have been in before.
func checkEntry(ctx context.Context, c *club.Club, tournamentID, handle string) (t *tournament.Tournament, returning bool, err error) {
	open, err := TakingEntries(ctx, c)
	if err != nil {
		return nil, false, err
	}
	if !slices.ContainsFunc(open, func(t tournament.Tournament) bool { return t.ID == tournamentID }) {
		return nil, false, problem.New("entries are closed")
	}
	if t, _, err = c.Sections(ctx, tournamentID); err != nil {
		return nil, false, err
	}
	field := 0
	for _, e := range t.Entrants {
		if !e.Status.Left() {
			field++
		}
		if e.Handle == handle {
			returning, err = true, checkReturn(t, e.Status)
		}
	}
	if err == nil && t.Entries.Max > 0 && field >= t.Entries.Max {
		err = problem.New("%s is full, with %s", t.Name, text.Count(field, "entrant"))
	}
	return t, returning, err
}

func checkReturn(t *tournament.Tournament, status tournament.Status) error {
	switch {
	case status == tournament.Active:
		return problem.New("you have entered %s already", t.Name)
	case status == tournament.Pending:
		return problem.New("your entry for %s is waiting for the director's approval", t.Name)
	case status == tournament.Expelled || t.Entries.Approval || t.Stage() > 0:
		return problem.New("you have left %s, and only the director can bring you back", t.Name)
	}
	return nil
}

// Withdraw takes a player out of a tournament at their own wish, and forfeits their open games.
func Withdraw(ctx context.Context, c *club.Club, tournamentID, handle, reason string) error {
	_, err := director.New(c).ActingFor(journal.Player(handle)).Withdraw(ctx, tournamentID, handle, reason)
	return err
}

// TournamentsOf returns the running tournaments that a player takes part in.
func TournamentsOf(ctx context.Context, c *club.Club, handle string) ([]tournament.Tournament, error) {
	entries, err := c.Entries(ctx, handle)
	if err != nil {
		return nil, err
	}
	headings, err := c.Headings(ctx)
	return slices.DeleteFunc(headings, func(t tournament.Tournament) bool {
		status, entered := entries[t.ID]
		return !t.Running() || !entered || status.Left()
	}), err
}
