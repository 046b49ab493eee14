package live

import (
	"context"
	"strings"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/redact"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/internal/store"
	"github.com/loatour/loatour/tournament"
)

// Names knows what the club's members are called in public. It never changes.
type Names struct {
	*redact.Mask
	people   map[string]tournament.Entrant // by true handle
	programs roster.Programs
	marks    store.Marks // at which they were read
}

// Names returns them as they are now.
func (r *Room) Names(ctx context.Context) (*Names, error) {
	return club.Query(ctx, r.club, func(tx *store.Tx) (*Names, error) {
		marks, err := tx.Marks(0)
		if err != nil {
			return nil, err
		}
		return r.namesAt(tx, marks)
	})
}

// namesAt reads the names again only if the club has changed, or has a new member.
func (r *Room) namesAt(tx *store.Tx, marks store.Marks) (*Names, error) {
	if n := r.names.Load(); n != nil && n.marks.Club == marks.Club && n.marks.Player == marks.Player {
		return n, nil
	}
	players, err := tx.Players()
	if err != nil {
		return nil, err
	}
	everybody := roster.AsEntrants(players)
	n := &Names{Mask: redact.New(everybody), people: make(map[string]tournament.Entrant, len(everybody)), marks: marks}
	for _, e := range everybody {
		n.people[e.Handle] = e
	}
	if n.programs, err = tx.Programs(); err != nil {
		return nil, err
	}
	r.names.Store(n)
	return n, nil
}

// Of returns a member's public handle and name. Both are empty for a handle that is nobody's.
func (n *Names) Of(handle string) (publicHandle, name string) {
	e, known := n.people[handle]
	if !known {
		return "", ""
	}
	e = n.Entrant(e)
	return e.Handle, e.Name
}

// Has reports whether a handle is a member's. One that has been given up or merged is not.
func (n *Names) Has(handle string) bool {
	_, known := n.people[handle]
	return known
}

// Behind returns the true handle for a public one. The true handle of a member with an alias finds
// nobody, or else a challenge to it would be answered with the alias.
func (n *Names) Behind(publicHandle string) (handle string, found bool) {
	for handle := range n.people {
		if public, _ := n.Of(handle); strings.EqualFold(public, publicHandle) {
			return handle, true
		}
	}
	return "", false
}
