package mail

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"
	"github.com/emersion/go-sasl"

	"github.com/loatour/loatour/internal/base/problem"
)

// What servers that do not mark their junk folder (RFC 6154) call it.
var junkNames = []string{
	"junk", "spam", "junk e-mail", "junk-e-mail", "junk email", "junk mail", "bulk", "bulk mail", "spamverdacht",
	"courrier indésirable", "indésirables", "correo no deseado", "posta indesiderata", "ongewenste e-mail", "спам",
}

// Mailbox is a connection to an IMAP server. It changes nothing there, not even a flag.
type Mailbox struct {
	link      *link
	client    *imapclient.Client
	inbox     string
	junk      string
	selected  string // the client's own note of it lags behind its commands
	arrived   chan struct{}
	inboxNext imap.UID // the inbox's next UID when it was last listed
}

// OpenMailbox connects and logs in. The folders are found by themselves if their names are empty.
func OpenMailbox(ctx context.Context, s Server, inbox, junk string) (*Mailbox, error) {
	l, err := connect(ctx, "IMAP", s)
	if err != nil {
		return nil, err
	}
	m := &Mailbox{link: l, inbox: inbox, junk: junk, arrived: make(chan struct{}, 1)}
	if inbox == "" || strings.EqualFold(inbox, "INBOX") {
		m.inbox = "INBOX" // the one name that has no case
	}
	if err = l.do(ctx, cannotConnect, m.greet); err == nil {
		err = l.do(ctx, "cannot log in as "+s.User, m.login)
	}
	if err != nil {
		_ = l.socket.Close()
		return nil, err
	}
	return m, nil
}

func (m *Mailbox) greet() (err error) {
	options := &imapclient.Options{
		TLSConfig:             m.link.tls,
		UnilateralDataHandler: &imapclient.UnilateralDataHandler{Mailbox: m.noteArrival},
	}
	if m.link.server.Security == StartTLS {
		m.client, err = imapclient.NewStartTLS(m.link.socket, options)
		return err
	}
	conn, err := m.link.conn()
	if err != nil {
		return err
	}
	m.client = imapclient.New(conn, options)
	return m.client.WaitGreeting()
}

func (m *Mailbox) login() error {
	caps := m.client.Caps()
	mechanism, err := m.link.mechanism(func(name string) bool { return caps.Has(imap.AuthCap(name)) })
	switch {
	case !m.link.server.OAuth && !caps.Has(imap.AuthCap(sasl.Plain)) && !caps.Has(imap.CapLoginDisabled):
		err = m.client.Login(m.link.server.User, m.link.secret).Wait()
	case caps == nil:
		err = errors.New("the connection was lost")
	case err == nil:
		err = m.client.Authenticate(mechanism)
	}
	if isRefusal(err) || errors.As(err, new(*sasl.OAuthBearerError)) {
		return m.link.refusedLogin(err)
	}
	return err
}

// isRefusal tells a server's "no", after which the connection is still good, from its loss.
func isRefusal(err error) bool { return errors.As(err, new(*imap.Error)) }

// Close logs out, if the server is still there to hear it.
func (m *Mailbox) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = m.link.do(ctx, "cannot log out", func() error { return m.client.Logout().Wait() })
	_ = m.link.socket.Close()
}

// Probe opens the folders that Fetch would read, and names them.
func (m *Mailbox) Probe(ctx context.Context) ([]string, error) {
	folders, err := m.folders(ctx)
	for i := 0; err == nil && i < len(folders); i++ {
		err = m.link.do(ctx, "cannot read "+folders[i], func() error {
			_, err := m.examine(folders[i])
			return err
		})
	}
	return folders, err
}

// folders names the inbox, and any folders for junk.
func (m *Mailbox) folders(ctx context.Context) ([]string, error) {
	folders := []string{m.inbox}
	err := m.link.do(ctx, "cannot list the folders", func() error {
		var options *imap.ListOptions
		if caps := m.client.Caps(); caps.Has(imap.CapSpecialUse) && caps.Has(imap.CapListExtended) {
			options = &imap.ListOptions{ReturnSpecialUse: true}
		}
		all, err := m.client.List("", "*", options).Collect()
		for _, f := range all {
			if m.isJunk(f) {
				folders = append(folders, f.Mailbox)
			}
		}
		if err == nil && m.junk != "" && len(folders) == 1 {
			return problem.New("none is called %q", m.junk).WithHint("correct junk, or leave it out to have it found")
		}
		return err
	})
	slices.Sort(folders[1:])
	return folders, err
}

func (m *Mailbox) isJunk(f *imap.ListData) bool {
	if f.Mailbox == m.inbox || slices.Contains(f.Attrs, imap.MailboxAttrNoSelect) || slices.Contains(f.Attrs, imap.MailboxAttrNonExistent) {
		return false
	}
	if m.junk != "" {
		return strings.EqualFold(f.Mailbox, m.junk)
	}
	name := strings.TrimPrefix(strings.ToLower(f.Mailbox), "inbox"+string(f.Delim))
	return slices.Contains(f.Attrs, imap.MailboxAttrJunk) || slices.Contains(junkNames, name)
}

func (m *Mailbox) examine(folder string) (*imap.SelectData, error) {
	m.selected = ""
	status, err := m.client.Select(folder, &imap.SelectOptions{ReadOnly: true}).Wait()
	if err == nil {
		m.selected = folder
	}
	return status, err
}

// Wait returns when the inbox has mail that the last Fetch did not see, or when wake is closed.
// A server without IDLE (RFC 2177) announces no mail.
func (m *Mailbox) Wait(ctx context.Context, wake <-chan struct{}) error {
	var idle *imapclient.IdleCommand
	err := m.link.do(ctx, "cannot wait for mail", func() (err error) {
		idle, err = m.startIdle()
		return err
	})
	if err != nil {
		return err
	}
	select {
	case <-m.arrived:
	case <-wake:
	case <-ctx.Done():
	case <-m.client.Closed():
	}
	if idle == nil {
		return ctx.Err()
	}
	return m.link.do(ctx, "lost the connection", func() error {
		if err := idle.Close(); err != nil {
			return err
		}
		return idle.Wait()
	})
}

func (m *Mailbox) startIdle() (*imapclient.IdleCommand, error) {
	if !m.client.Caps().Has(imap.CapIdle) {
		return nil, nil
	}
	select {
	case <-m.arrived: // stale news, perhaps of another folder
	default:
	}
	status, err := m.examine(m.inbox)
	if err != nil {
		return nil, err
	}
	if status.UIDNext != m.inboxNext {
		m.signalArrival()
	}
	return m.client.Idle()
}

func (m *Mailbox) noteArrival(news *imapclient.UnilateralDataMailbox) {
	if news.NumMessages != nil {
		m.signalArrival()
	}
}

func (m *Mailbox) signalArrival() {
	select {
	case m.arrived <- struct{}{}:
	default:
	}
}
