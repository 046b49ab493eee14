package intake

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"strings"

	"github.com/loatour/loatour/internal/base/text"

	"gopkg.in/yaml.v3"
)

// Server is a mail server. Host is empty if there is none; otherwise every field is filled in.
type Server struct {
	Host     string
	Port     int
	User     string
	Security Security
}

// IMAPServer is a server with the folders that the desk reads.
type IMAPServer struct {
	Server
	Inbox string
	Junk  string // empty if not stated
}

// Security says how a connection is protected.
type Security string

// The kinds of security.
const (
	TLS      Security = "tls"
	StartTLS Security = "starttls"
	Plain    Security = "none" // for loopback only
)

var (
	imapPorts = map[Security]int{TLS: 993, StartTLS: 143, Plain: 143}
	smtpPorts = map[Security]int{TLS: 465, StartTLS: 587, Plain: 25}
)

// serverGroup binds a server's keys. Its host alone may stand for them all.
func serverGroup(key string, s *Server, more ...field) field {
	host := single("host", &s.Host, oneLine)
	f := group(key, append([]field{
		host,
		single("port", &s.Port, port),
		single("user", &s.User, oneLine),
		single("security", &s.Security, security),
		secret("password"),
		secret("token"),
	}, more...)...)
	readGroup := f.read
	f.read = func(d *document, n *yaml.Node, path string) error {
		if n.Kind == yaml.ScalarNode {
			return host.read(d, n, path)
		}
		return readGroup(d, n, path)
	}
	return f
}

func (s *Server) complete(d *document, path, address string, ports map[Security]int) {
	if !d.has(path) {
		return
	}
	if err := s.splitHost(); err != nil {
		d.failAt(path+".host", err.Error())
		return
	}
	if s.Security == "" && (s.Port == ports[StartTLS] || s.Port == ports[Plain]) {
		s.Security = StartTLS // nothing answers TLS at once on these ports
	}
	s.Security = cmp.Or(s.Security, TLS)
	s.Port = cmp.Or(s.Port, ports[s.Security])
	s.User = cmp.Or(s.User, address)
	if s.Security == Plain && !isLoopback(s.Host) {
		d.failAt(path+".security", fmt.Sprintf("none would send the password to %s unprotected: "+
			"write tls or starttls, unless the server is on this machine (localhost)", s.Host))
	}
}

var hostSyntax = text.Pattern(`^[\pL\pN][\pL\pN._-]*$`)

// splitHost moves the port of "name:993" to its own field.
func (s *Server) splitHost() error {
	const advice = "this takes the server's name alone, such as mail.example.org or mail.example.org:993"
	if host, digits, err := net.SplitHostPort(s.Host); err == nil {
		n, err := port(digits)
		if err != nil {
			return errors.New(advice) // without the value, which may be a URL with a password
		}
		if s.Port != 0 && s.Port != n {
			return fmt.Errorf("this names port %d, but port says %d: keep one of them", n, s.Port)
		}
		s.Host, s.Port = host, n
	}
	s.Host = strings.ToLower(strings.Trim(s.Host, "[]"))
	if _, err := netip.ParseAddr(s.Host); err != nil && !hostSyntax().MatchString(s.Host) {
		return errors.New(advice)
	}
	return nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}

func port(s string) (int, error) {
	n, err := number(s)
	if err != nil || n < 1 || n > math.MaxUint16 {
		return 0, fmt.Errorf("%s is not a port from 1 to %d", quote(s), math.MaxUint16)
	}
	return n, nil
}

func security(s string) (Security, error) {
	if word := squeeze(s); word == "ssl" || word == "ssltls" { // as providers' help pages put it
		return TLS, nil
	}
	return choice(TLS, StartTLS, Plain)(s)
}
