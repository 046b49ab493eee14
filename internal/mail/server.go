package mail

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/loatour/loatour/internal/base/problem"
)

// Server says how to reach an IMAP or SMTP server, and who to log in as.
type Server struct {
	Host     string
	Port     int
	Security Security
	CAFile   string // certificates to trust beside the system's

	User   string
	Secret Secret // nil for an SMTP server that needs no login
	OAuth  bool   // the secret is an access token, not a password

	Timeout time.Duration // for each exchange with the server; 0 means two minutes
}

// Security is how a connection is protected. The server's certificate is always verified.
type Security string

// The kinds of connection.
const (
	TLS      Security = "tls"
	StartTLS Security = "starttls"
	Plain    Security = "none" // for loopback only
)

func (s Server) String() string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

const cannotConnect = "cannot connect"

// link is a connection to a server, on which no exchange can hang.
type link struct {
	server   Server
	protocol string
	socket   net.Conn
	tls      *tls.Config
	secret   string
}

// connect also fetches the secret, so that no server is kept waiting for it.
func connect(ctx context.Context, protocol string, s Server) (*link, error) {
	l := &link{server: s, protocol: protocol}
	l.server.Timeout = cmp.Or(s.Timeout, 2*time.Minute)
	if s.Security == Plain && !isLoopback(s.Host) {
		return nil, problem.New("%s: a plain connection would expose the password and the players' mail", l).
			WithHint("set security to tls or starttls; none is for localhost only")
	}
	var err error
	if l.tls, err = s.tlsConfig(); err != nil {
		return nil, err
	}
	if s.Secret != nil {
		if l.secret, err = s.Secret(ctx); err != nil {
			return nil, err
		}
	}
	dialer := net.Dialer{Timeout: l.server.Timeout}
	if l.socket, err = dialer.DialContext(ctx, "tcp", s.String()); err != nil {
		return nil, cmp.Or(ctx.Err(), l.explain(cannotConnect, err))
	}
	return l, nil
}

func (l *link) String() string { return l.protocol + " server " + l.server.String() }

// conn is the connection on which the server's greeting is to be read.
func (l *link) conn() (net.Conn, error) {
	if l.server.Security == Plain || l.server.Security == StartTLS {
		return l.socket, nil
	}
	conn := tls.Client(l.socket, l.tls)
	return conn, conn.Handshake()
}

// do runs one exchange, and breaks the connection if it is cancelled or takes too long.
func (l *link) do(ctx context.Context, failure string, exchange func() error) error {
	limited, cancel := context.WithTimeout(ctx, l.server.Timeout)
	defer cancel()
	stop := context.AfterFunc(limited, func() { _ = l.socket.Close() })
	defer stop()
	switch err := exchange(); {
	case err == nil:
		return nil
	case limited.Err() != nil:
		return cmp.Or(ctx.Err(), l.explain(failure, os.ErrDeadlineExceeded))
	default:
		return l.explain(failure, err)
	}
}

// explain names the server and, for the usual mistakes in a set-up, the remedy.
func (l *link) explain(failure string, err error) error {
	if known, ok := errors.AsType[*problem.Error](err); ok {
		return problem.New("%s: %s: %s", l, failure, l.redact(known.Message)).WithHint("%s", known.Hint).WithCode(known.Code)
	}
	cause := err.Error()
	if op, ok := errors.AsType[*net.OpError](err); ok {
		cause = op.Err.Error()
	}
	p := problem.New("%s: %s: %s", l, failure, l.redact(cause))
	switch {
	case errors.As(err, new(x509.HostnameError)):
		p.Hint = "set host to the name that is on the server's certificate"
	case errors.As(err, new(x509.UnknownAuthorityError)):
		p.Hint = "if the server's certificate is your own, name it or its issuer's in ca-file"
	case errors.As(err, new(tls.RecordHeaderError)):
		p.Hint = "this port does not begin with TLS: try security: starttls"
	case errors.As(err, new(*net.DNSError)):
		p.Hint = "check the spelling of host, and this machine's network"
	case l.socket == nil:
		p.Hint = "check host and port, and that the server is running"
	case failure == cannotConnect && l.server.Security != TLS && !errors.As(err, new(*tls.CertificateVerificationError)):
		p.Hint = "if this port begins with TLS, as 993 and 465 do, set security: tls"
	}
	return p
}

// redact makes a server's words fit for a log, even if they repeat the secret.
func (l *link) redact(s string) string {
	if l.secret != "" {
		s = strings.ReplaceAll(s, l.secret, "[secret]")
	}
	return shorten(s)
}

func (s Server) tlsConfig() (*tls.Config, error) {
	config := &tls.Config{ServerName: s.Host}
	if s.CAFile == "" {
		return config, nil
	}
	pem, err := os.ReadFile(s.CAFile)
	if err != nil {
		return nil, fmt.Errorf("cannot read ca-file: %w", err)
	}
	if config.RootCAs, err = x509.SystemCertPool(); err != nil {
		config.RootCAs = x509.NewCertPool()
	}
	if !config.RootCAs.AppendCertsFromPEM(pem) {
		return nil, problem.New("the file holds no certificate").At(s.CAFile, 0).
			WithHint("ca-file needs PEM, which begins with -----BEGIN CERTIFICATE-----")
	}
	return config, nil
}

func isLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return err == nil && addr.IsLoopback() || strings.EqualFold(host, "localhost")
}
