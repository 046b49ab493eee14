package mail_test

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/mailtest"
)

// protocols lets one test cover both kinds of server.
var protocols = map[string]struct {
	server func(*mailtest.Servers, string, mail.Security) mail.Server
	open   func(context.Context, mail.Server) error
}{
	"IMAP": {(*mailtest.Servers).IMAP, func(ctx context.Context, s mail.Server) error {
		mailbox, err := mail.OpenMailbox(ctx, s, "", "")
		if err == nil {
			mailbox.Close()
		}
		return err
	}},
	"SMTP": {(*mailtest.Servers).SMTP, func(ctx context.Context, s mail.Server) error {
		sender, err := mail.OpenSender(ctx, s, desk)
		if err == nil {
			sender.Close()
		}
		return err
	}},
}

func TestFaultySetUpIsExplained(t *testing.T) {
	s := mailtest.Start(t, users...)
	t.Setenv("WRONG", "hunter2")
	for name, c := range map[string]struct {
		security mail.Security
		spoil    func(*mail.Server)
		want     string
	}{
		"unknown issuer":          {mail.TLS, func(s *mail.Server) { s.CAFile = "" }, "in ca-file"},
		"unknown issuer starttls": {mail.StartTLS, func(s *mail.Server) { s.CAFile = "" }, "in ca-file"},
		"another's certificate":   {mail.TLS, func(s *mail.Server) { s.Host = "localhost" }, "name that is on the server's certificate"},
		"missing ca-file":         {mail.TLS, func(s *mail.Server) { s.CAFile = "absent.pem" }, "cannot read ca-file"},
		"not a ca-file":           {mail.TLS, func(s *mail.Server) { s.CAFile = "server.go" }, "holds no certificate"},
		"tls on a clear port":     {mail.StartTLS, func(s *mail.Server) { s.Security = mail.TLS }, "try security: starttls"},
		"starttls on a tls port": {mail.TLS, func(s *mail.Server) {
			s.Security, s.Timeout = mail.StartTLS, 200*time.Millisecond
		}, "set security: tls"},
		"wrong password": {mail.TLS, func(s *mail.Server) { s.Secret = mail.SecretFromEnv("WRONG") }, "app password"},
		"no password":    {mail.TLS, func(s *mail.Server) { s.Secret = mail.SecretFromEnv("UNSET_SECRET") }, "UNSET_SECRET"},
		"unwanted token": {mail.TLS, func(s *mail.Server) { s.OAuth = true }, "takes no OAuth tokens"},
		"plain to afar": {mail.Plain, func(s *mail.Server) {
			s.Host = "mail.invalid"
			s.Secret = func(context.Context) (string, error) { return "", errors.New("went on to connect") }
		}, "for localhost only"},
	} {
		for protocol, p := range protocols {
			t.Run(name+" "+protocol, func(t *testing.T) {
				server := p.server(s.Servers, desk, c.security)
				c.spoil(&server)
				err := p.open(t.Context(), server)
				wantError(t, err, c.want)
				if strings.Contains(err.Error(), "hunter2") {
					t.Errorf("the password is in %q", err)
				}
			})
		}
	}
}

func TestEveryWayOfLoggingIn(t *testing.T) {
	s := mailtest.Start(t, users...)
	t.Setenv("WRONG", "expired")
	for mechanism, oauth := range map[string]bool{"PLAIN": false, "LOGIN": false, "OAUTHBEARER": true, "XOAUTH2": true} {
		s.SetFaults(mailtest.Faults{Mechanisms: []string{mechanism}})
		for protocol, p := range protocols {
			t.Run(mechanism+" "+protocol, func(t *testing.T) {
				server := p.server(s.Servers, desk, mail.TLS)
				server.OAuth = oauth
				must(t, p.open(t.Context(), server))
				server.Secret = mail.SecretFromEnv("WRONG")
				wantError(t, p.open(t.Context(), server), "cannot log in as "+desk, "check the user")
			})
		}
	}
}

func TestSilentServerCanBeInterrupted(t *testing.T) {
	s := mailtest.Start(t, users...)
	for protocol, p := range protocols {
		ctx, cancel := context.WithCancel(t.Context())
		line := mailtest.NewLine(t, p.server(s.Servers, desk, mail.Plain))
		line.Plan(func() (int64, func()) { return 5, func() { cancel(); <-t.Context().Done() } })
		if err := p.open(ctx, line.Server); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", protocol, err)
		}
		cancel()
	}
}

func TestSecretFromCommand(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh")
	}
	ask := func(script string) (string, error) {
		return mail.SecretFromCommand(t.TempDir(), []string{"sh", "-c", script})(t.Context())
	}
	if secret, err := ask(`printf 'two words \r\nuser: desk\n'`); secret != "two words " || err != nil {
		t.Errorf("got %q, %v", secret, err)
	}
	_, err := ask("true")
	wantError(t, err, "printed nothing")
	_, err = ask("echo hunter2; echo hunter2 >&2; exit 3")
	wantError(t, err, "exit status 3")
	if strings.Contains(err.Error(), "hunter2") {
		t.Errorf("the secret is in %q", err)
	}
}
