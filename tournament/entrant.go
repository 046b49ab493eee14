package tournament

import "github.com/loatour/loatour/internal/base/text"

// Entrant is a player as entered in one tournament.
type Entrant struct {
	Handle string // short, stable, safe in a URL, and unique without regard to case
	Name   string
	Email  string // never published
	Alias  string // published in place of the name and handle, if set
	Rating int    // 0 is unrated
	Status Status

	Club, Country string
	Categories    Categories

	Partner Partner // zero if there is none
}

// Partner plays an entrant's second army in a four-handed tournament. The pair is paired, ranked and
// rated as that entrant. The fields are like an [Entrant]'s.
type Partner struct{ Handle, Name, Email, Alias string }

// Person returns the partner as an entrant that has only a person's details.
func (p Partner) Person() Entrant {
	return Entrant{Handle: p.Handle, Name: p.Name, Email: p.Email, Alias: p.Alias}
}

// Affiliation gives the partner, the club and the country, or whichever of them there are.
func (e Entrant) Affiliation() string {
	if e.Partner.Name != "" {
		return text.Join(", ", "with "+e.Partner.Name, e.Club, e.Country)
	}
	return text.Join(", ", e.Club, e.Country)
}

// Player is an entrant with a place in a section.
type Player struct {
	Entrant
	Start int // FIDE's pairing number
}

// Status says whether an entrant takes part.
type Status uint8

// The statuses. Only active entrants are paired.
const (
	Active  Status = iota
	Pending        // waiting for the director's approval
	Withdrawn
	Expelled
)

func (s Status) String() string {
	return [...]string{Active: "active", Pending: "pending", Withdrawn: "withdrawn", Expelled: "expelled"}[s]
}

// Left reports whether the entrant has withdrawn or been expelled.
func (s Status) Left() bool { return s == Withdrawn || s == Expelled }
