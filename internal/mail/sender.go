package mail

import (
	"context"
	"errors"
	"net/smtp"
	"strings"
	"time"

	"github.com/emersion/go-sasl"

	"github.com/loatour/loatour/internal/base/problem"
)

// Sender is a connection to an SMTP server.
type Sender struct {
	server Server
	from   string
	link   *link // nil while disconnected
	client *smtp.Client
}

// OpenSender connects and logs in, to send mail whose bounces go to from.
func OpenSender(ctx context.Context, server Server, from string) (*Sender, error) {
	s := &Sender{server: server, from: ASCIIDomain(from)}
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
		s.hangUp()
	}
	return err
}

func (s *Sender) greet() error {
	conn, err := s.link.conn()
	if err != nil {
		return err
	}
	if s.client, err = smtp.NewClient(conn, s.server.Host); err != nil {
		return err
	}
	// Strict servers refuse the default, "localhost", even before STARTTLS.
	if err := s.client.Hello(s.from[strings.LastIndexByte(s.from, '@')+1:]); err != nil || s.server.Security != StartTLS {
		return err
	}
	if !s.offers("STARTTLS") {
		return errors.New("it does not offer STARTTLS")
	}
	return s.client.StartTLS(s.link.tls)
}

func (s *Sender) offers(extension string) bool {
	offered, _ := s.client.Extension(extension)
	return offered
}

func (s *Sender) login() error {
	offered, names := s.client.Extension("AUTH")
	if !offered {
		return nil // a local relay needs none, and any other will say so when we send
	}
	mechanism, err := s.link.mechanism(func(name string) bool { return strings.Contains(" "+strings.ToUpper(names)+" ", " "+name+" ") })
	if err != nil {
		return err
	}
	err = s.client.Auth(smtpAuth{mechanism})
	if reply, ok := replyIn(err); ok {
		return s.link.refusedLogin(errors.New(reply.String()))
	}
	if errors.As(err, new(*sasl.OAuthBearerError)) {
		return s.link.refusedLogin(err)
	}
	return err
}

// smtpAuth lets the standard library's client use a SASL mechanism.
type smtpAuth struct{ mechanism sasl.Client }

func (a smtpAuth) Start(*smtp.ServerInfo) (string, []byte, error) { return a.mechanism.Start() }

func (a smtpAuth) Next(challenge []byte, more bool) ([]byte, error) {
	if !more {
		return nil, nil
	}
	return a.mechanism.Next(challenge)
}

// Close takes leave of the server, if it is still there.
func (s *Sender) Close() {
	if s.link == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = s.link.do(ctx, "cannot quit", s.client.Quit)
	s.hangUp()
}

func (s *Sender) hangUp() {
	_ = s.link.socket.Close()
	s.link = nil
}

// Send submits a message. An error that is neither a *Rejection nor an *Interruption is no fault
// of the message: the connection or the account has failed.
func (s *Sender) Send(ctx context.Context, to string, raw []byte) error {
	return s.transact(ctx, ASCIIDomain(to), func() error {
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
	return s.transact(ctx, ASCIIDomain(to), func() error { return nil })
}

const cannotSend = "cannot send"

// transact gives the server an envelope, and leaves the rest to finish.
func (s *Sender) transact(ctx context.Context, to string, finish func() error) error {
	if err := s.begin(ctx, to); err != nil {
		return err
	}
	var reply serverReply
	var refused, accepted bool
	err := s.link.do(ctx, cannotSend, func() error {
		err := s.client.Rcpt(to)
		if accepted = err == nil; accepted {
			err = finish()
		}
		reply, refused = replyIn(err)
		return s.withRemedy(err)
	})
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil, refused && (reply.code == loginRequired || reply.isOverLimit()):
		s.Close()
		return err
	case !refused || reply.code == closing:
		s.hangUp()
		return &Interruption{err}
	}
	rejection := reply.rejection(!accepted, s.from)
	rejection.Reason = s.link.redact(reply.String())
	if s.link.do(ctx, cannotSend, s.client.Reset) != nil {
		s.hangUp()
	}
	return &rejection
}

// begin names the sender. Servers end a session after some number of messages or errors, so one
// that has been in use gets a second try on a new connection.
func (s *Sender) begin(ctx context.Context, to string) error {
	inUse := s.link != nil
	if !inUse {
		if err := s.open(ctx); err != nil {
			return err
		}
	}
	if !isASCII(to) && !s.offers("SMTPUTF8") {
		return &Rejection{Reason: "the server takes only addresses in ASCII", Permanent: true}
	}
	lapsed := false
	err := s.link.do(ctx, cannotSend, func() error {
		err := s.mailFrom(!isASCII(s.from + to))
		reply, refused := replyIn(err)
		lapsed = !refused || !reply.isPermanent() && !reply.isOverLimit()
		return s.withRemedy(err)
	})
	if err == nil {
		return nil
	}
	if s.Close(); inUse && lapsed && ctx.Err() == nil {
		return s.begin(ctx, to)
	}
	return err
}

// mailFrom does without the library's Mail, which asks for SMTPUTF8 whenever it is offered. A relay
// must then bounce the letter if the next server lacks it (RFC 6531, section 3.2).
func (s *Sender) mailFrom(international bool) error {
	command := "MAIL FROM:<" + s.from + ">"
	if international {
		command += " SMTPUTF8"
	}
	if err := s.client.Text.PrintfLine("%s", command); err != nil {
		return err
	}
	_, _, err := s.client.Text.ReadResponse(250)
	return err
}

// withRemedy words a refusal as one of the account itself.
func (s *Sender) withRemedy(err error) error {
	reply, refused := replyIn(err)
	switch {
	case !refused:
		return err
	case reply.isOverLimit():
		return problem.New("%s", reply).WithCode(CodeRefused).
			WithHint("the provider limits or blocks this account: letters wait until it takes mail again, " +
				"and mail.daily-limit keeps them within its limit")
	case reply.isPermanent():
		return problem.New("%s", reply).WithCode(CodeRefused).
			WithHint("check that the server has a login from us, and that this account may send as %s", s.from)
	}
	return errors.New(reply.String())
}
