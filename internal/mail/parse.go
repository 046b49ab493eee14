package mail

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"github.com/emersion/go-message/textproto"
)

const maxHeaderSize = 1 << 20

// ErrTooLarge reports a message of more than MaxSize bytes.
var ErrTooLarge = fmt.Errorf("the message is larger than the limit of %d MiB", MaxSize>>20)

// Parse reads a message as a mailbox, a delivery pipe or a saved .eml file holds it.
func Parse(raw []byte) (*Message, error) {
	if len(raw) > MaxSize {
		return nil, ErrTooLarge
	}
	header, rest, err := splitHeader(unsaved(raw))
	if err != nil {
		return nil, err
	}
	var body content
	if _, err := rest.Peek(1); err == nil { // of an oversize message there is only the header
		if err := body.add(header, rest, &budget{}); err != nil {
			return nil, err
		}
	}

	m := &Message{
		From:        sender(header),
		MessageID:   firstID(header.Get("Message-ID")),
		InReplyTo:   firstID(header.Get("In-Reply-To")),
		References:  messageIDs(header.Get("References")),
		FullText:    joinParagraphs(body.texts),
		Attachments: body.attachments,
	}
	m.setSubject(decodeHeader(header.Get("Subject")))
	m.Kind, m.Bounce = classify(header, m, &body)
	if m.Kind == Personal && m.From.Address == "" {
		return nil, errors.New("the message does not have one sender in its From line")
	}
	fresh, forwarded := separate(m.FullText, m.IsForward)
	m.Text = fresh
	m.Forwarded = joinParagraphs(append([]string{forwarded}, body.enclosed...))
	m.Fingerprint = fingerprint(m, header.Get("Date"))
	return m, nil
}

// unsaved undoes what saving a message as text may have done: PowerShell writes UTF-16, old Mac
// programs end lines with a lone carriage return, and editors mix line ends, which hides parts.
func unsaved(raw []byte) []byte {
	if bytes.HasPrefix(raw, []byte{0xff, 0xfe}) || bytes.HasPrefix(raw, []byte{0xfe, 0xff}) || !bytes.Contains(raw, []byte("\n")) {
		return []byte(decodeCharset(raw, ""))
	}
	return bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n"))
}

// splitHeader reads a message's header, and returns the body still encoded.
func splitHeader(raw []byte) (textproto.Header, *bufio.Reader, error) {
	raw = bytes.TrimLeft(raw, "\ufeff\r\n")
	if bytes.HasPrefix(raw, []byte("From ")) { // the envelope line of an mbox or a delivery pipe
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	start := raw[:min(len(raw), maxHeaderSize)]
	if len(start) < len(raw) && !bytes.Contains(start, []byte("\n\n")) {
		return textproto.Header{}, nil, errors.New("this is not an email message: its header does not end")
	}
	r := bufio.NewReader(bytes.NewReader(raw))
	header, err := textproto.ReadHeader(r)
	if err != nil || header.Len() == 0 {
		// The library's error quotes the line, which may hold a password.
		return header, nil, errors.New("this is not an email message: it does not begin with header lines")
	}
	return header, r, nil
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

// joinParagraphs joins the texts that are not blank. Each keeps its first line's indentation.
func joinParagraphs(texts []string) string {
	var kept []string
	for _, s := range texts {
		if s = strings.TrimRight(s, " \t\n"); s != "" {
			indented := len(s) - len(strings.TrimLeft(s, " \t\n"))
			kept = append(kept, s[strings.LastIndexByte(s[:indented], '\n')+1:])
		}
	}
	return strings.Join(kept, "\n\n")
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
