package mail

import (
	"bytes"
	"cmp"
	"errors"
	"iter"
	"strings"

	"github.com/emersion/go-message/textproto"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail/reply"
)

const encrypted = "it is encrypted"

// content is what the parts of a MIME tree add up to.
type content struct {
	texts       []string // of alternatives, the plainest
	richTexts   []string // of alternatives, the HTML
	fromHTML    bool     // some of texts was HTML
	winmail     []string // the text inside a winmail.dat, which repeats any outside it
	attachments []Attachment
	enclosed    []string // the texts of attached messages
	enclosedID  string   // the Message-ID of the first of them
	status      string   // a delivery report (RFC 3464)
	obstacle    string   // why a part cannot be read
}

func (c *content) add(header textproto.Header, body []byte, b *budget) error {
	b.depth--
	defer func() { b.depth++ }()
	if b.parts--; b.parts < 0 || b.depth < 0 {
		return errTooIntricate
	}
	mediaType, params := parameters(header.Get("Content-Type"))
	if mediaType == "multipart/encrypted" {
		c.obstacle = encrypted
		return nil
	}
	if strings.HasPrefix(mediaType, "multipart/") && params["boundary"] != "" {
		if b.scanned -= len(body); b.scanned < 0 {
			return errTooIntricate
		}
		return c.addParts(parts(body, params["boundary"]), mediaType == "multipart/alternative", b)
	}
	data, err := b.decodeTransfer(body, header.Get("Content-Transfer-Encoding"))
	if err != nil {
		return err
	}

	disposition, dispositionParams := parameters(header.Get("Content-Disposition"))
	name := decodeHeader(cmp.Or(dispositionParams["filename"], params["name"]))
	switch cmp.Or(typesByName[strings.ToLower(name)], mediaType) {
	case "message/rfc822", "message/global", "text/rfc822-headers", "message/global-headers":
		if len(data) != len(body) { // it was encoded, and so kept its own line ends
			data = withUnixLineEnds(data)
		}
		c.addEnclosed(data, b)
		return nil
	case "message/delivery-status", "message/global-delivery-status":
		c.status = decodeCharset(b.takeText(data), "")
		return nil
	case "application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature":
		return nil
	case "application/pkcs7-mime", "application/x-pkcs7-mime":
		return c.addSigned(data, b)
	case "application/ms-tnef", "application/vnd.ms-tnef":
		return c.addTNEF(data, b)
	case "", "text", "text/plain", "text/markdown", "text/html":
		if disposition != "attachment" && name == "" || restOfBody().MatchString(name) {
			return c.addText(b.takeText(data), mediaType, params)
		}
	}
	c.attachments = append(c.attachments, Attachment{Name: name, Type: cmp.Or(mediaType, "text/plain"), Data: data})
	return nil
}

// restOfBody matches the names under which Exchange attaches the text that follows an attachment.
var restOfBody = text.Pattern(`^ATT\d+\.+(?:txt|html?)$`)

// typesByName knows the files that gateways relabel as application/octet-stream.
var typesByName = map[string]string{"winmail.dat": "application/ms-tnef", "smime.p7m": "application/pkcs7-mime"}

// parts splits a multipart body (RFC 2046, section 5.1.1) without copying it. A missing last
// boundary is common, and loses nothing.
func parts(body []byte, boundary string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		delimiter, start := []byte("--"+boundary), -1
		for end := 0; ; {
			at := bytes.Index(body[end:], delimiter)
			if at < 0 {
				break
			}
			at += end
			rest, _, _ := bytes.Cut(body[at+len(delimiter):], []byte("\n"))
			end = min(len(body), at+len(delimiter)+len(rest)+1)
			rest, last := bytes.CutPrefix(rest, []byte("--"))
			if at > 0 && body[at-1] != '\n' || len(bytes.TrimSpace(rest)) > 0 {
				continue
			}
			if start >= 0 && !yield(body[start:max(start, at-1)]) || last {
				return
			}
			start = end
		}
		if start >= 0 && start < len(body) {
			yield(body[start:])
		}
	}
}

