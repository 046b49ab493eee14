//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"io"
	"mime/quotedprintable"
	"net/mail"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const deskAddress = "desk@example.org"

// letter is a message from the desk, as its recipient sees it.
type letter struct {
	To        string `json:"to"`   // a handle
	Game      int    `json:"game"` // the one that the subject names, or 0
	MessageID string `json:"message_id"`
	text      string // the subject and the body, on one line
}

var gameNumber = regexp.MustCompile(`(?i)\bgame (\d+)`)

// sync lets the desk do what is due, and returns the letters that it sent.
func (c *club) sync() (sent []letter) {
	c.Helper()
	c.run("mail", "sync", "--to-dir", "out")
	names, err := filepath.Glob(c.path("out/*.eml"))
	c.check(err)
	for _, name := range names {
		content, err := os.ReadFile(name)
		c.check(err)
		l, err := parseLetter(content)
		c.check(err)
		sent = append(sent, l)
		c.check(os.Remove(name))
	}
	c.letters = append(c.letters, sent...)
	return sent
}

func parseLetter(raw []byte) (letter, error) {
	m, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return letter{}, err
	}
	to, err := mail.ParseAddress(m.Header.Get("To"))
	if err != nil {
		return letter{}, err
	}
	if m.Header.Get("Content-Transfer-Encoding") == "quoted-printable" {
		m.Body = quotedprintable.NewReader(m.Body)
	}
	body, err := io.ReadAll(m.Body)
	if err != nil {
		return letter{}, err
	}
	subject := m.Header.Get("Subject")
	l := letter{
		To:        strings.TrimSuffix(to.Address, "@example.org"),
		MessageID: m.Header.Get("Message-ID"),
		text:      strings.Join(strings.Fields(subject+" "+string(body)), " "),
	}
	if match := gameNumber.FindStringSubmatch(subject); match != nil {
		l.Game, err = strconv.Atoi(match[1])
	}
	return l, err
}

// latestLetter returns the last letter that a player was sent about a game.
func (c *club) latestLetter(handle string, game int) letter {
	c.Helper()
	for _, l := range slices.Backward(c.letters) {
		if l.To == handle && l.Game == game {
			return l
		}
	}
	c.Fatalf("%s has no letter about game %d", handle, game)
	return letter{}
}

// reply answers a player's latest letter about a game.
func (c *club) reply(handle string, game int, words string) {
	c.Helper()
	c.receive(handle, c.latestLetter(handle, game).MessageID, words)
}

func (c *club) receive(handle, inReplyTo, words string) {
	c.Helper()
	c.write("in.eml", fmt.Sprintf("From: %s@example.org\nTo: %s\nIn-Reply-To: %s\nSubject: Re: my game\n\n%s\n", handle, deskAddress, inReplyTo, words))
	c.run("mail", "receive", "in.eml")
}

// bounce returns a letter to the desk as undeliverable.
func (c *club) bounce(l letter) {
	c.Helper()
	c.write("in.eml", fmt.Sprintf(`From: MAILER-DAEMON@example.org
To: %[1]s
Subject: failure notice

<%[2]s@example.org>:
Remote host said: 550 No such user

--- Below this line is a copy of the message.

Message-ID: %[3]s
From: %[1]s
To: %[2]s@example.org
`, deskAddress, l.To, l.MessageID))
	c.run("mail", "receive", "in.eml")
}
