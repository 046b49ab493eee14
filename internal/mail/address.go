package mail

import (
	"fmt"
	netmail "net/mail"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"github.com/loatour/loatour/internal/base/text"
)

// ASCIIDomain spells an address's domain as every server takes it (RFC 5890): "xn--" and so on.
func ASCIIDomain(address string) string {
	if isASCII(address) {
		return address
	}
	return withDomain(address, idna.Lookup.ToASCII)
}

// UnicodeDomain spells an address's domain as people write it.
func UnicodeDomain(address string) string { return withDomain(address, idna.Lookup.ToUnicode) }

func withDomain(address string, convert func(string) (string, error)) string {
	start := strings.LastIndexByte(address, '@') + 1
	domain, err := convert(address[start:])
	if err != nil {
		return address
	}
	return address[:start] + domain
}

// SameAddress reports whether two addresses differ only in case and in the spelling of their domain.
func SameAddress(a, b string) bool {
	a, b = ASCIIDomain(a), ASCIIDomain(b)
	return len(a) == len(b) && strings.EqualFold(a, b) // folding alone takes the Kelvin sign for a K
}

func checkAddress(address string) error {
	const longestAddress = 254 // RFC 5321, section 4.5.3.1.3
	parsed, err := netmail.ParseAddress(address)
	if err != nil || parsed.Address != address || len(address) > longestAddress || text.Line(address) != address {
		return fmt.Errorf("%q is not an email address", address)
	}
	return nil
}

func (a Address) header() string {
	if a.Name == "" {
		return ASCIIDomain(a.Address)
	}
	return (&netmail.Address{Name: headerText(a.Name), Address: ASCIIDomain(a.Address)}).String()
}

func isASCII(s string) bool { return utf8.RuneCountInString(s) == len(s) }
