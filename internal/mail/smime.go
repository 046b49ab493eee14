package mail

import (
	"bytes"
	"iter"
)

// The last byte of each of these object identifiers is 1 for data and 2 for signed data (RFC 5652).
const (
	dataID       = "\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01"
	signedDataID = "\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02"
)

// addSigned reads the message inside an S/MIME signature (RFC 8551, section 3.5.2). The signature
// is not checked: a token says who is writing.
func (c *content) addSigned(data []byte, b *budget) error {
	if err := b.copy(data); err != nil {
		return err
	}
	inner, signed := signedContent(data)
	if !signed {
		c.obstacle = encrypted
		return nil
	}
	header, body, err := b.splitPart(withUnixLineEnds(inner))
	if err != nil || len(inner) == 0 {
		c.obstacle = "its S/MIME signature holds no text"
		return nil //nolint:nilerr // the sender is told, which they could not be of an error
	}
	return c.add(header, body, b)
}

// signedContent joins the strings that follow the identifier of data.
func signedContent(data []byte) (inner []byte, signed bool) {
	const octetString, objectID = 4, 6
	var pieces bytes.Buffer
	inside := false
	for tag, value := range primitives(data) {
		switch {
		case !signed:
			if signed = tag == objectID && string(value) == signedDataID; !signed {
				return nil, false
			}
		case !inside:
			if inside = tag == objectID && string(value) == dataID; inside {
				pieces.Grow(len(data))
			}
		case tag == octetString:
			pieces.Write(value)
		default:
			return pieces.Bytes(), true
		}
	}
	return pieces.Bytes(), signed
}

// primitives lists the values of BER data (X.690) in order, until it ends or is damaged. It steps
// into each constructed value, and so needs no stack however deeply they are nested.
func primitives(data []byte) iter.Seq2[byte, []byte] {
	const constructed, longForm, longestLength = 0x20, 0x80, 4
	return func(yield func(tag byte, value []byte) bool) {
		for len(data) >= 2 {
			tag, length := data[0], int64(data[1])
			if data = data[2:]; length >= longForm {
				digits := int(length - longForm)
				if digits > min(longestLength, len(data)) {
					return
				}
				for length = 0; digits > 0; digits-- {
					length, data = length<<8|int64(data[0]), data[1:]
				}
			}
			if tag&constructed != 0 {
				continue
			}
			if length > int64(len(data)) || !yield(tag, data[:length]) {
				return
			}
			data = data[length:]
		}
	}
}
