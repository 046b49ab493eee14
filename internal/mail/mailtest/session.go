package mailtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

type imapSession struct {
	imapserver.Session
	servers *InProcess
}

func (s imapSession) AuthenticateMechanisms() []string { return s.servers.currentFaults().Mechanisms }

func (s imapSession) Authenticate(mechanism string) (sasl.Server, error) {
	return &authenticator{mechanism: mechanism, login: s.Login}, nil
}

func (s imapSession) Fetch(w *imapserver.FetchWriter, set imap.NumSet, options *imap.FetchOptions) error {
	withheld := s.servers.currentFaults().Withhold
	if uids, ok := set.(imap.UIDSet); ok && withheld != 0 && uids.Contains(withheld) && len(options.BodySection) > 0 {
		return &imap.Error{Type: imap.StatusResponseTypeNo, Text: "The message is unavailable"}
	}
	return s.Session.Fetch(w, set, options)
}

type smtpSession struct {
	servers  *InProcess
	loggedIn bool
	from     string
	to       []string
}

func (s *smtpSession) AuthMechanisms() []string { return s.servers.currentFaults().Mechanisms }

func (s *smtpSession) Auth(mechanism string) (sasl.Server, error) {
	return &authenticator{mechanism: mechanism, login: func(user, secret string) error {
		if s.loggedIn = s.servers.users[user] != nil && secret == Password; !s.loggedIn {
			// As tactless as a server can be, so that tests see whether the secret gets any further.
			return &smtp.SMTPError{Code: 535, Message: "Wrong password " + secret}
		}
		return nil
	}}, nil
}

func (s *smtpSession) Mail(from string, _ *smtp.MailOptions) error {
	if !s.loggedIn {
		return &smtp.SMTPError{Code: 530, Message: "Authentication required"}
	}
	if refusal := s.servers.currentFaults().RefuseSender[from]; refusal != nil {
		return refusal
	}
	s.from = from
	return nil
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if refusal := s.servers.currentFaults().RefuseRecipient[to]; refusal != nil {
		return refusal
	}
	if s.servers.users[to] == nil {
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "No such user"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *smtpSession) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	faults := s.servers.currentFaults()
	for _, to := range s.to {
		if refusal := faults.RefuseMessage[to]; refusal != nil {
			return refusal
		}
		err = errors.Join(err, s.deliver(to, "first", raw))
		if faults.Duplicate {
			err = errors.Join(err, s.deliver(to, "second", raw))
		}
	}
	return err
}

func (s *smtpSession) deliver(to, relay string, raw []byte) error {
	delivered := fmt.Appendf(nil, "Return-Path: <%s>\r\nReceived: by %s.example.org\r\n%s", s.from, relay, raw)
	_, err := s.servers.users[to].Append("INBOX", bytes.NewReader(delivered), &imap.AppendOptions{})
	return err
}

func (s *smtpSession) Reset() { s.from, s.to = "", nil }

func (s *smtpSession) Logout() error { return nil }

// What a client says in each mechanism, all its responses run together.
var credentials = map[string]*regexp.Regexp{
	sasl.Plain:       regexp.MustCompile("^\x00(.+)\x00(.+)\n$"),
	sasl.Login:       regexp.MustCompile("^(.+)\n(.+)\n$"),
	sasl.OAuthBearer: regexp.MustCompile("^n,a=([^,]+),.*\x01auth=Bearer (.+)\x01\x01\n$"),
	"XOAUTH2":        regexp.MustCompile("^user=(.+)\x01auth=Bearer (.+)\x01\x01\n$"),
}

// authenticator is the server's side of every mechanism.
type authenticator struct {
	mechanism string
	login     func(user, secret string) error
	heard     string
}

func (a *authenticator) Next(response []byte) (challenge []byte, done bool, err error) {
	if response == nil {
		return []byte{}, false, nil
	}
	first := a.heard == ""
	a.heard += string(response) + "\n"
	if a.mechanism == sasl.Login && first {
		return []byte("Password:"), false, nil
	}
	match := credentials[a.mechanism].FindStringSubmatch(a.heard)
	if match == nil {
		return nil, true, errors.New("malformed credentials")
	}
	return nil, true, a.login(match[1], match[2])
}
