package intake

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// DefaultListen is where the web door listens if club.yaml gives only its public address.
const DefaultListen = "127.0.0.1:8080"

// WebConfig describes the web door.
type WebConfig struct {
	Listen string // HOST:PORT; empty while the door is off
	URL    string // as players reach it; it ends with a slash, if set
	Join   Joining
	Proxy  string // the IP address of a reverse proxy on another machine
}

// Joining says who may make themselves a member at the web door.
type Joining string

// The ways of joining. The zero value means JoinByMail.
const (
	JoinByMail Joining = "mail"   // whoever proves an address
	JoinOpen   Joining = "open"   // whoever gives a name
	JoinClosed Joining = "closed" // nobody
)

// Address returns where players reach the door, with a slash at the end, or "" if it is off.
func (w WebConfig) Address() string {
	host, port, err := net.SplitHostPort(w.Listen)
	if w.URL != "" || err != nil {
		return w.URL
	}
	if ip := net.ParseIP(host); ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}

func (w *WebConfig) fields() []field {
	return []field{
		single("listen", &w.Listen, Listen),
		single("url", &w.URL, doorURL),
		single("join", &w.Join, choice(JoinByMail, JoinOpen, JoinClosed)),
		single("proxy", &w.Proxy, proxyAddress),
	}
}

func (w *WebConfig) complete() {
	if w.URL != "" {
		w.Listen = cmp.Or(w.Listen, DefaultListen)
	}
}

// Listen reads HOST:PORT. Without a host it means loopback, so that no door is opened by accident.
func Listen(s string) (string, error) {
	address := s
	if !strings.Contains(s, ":") {
		address = ":" + s
	}
	host, port, err := net.SplitHostPort(address)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", fmt.Errorf("%s is not a host and a port, such as %s", quote(s), DefaultListen)
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

func doorURL(s string) (string, error) {
	u, err := url.Parse(s)
	switch {
	case s == "":
		return "", nil
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(s, "?#"):
		return "", errors.New("this takes the address that players open, such as https://play.example.org/")
	case u.Path != "" && u.Path != "/":
		return "", errors.New("the web door cannot live in a folder: give it a host name of its own, such as https://play.example.org/")
	}
	return u.Scheme + "://" + strings.ToLower(u.Host) + "/", nil
}

func proxyAddress(s string) (string, error) {
	addr, err := netip.ParseAddr(s)
	if err != nil {
		return "", fmt.Errorf("%s is not the IP address of a proxy, such as 10.0.0.2", quote(s))
	}
	return addr.Unmap().String(), nil
}
