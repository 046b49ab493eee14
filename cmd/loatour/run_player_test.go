package main

import (
	"fmt"
	"html"
	"maps"
	"strings"

	"github.com/loatour/loatour/internal/mail"
)

// correspondent is a made-up player, who has nothing but a mail program.
type correspondent struct {
	office  *office
	handle  string
	program mailProgram
	copies  int // how many times each of their messages is delivered

	mailbox *mail.Mailbox
	sender  *mail.Sender
	cursors map[string]mail.Cursor
	letters map[string]*mail.Message // by Message-ID
	repeats int                      // letters that came again
	written int
}

func addressOf(handle string) string { return handle + "@example.org" }

func (o *office) correspondent(handle string, program mailProgram) *correspondent {
	o.t.Helper()
	c := &correspondent{
		office: o, handle: handle, program: program, copies: 1,
		cursors: map[string]mail.Cursor{}, letters: map[string]*mail.Message{},
	}
	address := addressOf(handle)
	var err error
	c.mailbox, err = mail.OpenMailbox(o.t.Context(), o.servers.IMAP(address, mail.TLS), "", "")
	o.must(err)
	o.t.Cleanup(c.mailbox.Close)
	c.sender, err = mail.OpenSender(o.t.Context(), o.servers.SMTP(address, mail.TLS), address)
	o.must(err)
	o.t.Cleanup(c.sender.Close)
	c.read()
	return c
}

// read returns the new letters. Like any mail program, it shows a Message-ID only once.
func (c *correspondent) read() (fresh []*mail.Message) {
	c.office.t.Helper()
	moved, err := c.mailbox.Fetch(c.office.t.Context(), maps.Clone(c.cursors), func(d mail.Delivery) error {
		c.cursors[d.Folder] = d.Cursor
		m, err := mail.Parse(d.Raw)
		switch {
		case err != nil:
		case c.letters[m.MessageID] != nil:
			c.repeats++
		default:
			c.letters[m.MessageID], fresh = m, append(fresh, m)
		}
		return err
	})
	c.office.must(err)
	maps.Copy(c.cursors, moved)
	return fresh
}

// letterSaying waits for a new letter with these words, passing over any others.
func (c *correspondent) letterSaying(words string) (found *mail.Message) {
	c.office.t.Helper()
	c.office.await(fmt.Sprintf("%s to read %q", c.handle, words), func() bool {
		for _, m := range c.read() {
			if strings.Contains(m.FullText, words) {
				found = m
			}
		}
		return found != nil
	})
	return found
}

// draft completes a message, given the rest of its header and its body.
func (c *correspondent) draft(rest string) []byte {
	c.written++
	message := fmt.Sprintf("From: %s\nTo: %s\nDate: Sat, 20 Sep 2025 12:00:00 +0000\nMessage-ID: <%d.%[1]s>\nMIME-Version: 1.0\n%[4]s\n",
		addressOf(c.handle), deskAddress, c.written, rest)
	return []byte(strings.ReplaceAll(message, "\n", "\r\n"))
}

func (c *correspondent) send(rest string) {
	c.office.t.Helper()
	raw := c.draft(rest)
	for range c.copies {
		c.office.must(c.sender.Send(c.office.t.Context(), deskAddress, raw))
	}
}

func (c *correspondent) reply(to *mail.Message, words string) {
	c.office.t.Helper()
	c.send(c.program(to, words))
}

// mailProgram writes a reply, from its Subject line on.
type mailProgram func(to *mail.Message, words string) string

func replyHeader(to *mail.Message) string {
	return fmt.Sprintf("Subject: Re: %s\nIn-Reply-To: <%s>\n", to.Subject, to.MessageID)
}

func quotedLetter(m *mail.Message) string {
	return "On Sat, 20 Sep 2025 at 12:00, <" + deskAddress + "> wrote:\n> " + strings.ReplaceAll(m.FullText, "\n", "\n> ")
}

func phoneReply(to *mail.Message, words string) string {
	return replyHeader(to) + "\n" + words + "\n\nSent from my iPhone\n\n" + quotedLetter(to)
}

func replyBelow(to *mail.Message, words string) string {
	return replyHeader(to) + "\n" + quotedLetter(to) + "\n\n" + words + "\n\n-- \nNever\nresign"
}

// unthreadedReply has the token only in its quotation, which is not marked.
func unthreadedReply(to *mail.Message, words string) string {
	return fmt.Sprintf("Subject: AW: %s\n\n%s\n\n-----Original Message-----\nFrom: %s\nSubject: %[1]s\n\n%[4]s",
		to.Subject, words, deskAddress, to.FullText)
}

func htmlReply(to *mail.Message, words string) string {
	markup := func(s string) string { return strings.ReplaceAll(html.EscapeString(s), "\n", "<br>\n") }
	return replyHeader(to) + "Content-Type: text/html; charset=utf-8\n\n" +
		"<div>" + markup(words) + "</div><blockquote>" + markup(to.FullText) + "</blockquote>"
}

// replyWithFile has the token only in its header.
func replyWithFile(to *mail.Message, file string) string {
	return replyHeader(to) + "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nWell played.\n" +
		"--b\nContent-Disposition: attachment; filename=game.pgn\n\n" + file + "\n--b--"
}
