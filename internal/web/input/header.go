package input

import (
	"net/netip"
	"strings"
)

// Bearer returns the token of an Authorization header (RFC 6750), or "" if it has none.
func Bearer(header string) string {
	words := strings.Fields(header)
	if len(words) != 2 || !strings.EqualFold(words[0], "Bearer") {
		return ""
	}
	return words[1]
}

// Forwarded returns the address that a proxy added to X-Forwarded-For. That is the last one: the
// client may have made up those before it.
func Forwarded(headers []string) (netip.Addr, bool) {
	all := strings.Join(headers, ",")
	addr, err := netip.ParseAddr(strings.TrimSpace(all[strings.LastIndexByte(all, ',')+1:]))
	return addr.Unmap().WithZone(""), err == nil
}

// Network returns what counts as one address for a limit. In IPv6 one household has a whole /64.
func Network(addr netip.Addr) netip.Prefix {
	addr = addr.Unmap().WithZone("")
	return netip.PrefixFrom(addr, min(addr.BitLen(), 64)).Masked()
}
