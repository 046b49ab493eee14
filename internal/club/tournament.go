package club

import (
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// CodeNoTournament marks the failure to find the tournament that is meant.
const CodeNoTournament = "no-tournament"

// Headings lists the club's tournaments without their entrants and sections, oldest first.
func (c *Club) Headings(ctx context.Context) ([]tournament.Tournament, error) {
	return Query(ctx, c, (*store.Tx).Headings)
}

// Heading returns one tournament without its entrants and sections.
func (c *Club) Heading(ctx context.Context, id string) (*tournament.Tournament, error) {
	return Query(ctx, c, func(tx *store.Tx) (*tournament.Tournament, error) { return FindHeading(tx, id) })
}

// FindHeading is Heading within a use case's transaction.
func FindHeading(tx *store.Tx, id string) (*tournament.Tournament, error) {
	headings, err := tx.Headings()
	if err != nil {
		return nil, err
	}
	if len(headings) == 0 {
		return nil, problem.New("there is no tournament yet").WithCode(CodeNoTournament).WithRemedy(remedy.Remedy{Do: remedy.CreateTournament})
	}
	var ids, running []string
	for i, h := range headings {
		if strings.EqualFold(h.ID, id) {
			return &headings[i], nil
		}
		ids = append(ids, h.ID)
		if h.Running() {
			running = append(running, h.ID)
		}
	}
	switch {
	case id != "":
		return nil, problem.New("there is no tournament %q", id).WithCode(CodeNoTournament).WithHint("choose from %s", text.List(ids, "or"))
	case len(running) > 1:
		return nil, problem.New("%d tournaments are running: %s", len(running), text.List(running, "and")).
			WithCode(CodeNoTournament).WithRemedy(remedy.Remedy{Do: remedy.NameTournament, Tournament: running[0]})
	case len(running) == 1:
		return &headings[slices.Index(ids, running[0])], nil
	}
	return &headings[len(headings)-1], nil
}

// Tournament returns a tournament with all its games.
func (c *Club) Tournament(ctx context.Context, id string) (*tournament.Tournament, error) {
	return Query(ctx, c, func(tx *store.Tx) (*tournament.Tournament, error) { return FindTournament(tx, id) })
}

// FindTournament is Tournament within a use case's transaction.
func FindTournament(tx *store.Tx, id string) (*tournament.Tournament, error) {
	t, err := FindHeading(tx, id)
	if err != nil {
		return nil, err
	}
	return t, tx.Load(t)
}

// Sections returns a tournament and its sections in stage order. Before the first pairing the
// field is the one section, with the byes and forbidden pairs that have been asked for.
// The games come without their moves and times.
func (c *Club) Sections(ctx context.Context, id string) (t *tournament.Tournament, sections []tournament.Section, err error) {
	err = c.Read(ctx, func(tx *store.Tx) error {
		if t, err = FindHeading(tx, id); err != nil {
			return err
		}
		if err := tx.LoadResults(t); err != nil {
			return err
		}
		if sections = t.Sections; len(sections) > 0 {
			return nil
		}
		sections = t.Current()
		return tx.LoadRequests(t.ID, &sections[0])
	})
	return t, sections, err
}

// Entrants returns a tournament's entrants in order of entry.
func (c *Club) Entrants(ctx context.Context, id string) ([]tournament.Entrant, error) {
	return Query(ctx, c, func(tx *store.Tx) ([]tournament.Entrant, error) {
		t, err := FindHeading(tx, id)
		if err != nil {
			return nil, err
		}
		return tx.Entrants(t.ID)
	})
}

// CountEntries returns how many entries each tournament has, by its ID.
func (c *Club) CountEntries(ctx context.Context) (map[string]int, error) {
	return Query(ctx, c, (*store.Tx).CountEntries)
}

// Archive returns every tournament with all its games, oldest first.
func (c *Club) Archive(ctx context.Context) ([]*tournament.Tournament, error) {
	return Query(ctx, c, LoadArchive)
}

// LoadArchive is Archive within a use case's transaction.
func LoadArchive(tx *store.Tx) ([]*tournament.Tournament, error) {
	headings, err := tx.Headings()
	if err != nil {
		return nil, err
	}
	all := make([]*tournament.Tournament, len(headings))
	for i := range headings {
		all[i] = &headings[i]
		if err := tx.Load(all[i]); err != nil {
			return nil, err
		}
	}
	return all, nil
}
