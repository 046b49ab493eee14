package director

import (
	"cmp"

	"github.com/loatour/loatour/tournament"
)

// editAffiliation changes an entrant's club, country and categories, and tells what changed.
func editAffiliation(e *tournament.Entrant, edit Edit) (changes []string) {
	changes = setField(changes, "club", &e.Club, edit.Club)
	changes = setField(changes, "country", &e.Country, edit.Country)
	return setField(changes, "categories", &e.Categories, edit.Categories)
}

// listedAffiliation is the edit that a row of a list makes to an entrant. An empty cell changes nothing.
func listedAffiliation(row, old tournament.Entrant) Edit {
	return Edit{
		Club: new(cmp.Or(row.Club, old.Club)), Country: new(cmp.Or(row.Country, old.Country)),
		Categories: new(cmp.Or(row.Categories, old.Categories)),
	}
}

// setField gives a field a new value, if there is one, and adds that to a list of changes.
func setField[T ~string](changes []string, what string, field, to *T) []string {
	if to == nil || *to == *field {
		return changes
	}
	changes = append(changes, changed(what, string(*field), string(*to)))
	*field = *to
	return changes
}
