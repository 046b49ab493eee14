// Package mailtest runs mail servers on loopback for tests: an SMTP server that delivers to the
// mailboxes of an IMAP server, and nowhere else.
package mailtest

import (
	"context"
	"crypto/tls"
	"net"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"github.com/loatour/loatour/internal/mail"
)

const (
	// Password is every user's password, and their OAuth token too.
	Password = "an example password"
	// Junk is every user's junk folder.
	Junk = "Junk"

	host = "127.0.0.1"
)

// Servers is a running pair of servers. They stop when the test ends.
type Servers struct {
	t          testing.TB
	cert       certificate
	imap, smtp ports
	renumber   func(user, folder string)
}

// ports are where a server begins with TLS, and where it begins in the clear.
type ports struct{ tls, clear int }

// Each runs a test against the in-process servers and, if they are asked for, the real ones.
func Each(t *testing.T, users []string, test func(*testing.T, *Servers)) {
	t.Helper()
	t.Run("in-process", func(t *testing.T) { test(t, Start(t, users...).Servers) })
	t.Run("dovecot-postfix", func(t *testing.T) { test(t, StartReal(t, users...)) })
}

// IMAP says how a user reaches their mailbox.
func (s *Servers) IMAP(user string, security mail.Security) mail.Server {
	return s.server(s.imap, user, security)
}

// SMTP says how a user sends mail.
func (s *Servers) SMTP(user string, security mail.Security) mail.Server {
	return s.server(s.smtp, user, security)
}

func (s *Servers) server(p ports, user string, security mail.Security) mail.Server {
	server := mail.Server{
		Host: host, Port: p.clear, Security: security, CAFile: s.cert.file, User: user,
		Secret: func(context.Context) (string, error) { return Password, nil },
	}
	if security == mail.TLS {
		server.Port = p.tls
	}
	return server
}

// Renumber gives a folder a new UIDVALIDITY, as a move to another server does.
func (s *Servers) Renumber(user, folder string) { s.renumber(user, folder) }

// Put places a message in a folder as if it had arrived at the given time.
func (s *Servers) Put(user, folder string, raw []byte, arrived time.Time) {
	s.t.Helper()
	s.Client(user, func(c *imapclient.Client) error { return put(c, folder, raw, arrived) })
}

func put(c *imapclient.Client, folder string, raw []byte, arrived time.Time) error {
	cmd := c.Append(folder, int64(len(raw)), &imap.AppendOptions{Time: arrived})
	if _, err := cmd.Write(raw); err != nil {
		return err
	}
	if err := cmd.Close(); err != nil {
		return err
	}
	_, err := cmd.Wait()
	return err
}

// Client lends a logged-in IMAP client, to do what a person with a phone might.
func (s *Servers) Client(user string, use func(*imapclient.Client) error) {
	s.t.Helper()
	options := &imapclient.Options{TLSConfig: &tls.Config{RootCAs: s.cert.pool}}
	c, err := imapclient.DialTLS(s.IMAP(user, mail.TLS).String(), options)
	must(s.t, err)
	defer c.Close()
	must(s.t, c.Login(user, Password).Wait())
	must(s.t, use(c))
}

func listen(tb testing.TB) (net.Listener, int) {
	tb.Helper()
	l, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	must(tb, err)
	tb.Cleanup(func() { _ = l.Close() })
	return l, l.Addr().(*net.TCPAddr).Port
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
