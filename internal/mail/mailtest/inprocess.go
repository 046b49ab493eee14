package mailtest

import (
	"crypto/tls"
	"io"
	"log"
	"net"
	"sync"
	"testing"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"
	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// InProcess is a pair of servers inside the test, which can be told to misbehave.
type InProcess struct {
	*Servers
	store *imapmemserver.Server
	users map[string]*imapmemserver.User

	mu     sync.Mutex
	faults Faults
}

// Faults are the ways in which the in-process servers depart from the ordinary.
type Faults struct {
	Duplicate  bool     // deliver every message twice
	Mechanisms []string // offer these SASL mechanisms in place of PLAIN
	Withhold   imap.UID // refuse to give out the content of this message

	// SMTP replies, by address, to a sender, to a recipient and to a recipient's message.
	RefuseSender, RefuseRecipient, RefuseMessage map[string]*smtp.SMTPError
}

// Start runs in-process servers with a mailbox for each of the addresses.
func Start(tb testing.TB, users ...string) *InProcess {
	tb.Helper()
	p := &InProcess{store: imapmemserver.New(), users: map[string]*imapmemserver.User{}}
	p.Servers = &Servers{t: tb, cert: newCertificate(tb, tb.TempDir()), renumber: p.rebuild}
	for _, address := range users {
		user := imapmemserver.NewUser(address, Password)
		must(tb, user.Create("INBOX", nil))
		must(tb, user.Create(Junk, nil))
		p.store.AddUser(user)
		p.users[address] = user
	}

	quiet := log.New(io.Discard, "", 0)
	p.imap = p.serve(imapserver.New(&imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			return imapSession{p.store.NewSession(), p}, nil, nil
		},
		TLSConfig: p.cert.config, InsecureAuth: true, Logger: quiet,
	}))
	submission := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &smtpSession{servers: p}, nil
	}))
	submission.TLSConfig, submission.AllowInsecureAuth, submission.ErrorLog = p.cert.config, true, quiet
	p.smtp = p.serve(submission)
	return p
}

func (p *InProcess) serve(server interface {
	Serve(net.Listener) error
	io.Closer
},
) ports {
	secure, securePort := listen(p.t)
	open, openPort := listen(p.t)
	for _, l := range []net.Listener{tls.NewListener(secure, p.cert.config), open} {
		go func() { _ = server.Serve(l) }()
	}
	p.t.Cleanup(func() { _ = server.Close() })
	return ports{tls: securePort, clear: openPort}
}

// SetFaults replaces the servers' faults.
func (p *InProcess) SetFaults(f Faults) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = f
}

func (p *InProcess) currentFaults() Faults {
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.faults
	if f.Mechanisms == nil {
		f.Mechanisms = []string{sasl.Plain}
	}
	return f
}

// rebuild makes a folder anew from its messages.
func (p *InProcess) rebuild(user, folder string) {
	p.Client(user, func(c *imapclient.Client) error {
		_, err := c.Select(folder, nil).Wait()
		must(p.t, err)
		whole := &imap.FetchItemBodySection{Peek: true}
		options := &imap.FetchOptions{InternalDate: true, BodySection: []*imap.FetchItemBodySection{whole}}
		messages, err := c.Fetch(imap.UIDSet{{Start: 1}}, options).Collect()
		must(p.t, err)
		must(p.t, c.Delete(folder).Wait())
		must(p.t, c.Create(folder, nil).Wait())
		for _, m := range messages {
			must(p.t, put(c, folder, m.FindBodySection(whole), m.InternalDate))
		}
		return nil
	})
}