// addParts takes the text of every part or, among alternatives, of one that is plain and one that is HTML.
func (c *content) addParts(parts iter.Seq[[]byte], alternatives bool, b *budget) error {
	var chosen content
	var refusal error
	found := false
	for part := range parts {
		header, body, err := b.splitPart(part)
		if err != nil {
			break
		}
		found = true
		var next content
		if err := next.add(header, body, b); alternatives && errors.Is(err, reply.ErrTooIntricate) {
			refusal = err
		} else if err != nil {
			return err
		}
		if alternatives {
			chosen.choose(&next)
		}
		c.merge(next)
	}
	if !found {
		return errors.New("the message is damaged: its parts cannot be found")
	}
	if c.merge(chosen); len(chosen.texts) == 0 {
		return refusal
	}
	return nil
}

// choose moves the texts of an alternative into c, in so far as they are better than those there.
func (c *content) choose(next *content) {
	if len(next.texts) == 0 {
		return
	}
	if len(c.texts) == 0 || c.fromHTML && !next.fromHTML {
		c.texts, c.fromHTML = next.texts, next.fromHTML
	}
	if len(c.richTexts) == 0 || next.fromHTML {
		c.richTexts = next.richTexts
	}
	next.texts, next.richTexts, next.fromHTML = nil, nil, false
}

func (c *content) merge(other content) {
	c.texts, c.richTexts = append(c.texts, other.texts...), append(c.richTexts, other.richTexts...)
	c.attachments, c.enclosed = append(c.attachments, other.attachments...), append(c.enclosed, other.enclosed...)
	c.winmail = append(c.winmail, other.winmail...)
	c.fromHTML = c.fromHTML || other.fromHTML
	c.enclosedID, c.status, c.obstacle = cmp.Or(c.enclosedID, other.enclosedID), cmp.Or(other.status, c.status), cmp.Or(c.obstacle, other.obstacle)
}

var (
	declaredCharset = text.Pattern(`(?i)<meta[^<>]+charset=["']?([\w-]+)`)
	pageOpening     = text.Pattern(`(?i)^\s*<(?:!doctype|html|body|div|p)[ >]`) // of HTML that is labelled as plain text
)

func (c *content) addText(data []byte, mediaType string, params map[string]string) (err error) {
	head := data[:min(len(data), 1024)]
	isHTML, charset := mediaType == "text/html" || pageOpening().Match(head), params["charset"]
	if match := declaredCharset().FindSubmatch(head); isHTML && charset == "" && match != nil {
		charset = string(match[1])
	}
	s := decodeCharset(data, charset)
	switch {
	case isHTML:
		s, err = reply.FromHTML(s)
	case strings.EqualFold(params["format"], "flowed"):
		s = unflow(s, strings.EqualFold(params["delsp"], "yes"))
	}
	switch s = printable(s); {
	case strings.HasPrefix(strings.TrimSpace(s), "-----BEGIN PGP MESSAGE-----"):
		c.obstacle = encrypted
	case strings.TrimSpace(s) != "":
		c.merge(content{texts: []string{s}, richTexts: []string{s}, fromHTML: isHTML})
	}
	return err
}

// addEnclosed reads a message that is forwarded or returned as an attachment.
func (c *content) addEnclosed(raw []byte, b *budget) {
	header, body, err := b.splitHeader(raw)
	if err != nil {
		c.attachments = append(c.attachments, Attachment{Type: "message/rfc822", Data: raw})
		return // the message around it is still good
	}
	c.enclosedID = cmp.Or(c.enclosedID, firstID(header.Get("Message-ID")))
	var inner content
	if inner.add(header, body, b) == nil { // bounces cut messages short, or return only the header
		c.enclosed = append(append(c.enclosed, inner.texts...), inner.enclosed...)
		c.attachments = append(c.attachments, inner.attachments...)
	}
}
