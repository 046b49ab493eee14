package mail

import (
	"bufio"
	"bytes"
	"errors"

	"github.com/emersion/go-message/textproto"
)

// Limits that keep the time and memory for any message under MaxSize small.
const (
	maxDepth      = 20
	maxParts      = 1000
	maxHeaderSize = 1 << 20     // for all of a message's headers together
	maxText       = 4 << 20     // of all its text and HTML; the rest is not read
	maxScanned    = 5 * MaxSize // for boundaries, once at each level
	maxCopied     = MaxSize + MaxSize/2
)

var errTooIntricate = errors.New("the message has too many parts, or they are nested too deeply")

// budget is what is left of those limits.
type budget struct{ depth, parts, header, text, scanned, copied int }

func newBudget() *budget {
	return &budget{depth: maxDepth, parts: maxParts, header: maxHeaderSize, text: maxText, scanned: maxScanned, copied: maxCopied}
}

// copy pays for decoding data, which a message inside a message needs again.
func (b *budget) copy(data []byte) error {
	if b.copied -= len(data); b.copied < 0 {
		return errTooIntricate
	}
	return nil
}

// takeText returns as much of a text as may still be read.
func (b *budget) takeText(data []byte) []byte {
	data = data[:min(len(data), b.text)]
	b.text -= len(data)
	return data
}

// splitHeader reads a message's header, and returns the body still encoded.
func (b *budget) splitHeader(raw []byte) (textproto.Header, []byte, error) {
	raw = bytes.TrimLeft(raw, "\ufeff\r\n")
	if bytes.HasPrefix(raw, []byte("From ")) { // the envelope line of an mbox or a delivery pipe
		_, raw, _ = bytes.Cut(raw, []byte("\n"))
	}
	header, body, err := b.splitPart(raw)
	if err == nil && header.Len() == 0 {
		err = errNoHeader
	}
	return header, body, err
}

var errNoHeader = errors.New("this is not an email message: it does not begin with header lines")

// splitPart is like splitHeader for a part, whose header may be empty.
func (b *budget) splitPart(raw []byte) (header textproto.Header, body []byte, err error) {
	if body, ok := bytes.CutPrefix(raw, []byte("\n")); ok {
		return header, body, nil
	}
	lines, body, _ := bytes.Cut(raw, []byte("\n\n"))
	if b.header -= len(lines); b.header < 0 {
		return header, nil, errors.New("this is not an email message: its header does not end")
	}
	header, err = textproto.ReadHeader(bufio.NewReader(bytes.NewReader(append(bytes.Clone(lines), "\n\n"...))))
	if err != nil {
		return header, nil, errNoHeader // the library's error quotes the line, which may hold a password
	}
	return header, body, nil
}
