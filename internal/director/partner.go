package director

import (
	"cmp"
	"context"
	"slices"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/tournament"
)

// SetPartner names who plays an entrant's second army in a four-handed tournament. Somebody new
// joins the club. With the zero Partner, the entrant plays both armies.
func (d *Director) SetPartner(ctx context.Context, tournamentID, name string, partner tournament.Partner) (string, error) {
	return d.changeEntrant(ctx, tournamentID, name, func(w *work, t *tournament.Tournament, e *tournament.Entrant) (string, error) {
		if !t.Rules.Variant.HasPartners() {
			return "", problem.New("%s is %s, and only %s has partners", t.ID, t.Rules.Title(), referee.FourHanded)
		}
		known, err := w.register()
		if err == nil {
			_, err = w.givePartner(t, e, known, partner)
		}
		if e.Partner.Handle == "" {
			return "plays both armies", err
		}
		return "has the partner " + e.Partner.Handle, err
	})
}

// givePartners comes after all the rows have been admitted, so that none can name an entrant.
func (en *enrolment) givePartners(rows []intake.Row, admitted []Admission) error {
	for i, row := range rows {
		a := &admitted[i]
		if row.Partner == (tournament.Partner{}) {
			continue
		}
		if !en.t.Rules.Variant.HasPartners() {
			a.Notes = append(a.Notes, "the partner is left out, as the tournament is not "+string(referee.FourHanded))
			continue
		}
		e := &en.t.Entrants[en.entered[a.Handle]]
		isNew, err := en.w.givePartner(en.t, e, en.known, row.Partner)
		if err != nil {
			return en.at(row, err)
		}
		if a.Partner = e.Partner; isNew {
			a.Notes = append(a.Notes, "the partner is "+e.Partner.Handle)
		}
		if isNew && a.Effect == Unchanged {
			a.Effect = Updated
		}
	}
	return nil
}

// givePartner reports whether the entrant had another partner before.
func (w *work) givePartner(t *tournament.Tournament, e *tournament.Entrant, known *register, named tournament.Partner) (isNew bool, err error) {
	p, err := w.findOrAddPartner(known, named)
	if err != nil || p.Handle == e.Partner.Handle {
		return false, err
	}
	if err := checkFreeToPartner(t, p.Handle); err != nil {
		return false, err
	}
	if err := w.suspendGamesOf(t, e.Handle); err != nil {
		return false, err
	}
	if err := w.SetPartner(t.ID, e.Handle, p.Handle); err != nil {
		return false, err
	}
	old := e.Partner.Handle
	e.Partner = tournament.Partner{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias}
	return true, w.log(journal.Event{Kind: journal.Partner, Tournament: t.ID, Player: e.Handle}, "%s", changed("partner", old, p.Handle))
}

// findOrAddPartner goes by the address, then the handle, then the name. It returns the zero Player for nobody.
func (w *work) findOrAddPartner(known *register, named tournament.Partner) (*roster.Player, error) {
	if named == (tournament.Partner{}) {
		return &roster.Player{}, nil
	}
	if p := cmp.Or(known.withEmail(named.Email), known.withHandle(named.Handle)); p != nil {
		return p, nil
	}
	fits := known.namesakes(named.Name)
	if p := known.withHandle(named.Name); p != nil {
		fits = []*roster.Player{p}
	}
	fits = slices.DeleteFunc(fits, func(p *roster.Player) bool { return named.Email != "" && p.Email != "" })
	person := tournament.Entrant{Name: named.Name, Email: named.Email}
	switch len(fits) {
	case 0:
		fits = append(fits, known.add(person))
	case 1:
		person.Name = fits[0].Name
		known.update(fits[0], person)
	default:
		return nil, problem.New("the partner %s could be %s", named.Name, text.List(handlesOf(fits), "or")).WithHint("give the handle or the address")
	}
	return fits[0], w.SavePlayer(*fits[0])
}

// checkFreeToPartner keeps one person from being on both sides of a game.
func checkFreeToPartner(t *tournament.Tournament, handle string) error {
	if slices.ContainsFunc(t.Entrants, func(e tournament.Entrant) bool { return e.Handle == handle }) {
		return problem.New("%s is an entrant of %s, and so cannot be a partner", handle, t.ID).WithHint("enter only one player of each pair")
	}
	return checkNotPartner(t, handle)
}

func checkNotPartner(t *tournament.Tournament, handle string) error {
	for _, e := range t.Entrants {
		if handle != "" && e.Partner.Handle == handle {
			return problem.New("%s plays in %s already, as %s's partner", handle, t.ID, e.Handle).WithHint("a player can be in only one pair")
		}
	}
	return nil
}

// checkMergeOfPartners refuses to make one person of a partner and somebody else in their tournament.
func checkMergeOfPartners(t *tournament.Tournament, a, b string) error {
	bothPlay := checkFreeToPartner(t, a) != nil && checkFreeToPartner(t, b) != nil
	if bothPlay && cmp.Or(checkNotPartner(t, a), checkNotPartner(t, b)) != nil {
		return problem.New("%s and %s cannot be one person: both play in %s, and one is a partner there", a, b, t.ID)
	}
	return nil
}

// suspendGamesOf makes an entrant's games start again, which tells everybody who now plays.
func (w *work) suspendGamesOf(t *tournament.Tournament, handle string) error {
	open, err := club.FindGamesOf(w.Tx, handle, true)
	for _, g := range open {
		if err == nil && g.Place.Tournament == t.ID {
			g.Suspend(w.at)
			err = w.SaveGame(g)
		}
	}
	return err
}
