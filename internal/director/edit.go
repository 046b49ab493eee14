package director

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// Edit is a change to an entrant. Nil fields stay as they are.
type Edit struct {
	Name, Email, Alias *string // these are the player's, in every tournament
	Handle             *string
	Challenges         *roster.Challenges
	Rating             *int // in this tournament only, as are the next three
	Club, Country      *string
	Categories         *tournament.Categories
	Renumber           bool // give out a Swiss's start numbers again, by rating
}

// handleOf returns the handle that a player has after the edit.
func (e Edit) handleOf(before string) string {
	if e.Handle == nil {
		return before
	}
	return *e.Handle
}

// EditEntrant changes an entrant, also of a finished tournament, and says what changed.
func (d *Director) EditEntrant(ctx context.Context, tournamentID, name string, edit Edit) (summary string, err error) {
	err = d.write(ctx, func(w *work) error {
		t, err := w.tournament(tournamentID)
		if err != nil {
			return err
		}
		e, err := w.entrant(t, name)
		if err != nil {
			return err
		}
		changes, err := w.editPlayer(e.Handle, edit)
		if err != nil {
			return err
		}
		e.Handle = edit.handleOf(e.Handle)
		changes = append(changes, editAffiliation(e, edit)...)
		if edit.Rating != nil && *edit.Rating != e.Rating {
			changes = append(changes, changed("rating", ratingText(e.Rating), ratingText(*edit.Rating)))
			e.Rating = *edit.Rating
		}
		if edit.Renumber {
			if err := w.renumber(t, e); err != nil {
				return err
			}
			changes = append(changes, "start numbers given out again")
		}
		summary = e.Handle + ": " + cmp.Or(strings.Join(changes, ", "), "nothing changed")
		if len(changes) == 0 {
			return nil
		}
		return w.saveEntry(t, *e, journal.Edit, strings.Join(changes, ", "))
	})
	return summary, err
}

func (w *work) editPlayer(handle string, edit Edit) (changes []string, err error) {
	known, err := w.register()
	if err != nil {
		return nil, err
	}
	p := known.withHandle(handle)
	if edit.Email != nil {
		if owner := known.byEmail[strings.ToLower(*edit.Email)]; owner != nil && owner != p {
			if known.kept(owner) != p {
				return nil, problem.New("that address is %s's", owner.Handle).
					WithRemedy(remedy.Remedy{Do: remedy.MergeOrReaddress, Player: handle, Other: owner.Handle})
			}
			owner.Email = "" // it passes from the player whom they were merged with
			if err := w.SavePlayer(*owner); err != nil {
				return nil, err
			}
		}
	}
	changes = setField(changes, "name", &p.Name, edit.Name)
	changes = setField(changes, "address", &p.Email, edit.Email)
	changes = setField(changes, "alias", &p.Alias, edit.Alias)
	changes = setField(changes, "challenges", &p.Challenges, edit.Challenges)
	if err := w.SavePlayer(*p); err != nil || edit.handleOf(handle) == handle {
		return changes, err
	}
	return append(changes, changed("handle", handle, *edit.Handle)), w.rename(known, p, *edit.Handle)
}

// lastRoundToRenumber is from C.04.2, 2.3: start numbers stand once round 4 is paired.
const lastRoundToRenumber = 3

func (w *work) renumber(t *tournament.Tournament, e *tournament.Entrant) error {
	s := seatOf(t, e.Handle)
	if s == nil || s.Format.System != tournament.Swiss || s.Paired > lastRoundToRenumber {
		return problem.New("start numbers are given out again only in a Swiss, after round 1 and before round 4 is paired").
			WithRemedy(remedy.Remedy{Do: remedy.OmitRenumbering})
	}
	s.Players = tournament.Seed(slices.DeleteFunc(slices.Clone(t.Entrants), func(e tournament.Entrant) bool {
		return seatOf(t, e.Handle) != s
	}))
	return w.seat(t, s)
}

// SeedRatings gives the entrants of a tournament that is not yet paired their club ratings, where
// they have one. It returns those whom it changed.
func (d *Director) SeedRatings(ctx context.Context, tournamentID string) (seeded []tournament.Entrant, err error) {
	err = d.change(ctx, tournamentID, func(w *work, t *tournament.Tournament) error {
		if t.Stage() > 0 {
			return problem.New("%s has %s paired, so its start numbers stand", t.ID, text.Count(t.Sections[0].Paired, "round")).
				WithRemedy(remedy.Remedy{Do: remedy.SeedBeforePairing})
		}
		rated, err := club.RatingsIn(w.Tx, t.Rules)
		if err != nil {
			return err
		}
		ratings := map[string]int{}
		for _, r := range rated {
			ratings[r.Player.Handle] = max(r.Rating, 1)
		}
		for _, e := range t.Entrants {
			if old, rating := e.Rating, ratings[e.Handle]; rating != 0 && rating != old {
				e.Rating = rating
				seeded = append(seeded, e)
				if err := w.saveEntry(t, e, journal.Edit, changed("rating", ratingText(old), ratingText(rating))); err != nil {
					return err
				}
			}
		}
		return nil
	})
	return seeded, err
}
