package redact

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

const removedAddress = "[address removed]"

const (
	atSignExpression  = `(?:[@＠]|%40)` // the last as in a link
	addressExpression = `[\pL\pN_][\pL\pN!#$%&'*+=?^_~.-]*` + atSignExpression + `[\pL\pN-]+(?:\.[\pL\pN-]+)+`
)

var (
	atSign  = text.Pattern(atSignExpression)
	address = text.Pattern(addressExpression)
	// addressInName takes the brackets of "Alder <alder@example.org>" too.
	addressInName = text.Pattern(`[<(\["']*(?:mailto:)?` + addressExpression + `[>)\]"']*`)
)

func hasAddress(s string) bool { return strings.ContainsAny(s, "@＠%") && address().MatchString(s) }

func withoutAddresses(s string) string {
	if !hasAddress(s) {
		return s
	}
	return address().ReplaceAllLiteralString(s, removedAddress)
}

// PublicName drops any address from a name. Of a name that is only an address, the part before
// the @ is kept.
func PublicName(name string) string {
	if !hasAddress(name) {
		return name
	}
	rest := strings.Join(strings.Fields(addressInName().ReplaceAllLiteralString(name, " ")), " ")
	first := address().FindString(name)
	return cmp.Or(strings.Trim(rest, " ,;:-"), first[:atSign().FindStringIndex(first)[0]])
}

// withoutPlayersAddresses keeps the other addresses, which the director wrote on purpose.
func (m *Mask) withoutPlayersAddresses(s string) string {
	if !hasAddress(s) {
		return s
	}
	return address().ReplaceAllStringFunc(s, func(found string) string {
		if m.isPlayersAddress(found) {
			return removedAddress
		}
		return found
	})
}

// isPlayersAddress looks past whatever is joined to the front, as in "to=alder@example.org".
func (m *Mask) isPlayersAddress(found string) bool {
	found = atSign().ReplaceAllLiteralString(strings.ToLower(found), "@")
	for !m.addresses[found] {
		i := strings.IndexAny(found, "=?&'*")
		if i < 0 {
			return false
		}
		found = found[i+1:]
	}
	return found != ""
}
