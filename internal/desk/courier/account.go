package courier

import (
	"context"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/mail"
)

// Account is the desk's mail account, as the club's settings describe it.
type Account struct {
	intake.MailConfig
	Dir string // where the command that gives the secret is run
}

func (a Account) canFetch() bool { return a.IMAP.Host != "" }

func (a Account) canSend() bool { return a.SMTP.Host != "" }

func (a Account) openMailbox(ctx context.Context) (*mail.Mailbox, error) {
	server := a.server(a.IMAP.Server)
	if server.Secret == nil {
		return nil, problem.New("the club's settings name an IMAP server, but no password for it").
			WithHint("add mail.password-env or mail.password-command, or for OAuth mail.token-command")
	}
	return mail.OpenMailbox(ctx, server, a.IMAP.Inbox, a.IMAP.Junk)
}

func (a Account) openSender(ctx context.Context) (*mail.Sender, error) {
	return mail.OpenSender(ctx, a.server(a.SMTP), a.Address)
}

func (a Account) server(s intake.Server) mail.Server {
	server := mail.Server{Host: s.Host, Port: s.Port, Security: mail.Security(s.Security), CAFile: a.CAFile, User: s.User}
	switch {
	case a.PasswordEnv != "":
		server.Secret = mail.SecretFromEnv(a.PasswordEnv)
	case a.PasswordCommand != nil:
		server.Secret = mail.SecretFromCommand(a.Dir, a.PasswordCommand)
	case a.TokenEnv != "":
		server.Secret, server.OAuth = mail.SecretFromEnv(a.TokenEnv), true
	case a.TokenCommand != nil:
		server.Secret, server.OAuth = mail.SecretFromCommand(a.Dir, a.TokenCommand), true
	}
	return server
}
