package mail

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/emersion/go-message/textproto"
)

const (
	maxDepth = 20
	maxParts = 1000
)

// content is what the parts of a MIME tree add up to.
type content struct {
	texts       []string
	attachments []Attachment
	enclosed    []string // the texts of attached messages
	enclosedID  string   // the Message-ID of the first of them
	status      string   // a delivery report (RFC 3464)
}

// budget keeps the work on a message in proportion to its size.
type budget struct{ depth, parts int }

func (c *content) add(header textproto.Header, body io.Reader, b *budget) error {
	b.depth++
	defer func() { b.depth-- }()
	if b.parts++; b.parts > maxParts || b.depth > maxDepth {
		return errors.New("the message has too many parts, or they are nested too deeply")
	}
	mediaType, params := parameters(header.Get("Content-Type"))
	if strings.HasPrefix(mediaType, "multipart/") && params["boundary"] != "" {
		parts := textproto.NewMultipartReader(body, params["boundary"])
		return c.addParts(parts, mediaType == "multipart/alternative", b)
	}
	data, err := decodeTransfer(body, header.Get("Content-Transfer-Encoding"))
	if err != nil {
		return err
	}

	disposition, dispositionParams := parameters(header.Get("Content-Disposition"))
	name := decodeHeader(cmp.Or(dispositionParams["filename"], params["name"]))
	inline := disposition != "attachment" && name == ""
	switch mediaType {
	case "message/rfc822", "message/global", "text/rfc822-headers", "message/global-headers":
		c.addEnclosed(data, b)
		return nil
	case "message/delivery-status", "message/global-delivery-status":
		c.status = decodeCharset(data, "")
		return nil
	case "application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature":
		return nil
	case "", "text", "text/plain", "text/html":
		if inline {
			return c.addText(data, mediaType, params)
		}
	}
	c.attachments = append(c.attachments, Attachment{Name: name, Type: cmp.Or(mediaType, "text/plain"), Data: data})
	return nil
}

// addParts takes the text of every part or, among alternatives, of the plainest that has any.
func (c *content) addParts(parts *textproto.MultipartReader, alternatives bool, b *budget) error {
	before := len(c.texts)
	for count := 0; ; count++ {
		part, err := parts.NextPart()
		if err != nil && count == 0 {
			return errors.New("the message is damaged: its parts cannot be found")
		} else if err != nil {
			return nil //nolint:nilerr // a missing last boundary is common, and loses nothing
		}
		kept := len(c.texts)
		mediaType, _ := parameters(part.Header.Get("Content-Type"))
		if err := c.add(part.Header, part, b); err != nil {
			return err
		}
		switch {
		case !alternatives || kept == before:
		case mediaType == "text/plain" && len(c.texts) > kept:
			c.texts = append(c.texts[:before], c.texts[kept:]...)
		default:
			c.texts = c.texts[:kept]
		}
	}
}

func (c *content) addText(data []byte, mediaType string, params map[string]string) error {
	s := decodeCharset(data, params["charset"])
	switch {
	case mediaType == "text/html":
		var err error
		if s, err = htmlToText(s); err != nil {
			return err
		}
	case strings.EqualFold(params["format"], "flowed"):
		s = unflow(s, strings.EqualFold(params["delsp"], "yes"))
	}
	if s = printable(s); strings.TrimSpace(s) != "" {
		c.texts = append(c.texts, s)
	}
	return nil
}

// addEnclosed reads a message that is forwarded or returned as an attachment.
func (c *content) addEnclosed(raw []byte, b *budget) {
	header, body, err := splitHeader(raw)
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

// readPart reads to the end of a part, or of the message if the last boundary is missing.
func readPart(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(r)
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	return data, nil
}
