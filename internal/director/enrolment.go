package director

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/base/remedy"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/journal"
	"github.com/loatour/loatour/internal/roster"
	"github.com/loatour/loatour/tournament"
)

// enrolment enters a batch of rows in a tournament.
type enrolment struct {
	file        string
	update      bool // rows may be of those who have entered already
	addressOnly bool
	place       Placement

	w       *work
	t       *tournament.Tournament
	known   *register
	entered map[string]int         // handle to index in t.Entrants
	claimed map[*roster.Player]int // to the line that is about them
	// unplaced remembers the names that fit nobody, or too many, so that a list of namesakes stays quick.
	unplaced map[nameQuery]error
}

type nameQuery struct {
	key      string
	hasEmail bool
}

func (en *enrolment) run(w *work, t *tournament.Tournament, rows []intake.Row) (all []Admission, err error) {
	en.w, en.t, en.entered, en.claimed = w, t, map[string]int{}, map[*roster.Player]int{}
	en.unplaced = map[nameQuery]error{}
	for i, e := range t.Entrants {
		en.entered[e.Handle] = i
	}
	if en.known, err = w.register(); err != nil {
		return nil, err
	}
	players, err := en.recognise(rows)
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		if p := en.duplicate(row); p != nil { // it yields to the details that the merge kept
			_, listed := en.claimed[p]
			players[i], row.Nameless, row.RatingStated = p, true, row.RatingStated && !listed
		}
		a, err := en.admit(row, players[i])
		if err != nil {
			return nil, en.at(row, err)
		}
		all = append(all, a)
	}
	return all, en.givePartners(rows, all)
}

func (en *enrolment) at(row intake.Row, err error) error {
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		placed := *refusal // rows may share one refusal
		return placed.At(en.file, row.Line)
	}
	return err
}

// recognise finds the known player of each row, or nil. Handles and addresses go first, so that
// a name cannot take a player whom another row names for certain.
func (en *enrolment) recognise(rows []intake.Row) ([]*roster.Player, error) {
	players, faults := make([]*roster.Player, len(rows)), make([]error, len(rows))
	for _, find := range []func(tournament.Entrant) (*roster.Player, error){en.known.identify, en.byName} {
		for i, row := range rows {
			if players[i] != nil || faults[i] != nil || en.duplicate(row) != nil {
				continue
			}
			en.known.reserved[strings.ToLower(row.Handle)] = true
			p, err := find(row.Entrant)
			if line, taken := en.claimed[p]; taken {
				err = problem.New("this and line %d are both %s", line, p.Handle).WithHint("remove one of them")
			} else if p != nil {
				en.claimed[p] = row.Line
			}
			players[i], faults[i] = p, en.at(row, err)
		}
	}
	return players, errors.Join(faults...)
}

// duplicate lets a list be imported again after two of its rows proved to be one player.
func (en *enrolment) duplicate(row intake.Row) *roster.Player {
	if !en.update {
		return nil
	}
	return en.known.mergedAs(row.Entrant)
}

// byName takes a name as proof only where no handle or address speaks against it. A list that is
// imported again may bring an entrant's new address, though.
func (en *enrolment) byName(e tournament.Entrant) (*roster.Player, error) {
	if e.Handle != "" || en.addressOnly {
		return nil, nil
	}
	query := nameQuery{text.NameKey(e.Name), e.Email != ""}
	if err, asked := en.unplaced[query]; asked {
		return nil, err
	}
	fits := en.candidates(e)
	if len(fits) == 1 {
		return fits[0], nil
	}
	const mostListed = 5
	handles := handlesOf(fits)
	if len(handles) > mostListed {
		handles = append(handles[:mostListed], text.Count(len(fits)-mostListed, "other"))
	}
	en.unplaced[query] = nil
	if len(fits) > 1 {
		en.unplaced[query] = problem.New("%s could be %s", e.Name, text.List(handles, "or")).WithHint("give the handle or the address")
	}
	return nil, en.unplaced[query]
}

func (en *enrolment) candidates(e tournament.Entrant) []*roster.Player {
	var fits, entrants []*roster.Player
	for _, p := range en.known.namesakes(e.Name) {
		_, taken := en.claimed[p]
		_, entered := en.entered[p.Handle]
		if !taken && (e.Email == "" || p.Email == "" || entered && en.update) {
			if fits = append(fits, p); entered {
				entrants = append(entrants, p)
			}
		}
	}
	if len(entrants) > 0 {
		return entrants
	}
	return fits
}

