package intake

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/loatour/loatour/tournament"
)

// Partner reads the partner in four-handed play: a handle, a name, an address, or a name with an
// address, as in "Cedar <cedar@example.org>". A stand-in such as "none" is nobody.
func Partner(s string) (tournament.Partner, error) { return partnerOf(s, "") }

func partnerOf(name, address string) (tournament.Partner, error) {
	if name = strings.TrimPrefix(name, "@"); saysNothing(name) {
		name = ""
	}
	if _, err := Email(name); err == nil && saysNothing(address) && !strings.Contains(name, " ") {
		name, address = "", name
	}
	if name == "" && saysNothing(address) {
		return tournament.Partner{}, nil
	}
	if name == "" {
		name = address
	}
	row, faults := entry{fullName: name, email: address}.row()
	if len(faults) > 0 {
		return tournament.Partner{}, faults[0]
	}
	if strings.ContainsAny(row.Name, "@<>") {
		return tournament.Partner{}, fmt.Errorf("%s has a broken address: write it as Cedar <cedar@example.org>", quote(name))
	}
	return tournament.Partner{Name: row.Name, Email: row.Email}, nil
}

func (l *listReader) readPartner(row *Row, e entry) {
	var err error
	if row.Partner, err = partnerOf(e[partner], e[partnerEmail]); err != nil {
		l.fail(row.Line, "partner: %v", err)
	}
}

// readPartnerKeys reads a partner who is written like an entrant: {name: Cedar, email: cedar@example.org}.
func (l *listReader) readPartnerKeys(e *entry, mapping *yaml.Node) {
	for _, p := range pairs(mapping) {
		value, err := l.scalar(p.value)
		switch r := roleOfKey(p.key.Value); {
		case err != nil:
			l.fail(p.key.Line, "partner: %v", err)
		case r == email:
			e[partnerEmail] = value
		case r == fullName, r == handle && e[partner] == "":
			e[partner] = value
		default:
			l.unknown(p, "a partner", []string{"name", "email"})
		}
	}
}
