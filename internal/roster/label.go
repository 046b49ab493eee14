package roster

import (
	"strings"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
)

// Label is a player as a record writes them: "Alder", "Alder (1850)", "Alder <alder@example.org>"
// or "Red Alder (alder)".
type Label struct {
	Name, Email string
	Aside       string // what stands in brackets, if it is neither a rating nor an address
}

var nameWithAside = text.Pattern(`^(.+?) ?[(<\[]([^()<>\[\]]+)[)>\]]$`)

// ReadLabel takes a player's name apart.
func ReadLabel(written string) Label {
	m := nameWithAside().FindStringSubmatch(written)
	if m == nil {
		if email, err := intake.Email(written); err == nil {
			return Label{Email: email}
		}
		return Label{Name: written}
	}
	l := Label{Name: strings.Trim(m[1], `"`)}
	const lowestRating = 100 // "Alder (2)" is another Alder
	if email, err := intake.Email(m[2]); err == nil {
		l.Email = email
	} else if rating, err := intake.Rating(m[2]); err != nil || rating > 0 && rating < lowestRating {
		l.Aside = m[2]
	}
	if strings.EqualFold(l.Name, l.Email) {
		l.Name = ""
	}
	return l
}
