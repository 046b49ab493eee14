package mailtest

import (
	"cmp"
	"crypto/tls"
	"encoding/base64"
	"net"
	"net/textproto"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/loatour/loatour/internal/mail"
)

// HangUp is the reply with which a script drops the connection.
const HangUp = "hang up"

// Script gives the reply to a command, or "" for the usual one. The end of a message is the
// command "." with the recipient, as in ". <alder@example.org>".
type Script func(command string) (reply string)

// Scripted is an SMTP server that says exactly what a test tells it to, and delivers nothing.
type Scripted struct {
	Server mail.Server // with STARTTLS, and a login that it takes by AUTH LOGIN

	cert   certificate
	mu     sync.Mutex
	script Script
	heard  []string
	taken  []string
}

// StartScripted runs a server that takes every message until it is given a script.
func StartScripted(tb testing.TB, user string) *Scripted {
	tb.Helper()
	listener, port := listen(tb)
	s := &Scripted{cert: newCertificate(tb, tb.TempDir())}
	s.Server = (&Servers{cert: s.cert}).server(ports{clear: port}, user, mail.StartTLS)
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go s.serve(conn)
		}
	}()
	return s
}

// Follow replaces the script. With nil every command succeeds.
func (s *Scripted) Follow(script Script) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.script = script
}

// Heard returns the commands so far that begin with a prefix.
func (s *Scripted) Heard(prefix string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.heard), func(command string) bool { return !strings.HasPrefix(command, prefix) })
}

// Taken returns the messages that the server has accepted.
func (s *Scripted) Taken() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.taken)
}

func (s *Scripted) reply(command, message string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heard = append(s.heard, command)
	verb, _, _ := strings.Cut(command, " ")
	reply := cmp.Or(usualReplies[verb], "250 OK")
	if s.script != nil {
		reply = cmp.Or(s.script(command), reply)
	}
	if verb == "." && strings.HasPrefix(reply, "250") {
		s.taken = append(s.taken, message)
	}
	return reply
}

var usualReplies = map[string]string{
	"EHLO": "250-mail.example.org\r\n250-STARTTLS\r\n250 AUTH LOGIN", "STARTTLS": "220 Ready", "AUTH": "235 Welcome",
	"DATA": "354 Go on", "QUIT": "221 Bye",
}

func (s *Scripted) serve(conn net.Conn) {
	defer conn.Close()
	c, recipient := textproto.NewConn(conn), ""
	for reply := "220 mail.example.org"; reply != HangUp && c.PrintfLine("%s", reply) == nil; {
		if strings.HasPrefix(reply, "354") {
			message, _ := c.ReadDotBytes()
			reply = s.reply(". "+recipient, string(message))
			continue
		}
		if reply == usualReplies["STARTTLS"] {
			c = textproto.NewConn(tls.Server(conn, s.cert.config))
		}
		command, err := c.ReadLine()
		if err != nil {
			return
		}
		if to, ok := strings.CutPrefix(command, "RCPT TO:"); ok {
			recipient = to
		}
		if command == "AUTH LOGIN" {
			command += " " + ask(c, "User Name\x00") + " " + ask(c, "Passwort:")
		}
		reply = s.reply(command, "")
	}
}

// ask prompts in words of the server's own, as some do.
func ask(c *textproto.Conn, prompt string) string {
	_ = c.PrintfLine("334 %s", base64.StdEncoding.EncodeToString([]byte(prompt)))
	line, _ := c.ReadLine()
	answer, _ := base64.StdEncoding.DecodeString(line)
	return string(answer)
}

// Refuse is a script that gives one reply to the commands that begin with a prefix.
func Refuse(prefix, reply string) Script {
	return func(command string) string {
		if strings.HasPrefix(command, prefix) {
			return reply
		}
		return ""
	}
}
