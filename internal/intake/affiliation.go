package intake

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/tournament"
)

// An entrant's club, country and categories say nothing of who they are. So they play no part in
// finding a list's headings or its entrants, and no list is refused for them.

var affiliationSpellings = map[role]string{
	club: "club, club name, home club, team, team name, school, verein, vereniging, équipe, equipo, clube, circolo, klubb, klub, клуб",
	country: "country, country code, nation, nationality, federation, fed, land, pays, país, paese, kraj, země, страна, " +
		"国家, 国",
	categories: "category, categories, cat, prize category, prize categories, age group, age category, kategorie, altersklasse, " +
		"categorie, catégories, categoría, categorías, kategori, kategoria, категория",
	partner:      "partner, partner name, partner's name, partner handle, teammate, partenaire",
	partnerEmail: "partner email, partner's email, partner email address, partner's email address",
}

var affiliationHeadings = sync.OnceValue(func() map[string]role {
	index := map[string]role{}
	for r, list := range affiliationSpellings {
		for heading := range strings.SplitSeq(list, ",") {
			index[squeeze(heading)] = r
		}
	}
	return index
})

// affiliationOf says whether a heading names the club, the country or the categories.
func affiliationOf(heading string) role {
	words := slices.DeleteFunc(text.Words(aside().ReplaceAllString(heading, " ")), func(w string) bool {
		return slices.Contains(fillers, w) || strings.Trim(w, "0123456789") == ""
	})
	return affiliationHeadings()[strings.Join(words, "")]
}

// findAffiliations takes the first column for the club and for the country, and all for categories.
func (t layout) findAffiliations(columns []*column) {
	taken := slices.Collect(maps.Values(t.columns))
	for _, c := range columns {
		r := affiliationOf(c.heading)
		if !slices.Contains(taken, c.index) && r != ignored && (r == categories || len(t.affiliations[r]) == 0) {
			t.affiliations[r] = append(t.affiliations[r], c.index)
		}
	}
}

func (t layout) addAffiliations(e *entry, r record) {
	for role, columns := range t.affiliations {
		var cells []string
		for _, i := range columns {
			cells = append(cells, r.cell(i))
		}
		e[role] = strings.Join(cells, ",")
	}
}

// affiliate gives a row its club, country and categories.
func (l *listReader) affiliate(row *Row, e entry) {
	read := func(r role) string {
		value, err := Affiliation(e[r])
		if err != nil {
			l.note(row.Line, "%s: %v, and is left out", r, err)
		}
		return value
	}
	row.Club, row.Country, row.Categories = read(club), read(country), Categories(read(categories))
}

// Affiliation reads the name of a club or a country, or a list of categories. A stand-in such as
// "-" is empty.
func Affiliation(s string) (string, error) {
	switch s = text.Line(s); {
	case utf8.RuneCountInString(s) > maxNameLength:
		return "", fmt.Errorf("%s is longer than %d characters", quote(s), maxNameLength)
	case strings.Contains(s, "@") && anyAddress().MatchString(s):
		return "", fmt.Errorf("%s holds an email address, which would be published", quote(s))
	case s != "NA" && saysNothing(s): // Namibia
		return "", nil
	}
	return s, nil
}

// Categories tidies a list that is parted by commas, semicolons, slashes or bars.
func Categories(s string) tournament.Categories {
	var list []string
	for category := range strings.FieldsFuncSeq(s, func(r rune) bool { return strings.ContainsRune(",;/|", r) }) {
		if !saysNothing(category) && !tournament.Categories(strings.Join(list, ",")).Has(strings.TrimSpace(category)) {
			list = append(list, strings.TrimSpace(category))
		}
	}
	return tournament.Categories(strings.Join(list, ", "))
}
