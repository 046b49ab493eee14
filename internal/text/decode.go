// Package text turns what people save and type into strings that are safe to compare and print.
package text

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ErrBinary reports bytes that are not text in any encoding we read.
var ErrBinary = errors.New("this is not a text file")

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")

// Decode reads UTF-8, UTF-16 or Windows-1252, and makes every line end "\n".
func Decode(data []byte) (string, error) {
	var err error
	if order, ok := utf16Order(data); ok {
		data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	} else if !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", ErrBinary
	}
	return lineEnds.Replace(string(data)), nil
}

// utf16Order goes by the byte order mark or, without one, by where the zero bytes fall.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	}
	sample := data[:min(len(data), 256)]
	var zeros [2]int
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if max(zeros[0], zeros[1]) <= len(sample)/4 {
		return order, false
	}
	if zeros[0] > zeros[1] {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, true
}
