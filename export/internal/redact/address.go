package redact

import (
	"cmp"
	"regexp"
	"strings"
)

const removedAddress = "[address removed]"

var (
	address = regexp.MustCompile(`[\pL\pN_][\pL\pN!#$%&'*+=?^_~.-]*[@＠][\pL\pN-]+(?:\.[\pL\pN-]+)+`)
	// addressInName takes the brackets of "Alder <alder@example.org>" too.
	addressInName = regexp.MustCompile(`[<(\["']*(?:mailto:)?` + address.String() + `[>)\]"']*`)
)

func hasAddress(s string) bool { return strings.ContainsAny(s, "@＠") && address.MatchString(s) }

func withoutAddresses(s string) string {
	if !hasAddress(s) {
		return s
	}
	return address.ReplaceAllLiteralString(s, removedAddress)
}

// publicName drops any address from a name. Of a name that is only an address, the part before
// the @ is kept.
func publicName(name string) string {
	if !hasAddress(name) {
		return name
	}
	rest := strings.Join(strings.Fields(addressInName.ReplaceAllLiteralString(name, " ")), " ")
	first := address.FindString(name)
	return cmp.Or(strings.Trim(rest, " ,;:-"), first[:strings.IndexAny(first, "@＠")])
}

// introduction keeps the addresses that the director wrote on purpose, unless one is a player's.
func (m *mask) introduction(intro string) string {
	return m.withoutMentions(address.ReplaceAllStringFunc(intro, func(found string) string {
		if m.addresses[strings.ToLower(found)] {
			return removedAddress
		}
		return found
	}))
}
