package mail

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/emersion/go-sasl"

	"github.com/loatour/loatour/internal/base/problem"
)

// Secret gives a password or token. It is asked at each login, since tokens expire.
type Secret func(context.Context) (string, error)

// SecretFromEnv reads an environment variable.
func SecretFromEnv(name string) Secret {
	return func(context.Context) (string, error) {
		if secret := strings.TrimRight(os.Getenv(name), "\r\n"); secret != "" {
			return secret, nil
		}
		return "", problem.New("the environment variable %s, which should hold the mailbox's secret, is not set", name).
			WithHint("set it where loatour runs: cron and systemd do not see your shell's variables")
	}
}

// SecretFromCommand takes the first line that a command prints when run in dir.
// Neither its arguments nor what it prints appear in an error.
func SecretFromCommand(dir string, words []string) Secret {
	return func(ctx context.Context) (string, error) {
		limited, cancel := context.WithTimeout(ctx, time.Minute)
		defer cancel()
		cmd := exec.CommandContext(limited, words[0], words[1:]...)
		cmd.Dir = dir
		cmd.WaitDelay = time.Second // an agent that it leaves running may hold its output open
		out, err := cmd.Output()
		secret, _, _ := strings.Cut(lineEnds.Replace(string(out)), "\n")
		switch {
		case ctx.Err() != nil:
			return "", ctx.Err()
		case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		case secret == "":
			err = errors.New("it printed nothing")
		default:
			return secret, nil
		}
		return "", problem.New("the command that gives the mailbox's secret failed: %v", err).
			WithHint("run it yourself in %s to see why", dir)
	}
}

// mechanism chooses how to log in, given what the server offers.
func (l *link) mechanism(offers func(name string) bool) (sasl.Client, error) {
	s := l.server
	switch {
	case s.OAuth && offers(sasl.OAuthBearer):
		options := &sasl.OAuthBearerOptions{Username: s.User, Token: l.secret, Host: s.Host, Port: s.Port}
		return sasl.NewOAuthBearerClient(options), nil
	case s.OAuth && offers(xoauth2Name):
		return xoauth2{user: s.User, token: l.secret}, nil
	case s.OAuth:
		return nil, problem.New("it takes no OAuth tokens").WithHint("use password-env or password-command")
	case offers(sasl.Plain):
		return sasl.NewPlainClient("", s.User, l.secret), nil
	case offers(sasl.Login):
		return &login{answers: []string{s.User, l.secret}}, nil
	}
	return nil, problem.New("it takes no passwords on this connection").
		WithHint("check security and port; the provider may want an OAuth token, or no login at all")
}

// refusedLogin adds the remedy to a server's refusal.
func (l *link) refusedLogin(err error) error {
	hint := "check the user and the password; many providers want an app password, made for the purpose"
	if l.server.OAuth {
		hint = "check the user, and that the token is fresh and allows " + l.protocol
	}
	return problem.New("%v", err).WithHint("%s", hint)
}

// login gives the user and then the password. Servers word their prompts as they like, so a
// client must not read them (draft-murchison-sasl-login, section 2.1).
type login struct{ answers []string }

func (*login) Start() (string, []byte, error) { return sasl.Login, nil, nil }

func (l *login) Next([]byte) ([]byte, error) {
	if len(l.answers) == 0 {
		return nil, sasl.ErrUnexpectedServerChallenge
	}
	answer := l.answers[0]
	l.answers = l.answers[1:]
	return []byte(answer), nil
}

const xoauth2Name = "XOAUTH2"

// xoauth2 is the forerunner of OAUTHBEARER, and all that Microsoft's servers offer.
type xoauth2 struct{ user, token string }

func (x xoauth2) Start() (string, []byte, error) {
	return xoauth2Name, []byte("user=" + x.user + "\x01auth=Bearer " + x.token + "\x01\x01"), nil
}

// Next acknowledges the details of a failure, after which the server states it.
func (xoauth2) Next([]byte) ([]byte, error) { return []byte{}, nil }
