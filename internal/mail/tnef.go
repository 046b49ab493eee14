package mail

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// Outlook's winmail.dat is a list of attributes, one of which is a list of properties (MS-OXTNEF).
const (
	tnefSignature = 0x223e9f78

	attributeBody       = 0x800c
	attributeFileData   = 0x800f
	attributeProperties = 0x9003
	attributeCodePage   = 0x9007

	propertyBody = 0x1000
	propertyHTML = 0x1013

	typeUnicode = 0x1f
)

// addTNEF takes the text and files of a winmail.dat.
func (c *content) addTNEF(data []byte, b *budget) error {
	r := tnefReader(data)
	var text winmailText
	if r.number(4) != tnefSignature {
		r = nil
	}
	for r.take(2); len(r) > 0; r.take(2) { // a key, and then a checksum after each attribute
		r.take(1)
		attribute := r.number(4) & 0xffff
		switch value := tnefReader(r.take(r.number(4))); attribute {
		case attributeCodePage:
			text.charset = fmt.Sprint("cp", value.number(4))
		case attributeBody:
			text.plain = value
		case attributeProperties:
			text.readProperties(value)
		case attributeFileData:
			if b.parts--; b.parts < 0 {
				return errTooIntricate
			}
			c.attachments = append(c.attachments, Attachment{Type: "application/octet-stream", Data: value})
		}
	}
	var inner content
	err := text.addTo(&inner, b)
	c.winmail, c.obstacle = inner.texts, "its text is inside winmail.dat, in a form that only Outlook reads"
	return err
}

type winmailText struct {
	plain, html []byte
	charset     string
	wide        bool // plain is in UTF-16
}

func (t *winmailText) addTo(c *content, b *budget) error {
	switch {
	case t.wide:
		return c.addText(b.takeText(t.plain), "text/plain", map[string]string{"charset": "utf-16le"})
	case len(t.plain) > 0:
		return c.addText(bytes.TrimRight(b.takeText(t.plain), "\x00"), "text/plain", map[string]string{"charset": t.charset})
	}
	return c.addText(bytes.TrimRight(b.takeText(t.html), "\x00"), "text/html", nil)
}

// Bytes in each value of a type. The values of other types state their own length.
var propertySizes = map[uint32]uint32{2: 4, 3: 4, 4: 4, 5: 8, 6: 8, 7: 8, 0xa: 4, 0xb: 4, 0x14: 8, 0x40: 8, 0x48: 16}

func (t *winmailText) readProperties(r tnefReader) {
	const firstNamed, multiple, guidSize = 0x8000, 0x1000, 16
	for r.take(4); len(r) > 0; {
		kind, id := r.number(2), r.number(2)
		if id >= firstNamed {
			r.take(guidSize)
			if byString, name := r.number(4), r.number(4); byString != 0 {
				r.padded(name)
			}
		}
		size, fixed := propertySizes[kind&^multiple]
		count := uint32(1)
		if !fixed || kind&multiple != 0 {
			count = r.number(4)
		}
		for ; count > 0 && len(r) > 0; count-- {
			if !fixed {
				size = r.number(4)
			}
			switch value := r.padded(size); id {
			case propertyBody:
				t.plain, t.wide = value, kind == typeUnicode
			case propertyHTML:
				t.html = value
			}
		}
	}
}

// tnefReader is the data that is still to be read. Reading past its end gives nothing.
type tnefReader []byte

func (r *tnefReader) take(n uint32) []byte {
	taken := (*r)[:min(n, uint32(len(*r)))]
	*r = (*r)[len(taken):]
	return taken
}

func (r *tnefReader) padded(n uint32) []byte {
	taken := r.take(n)
	r.take(-n % 4)
	return taken
}

func (r *tnefReader) number(size uint32) uint32 {
	var digits [4]byte
	copy(digits[:], r.take(size))
	return binary.LittleEndian.Uint32(digits[:])
}
