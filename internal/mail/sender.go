package mail

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/loatour/loatour/internal/base/problem"
)

// Sender is a connection to an SMTP server.
type Sender struct {
	server Server
	from   string
	link   *link // nil while disconnected
	client *smtp.Client
}

// Rejection is a server's refusal of one message. Other messages may still go.
type Rejection struct { //nolint:errname // it is the domain's word
	Reason    string
	Permanent bool // trying again is of no use
}

func (r *Rejection) Error() string { return r.Reason }

// OpenSender connects and logs in, to send mail whose bounces go to from.
func OpenSender(ctx context.Context, server Server, from string) (*Sender, error) {
	s := &Sender{server: server, from: from}
	if err := s.open(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Sender) open(ctx context.Context) (err error) {
	if s.link, err = connect(ctx, "SMTP", s.server); err != nil {
		return err
	}
	if err = s.link.do(ctx, cannotConnect, s.greet); err == nil && s.server.Secret != nil {
		err = s.link.do(ctx, "cannot log in as "+s.server.User, s.login)
	}
	if err != nil {
		_ = s.link.socket.Close()
		s.link = nil
	}
	return err
}

func (s *Sender) greet() error {
	conn, err := s.link.conn()
	if err != nil {
		return err
	}
	if s.server.Security != StartTLS {
		s.client = smtp.NewClient(conn)
	} else if s.client, err = smtp.NewClientStartTLS(conn, s.link.tls); err != nil {
		return err
	}
	_, domain, _ := strings.Cut(s.from, "@") // strict servers refuse the default, "localhost"
	if !isASCII(domain) {
		domain = "localhost"
	}
	return s.client.Hello(domain)
}

func (s *Sender) login() error {
	if offered, _ := s.client.Extension("AUTH"); !offered {
		return nil // a local relay needs none, and any other will say so when we send
	}
	mechanism, err := s.link.mechanism(s.client.SupportsAuth)
	if err != nil {
		return err
	}
	err = s.client.Auth(mechanism)
	if errors.As(err, new(*smtp.SMTPError)) || errors.As(err, new(*sasl.OAuthBearerError)) {
		return s.link.refusedLogin(err)
	}
	return err
}

// Close takes leave of the server, if it is still there.
func (s *Sender) Close() {
	if s.link == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = s.link.do(ctx, "cannot quit", s.client.Quit)
	_ = s.link.socket.Close()
	s.link = nil
}

// Send submits a message. An error that is not a *Rejection is no fault of the message: the
// connection or the account has failed.
func (s *Sender) Send(ctx context.Context, to string, raw []byte) error {
	return s.transact(ctx, to, func() error {
		w, err := s.client.Data()
		if err != nil {
			return err
		}
		if _, err := w.Write(raw); err != nil {
			return err
		}
		return w.Close()
	})
}

// Probe asks whether the server would take a message for an address, and sends none.
func (s *Sender) Probe(ctx context.Context, to string) error {
	defer s.Close()
	return s.transact(ctx, to, func() error { return nil })
}

// transact gives the server an envelope, and leaves the rest to finish. After a failure it starts
// on a new connection: the library follows RSET with a second EHLO, which OpenSMTPD refuses.
func (s *Sender) transact(ctx context.Context, to string, finish func() error) error {
	if s.link == nil {
		if err := s.open(ctx); err != nil {
			return err
		}
	}
	var rejection *Rejection
	err := s.link.do(ctx, "cannot send", func() error {
		international := !isASCII(s.from + to)
		if supported, _ := s.client.Extension("SMTPUTF8"); !isASCII(to) && !supported {
			rejection = &Rejection{Reason: "the server takes only addresses in ASCII", Permanent: true}
			return nil
		}
		if err := s.client.Mail(s.from, &smtp.MailOptions{UTF8: international}); err != nil {
			return s.refusedSender(err)
		}
		err := s.client.Rcpt(to, nil)
		ofRecipient := err != nil
		if !ofRecipient {
			err = finish()
		}
		if rejection = s.judge(err, ofRecipient); rejection == nil {
			return s.refusedSender(err)
		}
		return nil
	})
	if rejection != nil {
		err = rejection
	}
	if err != nil {
		s.Close()
	}
	return err
}

// judge finds whether a reply is about the message (RFC 5321, section 4.2; RFC 3463).
func (s *Sender) judge(err error, ofRecipient bool) *Rejection {
	reply, ok := errors.AsType[*smtp.SMTPError](err)
	if !ok {
		return nil
	}
	const (
		closing, loginRequired, storageFull = 421, 530, 552
		policy                              = 7
	)
	overDailyQuota := smtp.EnhancedCode{5, 4, 5}
	if reply.Code == closing || reply.Code == loginRequired || reply.EnhancedCode == overDailyQuota {
		return nil
	}
	// Servers wait for the recipient before they refuse a sender or refuse to relay, and the
	// director can put either right.
	curable := ofRecipient && (reply.EnhancedCode[1] == policy || reply.Code == storageFull ||
		strings.Contains(strings.ToLower(reply.Message), "relay"))
	return &Rejection{
		Reason:    s.link.redact(fmt.Sprintf("%d %s", reply.Code, reply.Message)),
		Permanent: !reply.Temporary() && !curable,
	}
}

// refusedSender adds the remedy to a lasting refusal of the account itself.
func (s *Sender) refusedSender(err error) error {
	if reply, ok := errors.AsType[*smtp.SMTPError](err); ok && !reply.Temporary() {
		return problem.New("%d %s", reply.Code, reply.Message).
			WithHint("check that the server has a login from us, and that this account may send as %s", s.from)
	}
	return err
}

func isASCII(s string) bool { return utf8.RuneCountInString(s) == len(s) }
