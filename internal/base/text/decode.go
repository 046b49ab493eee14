// Package text turns what people save and type into strings that are safe to compare and print.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ErrBinary reports bytes that are not text in any encoding we read.
var ErrBinary = errors.New("this is not a text file")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")

// Guess tells of a file whose encoding had to be guessed. It is zero if nothing was.
type Guess struct {
	Encoding string // such as "Windows-1252"
	Line     int    // of the first word that depends on the guess
	Word     string
	Garbled  bool // even the best guess makes no words: the file is in some other script's encoding
}

// Decode reads Unicode or a Western code page, and makes every line end "\n".
func Decode(data []byte) (string, error) {
	s, _, err := Detect(data)
	return s, err
}

// Detect is [Decode] for a caller that stores what it reads, and so must own up to a guess.
func Detect(data []byte) (string, Guess, error) {
	const dosEndOfFile = "\x1a"
	if wide := wideEncoding(data); wide != nil {
		var err error
		if data, err = wide.NewDecoder().Bytes(data[:len(data)&^1]); err != nil {
			return "", Guess{}, ErrBinary
		}
	}
	s := strings.TrimRight(lineEnds.Replace(string(data)), dosEndOfFile)
	if i := strings.IndexByte(s, 0); i >= 0 {
		return "", Guess{}, fmt.Errorf("%w: line %d holds a zero byte", ErrBinary, lineAt(s, i))
	}
	if utf8.ValidString(s) {
		s, guess := mendTwiceEncoded(s)
		return s, guess, nil
	}
	oldMac := bytes.IndexByte(data, '\r') >= 0 && bytes.IndexByte(data, '\n') < 0
	s, guess := decodeLegacy(s, oldMac)
	return s, guess, nil
}

// wideEncoding goes by the byte order mark or, without one, by where the zero bytes fall.
func wideEncoding(data []byte) encoding.Encoding {
	sample := string(data[:min(len(data), 256)])
	var zeros [2]int
	for i := range len(sample) {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(sample, "\xff\xfe\x00\x00"), strings.HasPrefix(sample, "\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case strings.HasPrefix(sample, "\xff\xfe"), strings.HasPrefix(sample, "\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case max(zeros[0], zeros[1]) <= len(sample)/4:
		return nil
	case zeros[0] > zeros[1]:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
}

func lineAt(s string, offset int) int { return strings.Count(s[:offset], "\n") + 1 }

// guessAt describes a guess by the word at an offset of the decoded text.
func guessAt(encoding, s string, offset int) Guess {
	const breaks = " \t\n,;\"<>"
	start := strings.LastIndexAny(s[:offset], breaks) + 1
	end := offset + strings.IndexAny(s[offset:]+" ", breaks)
	return Guess{Encoding: encoding, Line: lineAt(s, offset), Word: s[start:end]}
}
