package mail

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/loatour/loatour/internal/mail/reply"
)

// ErrTooLarge reports a message of more than MaxSize bytes.
var ErrTooLarge = fmt.Errorf("the message is larger than the limit of %d MiB", MaxSize>>20)

// Parse reads a message as a mailbox, a delivery pipe or a saved .eml file holds it.
func Parse(raw []byte) (*Message, error) {
	if len(raw) > MaxSize {
		return nil, ErrTooLarge
	}
	b := newBudget()
	header, rest, err := b.splitHeader(unsaved(raw))
	if err != nil {
		return nil, err
	}
	var body content
	if len(rest) > 0 { // of an oversize message there is only the header
		if err := body.add(header, rest, b); err != nil {
			return nil, err
		}
	}

	m := &Message{
		From:        sender(header),
		To:          recipient(header),
		MessageID:   firstID(header.Get("Message-ID")),
		InReplyTo:   firstID(header.Get("In-Reply-To")),
		References:  messageIDs(header.Get("References")),
		FullText:    cmp.Or(joinParagraphs(body.texts), joinParagraphs(body.winmail)),
		Attachments: body.attachments,
	}
	if rich := joinParagraphs(body.richTexts); rich != m.FullText {
		m.HTMLText = rich
	}
	if m.FullText == "" {
		m.Obstacle = body.obstacle
	}
	m.setSubject(decodeHeader(header.Get("Subject")))
	m.Kind, m.Bounce = classify(header, m, &body)
	if m.Kind == Personal && m.From.Address == "" {
		return nil, errors.New("the message does not have one sender in its From line")
	}
	m.Forwarded = joinParagraphs(append([]string{reply.Forwarded(m.FullText, m.IsForward)}, body.enclosed...))
	m.Fingerprint = fingerprint(m, header.Get("Date"))
	return m, nil
}

// unsaved undoes what saving a message as text may have done: PowerShell writes UTF-16, old Mac
// programs end lines with a lone carriage return, and editors mix line ends, which hides parts.
func unsaved(raw []byte) []byte {
	if bytes.HasPrefix(raw, []byte{0xff, 0xfe}) || bytes.HasPrefix(raw, []byte{0xfe, 0xff}) {
		return []byte(decodeCharset(raw[:min(len(raw), maxText)], ""))
	}
	if !bytes.Contains(raw, []byte("\n")) {
		return bytes.ReplaceAll(raw, []byte("\r"), []byte("\n"))
	}
	return withUnixLineEnds(raw)
}

func withUnixLineEnds(raw []byte) []byte {
	if !bytes.Contains(raw, []byte("\r\n")) {
		return raw
	}
	return bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n"))
}

// fingerprint covers the content too, since some scripts give all their mail one Message-ID.
func fingerprint(m *Message, date string) string {
	if m.MessageID != "" {
		date = "" // a sender's second attempt may be dated afresh
	}
	h := sha256.New()
	for _, field := range []string{m.From.Address, m.MessageID, date, m.InReplyTo, m.Subject, m.FullText, m.Forwarded} {
		fmt.Fprintf(h, "%d:%s", len(field), field)
	}
	for _, a := range m.Attachments {
		fmt.Fprintf(h, "%x", sha256.Sum256(bytes.TrimSpace(a.Data)))
	}
	return hex.EncodeToString(h.Sum(nil))
}

// joinParagraphs joins the texts that are not blank, as far as they will be read. Each keeps its
// first line's indentation.
func joinParagraphs(texts []string) string {
	var kept []string
	for _, s := range texts {
		if s = strings.TrimRight(s, " \t\n"); s != "" {
			indented := len(s) - len(strings.TrimLeft(s, " \t\n"))
			kept = append(kept, s[strings.LastIndexByte(s[:indented], '\n')+1:])
		}
	}
	return reply.Opening(strings.Join(kept, "\n\n"))
}

// HeaderOf returns the header of a raw message, which Parse can read however large the rest is.
func HeaderOf(raw []byte) []byte {
	raw = raw[:min(len(raw), maxHeaderSize)]
	for _, end := range []string{"\n\r\n", "\n\n"} {
		if i := bytes.Index(raw, []byte(end)); i >= 0 {
			raw = raw[:i+len(end)]
		}
	}
	return bytes.Clone(raw)
}
