package tournament

import (
	"slices"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

// Categories are the groups in which an entrant competes for prizes, parted by commas, as in
// "junior, women". They are one string so that entrants can be compared.
type Categories string

// List returns the categories one by one.
func (c Categories) List() []string {
	var list []string
	for category := range strings.SplitSeq(string(c), ",") {
		if category = strings.TrimSpace(category); category != "" {
			list = append(list, category)
		}
	}
	return list
}

// Has reports whether a category is among them, whatever its case and accents.
func (c Categories) Has(category string) bool {
	return slices.ContainsFunc(c.List(), func(own string) bool { return text.Fold(own) == text.Fold(category) })
}
