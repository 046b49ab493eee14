package director

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
)

// label is a player as a record writes them: "Alder", "Alder (1850)", "Alder <alder@example.org>"
// or "Red Alder (alder)".
type label struct {
	name, email string
	aside       string // what stands in brackets, if it is neither a rating nor an address
}

var nameWithAside = text.Pattern(`^(.+?) ?[(<\[]([^()<>\[\]]+)[)>\]]$`)

func readLabel(written string) label {
	m := nameWithAside().FindStringSubmatch(written)
	if m == nil {
		if email, err := intake.Email(written); err == nil {
			return label{email: email}
		}
		return label{name: written}
	}
	l := label{name: strings.Trim(m[1], `"`)}
	const lowestRating = 100 // "Alder (2)" is another Alder
	if email, err := intake.Email(m[2]); err == nil {
		l.email = email
	} else if rating, err := intake.Rating(m[2]); err != nil || rating > 0 && rating < lowestRating {
		l.aside = m[2]
	}
	if strings.EqualFold(l.name, l.email) {
		l.name = ""
	}
	return l
}