func handlesOf(players []*roster.Player) []string {
	handles := make([]string, len(players))
	for i, p := range players {
		handles[i] = p.Handle
	}
	return handles
}

func (en *enrolment) admit(row intake.Row, p *roster.Player) (Admission, error) {
	a := Admission{Entrant: row.Entrant, Line: row.Line, Effect: Returning}
	a.Partner = tournament.Partner{} // see givePartners
	var changes []string
	switch {
	case p == nil:
		a.Effect = Entered
		if others := en.known.byName[text.NameKey(row.Name)]; len(others) > 0 {
			a.Notes = []string{fmt.Sprintf("taken as another person than %s; if they are one, merge them", en.known.kept(others[0]).Handle)}
		}
		p = en.known.add(row.Entrant)
	case !en.addressOnly:
		if row.Nameless {
			row.Name = p.Name
		}
		changes = en.known.update(p, row.Entrant)
	}
	if row.Handle != "" && !strings.EqualFold(row.Handle, p.Handle) {
		a.Notes = append(a.Notes, fmt.Sprintf("known already, so the handle stays %s, not %s", p.Handle, row.Handle))
	}
	a.Handle, a.Name, a.Email, a.Alias = p.Handle, p.Name, p.Email, p.Alias
	if err := en.w.SavePlayer(*p); err != nil {
		return a, err
	}
	if i, entered := en.entered[p.Handle]; entered {
		return en.amend(a, row, &en.t.Entrants[i], changes)
	}
	a.Notes = append(a.Notes, changes...)
	return a, en.add(&a)
}

func (en *enrolment) amend(a Admission, row intake.Row, old *tournament.Entrant, changes []string) (Admission, error) {
	if !en.update {
		r := remedy.Remedy{Do: remedy.EditOrAddNamesake, Player: old.Handle}
		if old.Status.Left() {
			r.Do = remedy.ReturnEntrant
		}
		return a, problem.New("%s has entered already, as %s", old.Name, old.Handle).WithRemedy(r)
	}
	if !row.RatingStated {
		a.Rating = old.Rating
	}
	if a.Rating != old.Rating {
		changes = append(changes, changed("rating", ratingText(old.Rating), ratingText(a.Rating)))
	}
	listed := listedAffiliation(a.Entrant, *old)
	a.Club, a.Country, a.Categories = old.Club, old.Country, old.Categories
	changes = append(changes, editAffiliation(&a.Entrant, listed)...)
	a.Status, a.Partner, a.Effect = old.Status, old.Partner, Unchanged
	if len(changes) == 0 {
		return a, nil
	}
	a.Effect, a.Notes, *old = Updated, slices.Concat(a.Notes, changes), a.Entrant
	return a, en.w.saveEntry(en.t, a.Entrant, journal.Edit, strings.Join(changes, ", "))
}

func ratingText(rating int) string {
	if rating == 0 {
		return ""
	}
	return strconv.Itoa(rating)
}

func (en *enrolment) add(a *Admission) error {
	t := en.t
	if len(t.Entrants) >= tournament.MaxEntrants {
		return problem.New("%s is at the limit of %d entrants", t.ID, tournament.MaxEntrants)
	}
	if t.Rules.Variant.HasPartners() { // or a long list would be searched for every row
		if err := checkNotPartner(t, a.Handle); err != nil {
			return err
		}
	}
	en.entered[a.Handle], t.Entrants = len(t.Entrants), append(t.Entrants, a.Entrant)
	if err := en.w.AddEntry(t.ID, a.Entrant); err != nil {
		return err
	}
	detail := "entered as " + a.Name
	if a.Status == tournament.Active {
		placed, err := en.w.place(t, a.Entrant, en.place)
		if err != nil {
			return err
		}
		if placed != "" {
			a.Notes = append(a.Notes, placed)
		}
	} else {
		detail += ", " + a.Status.String()
	}
	en.w.nameNewcomer(a.Handle)
	return en.w.log(journal.Event{Kind: journal.Enter, Tournament: t.ID, Player: a.Handle}, "%s", strings.Join(append([]string{detail}, a.Notes...), "; "))
}
