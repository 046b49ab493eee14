package mail

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"mime/quotedprintable"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	fixedSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u00ad", "", "\ufffc", "")

	// Labels that mail programs use, and the web does not.
	charsetAliases = map[string]string{"cp932": "shift_jis", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "cp874": "windows-874"}
)

// decodeTransfer undoes a Content-Transfer-Encoding (RFC 2045, section 6).
func (b *budget) decodeTransfer(data []byte, transferEncoding string) ([]byte, error) {
	name, _ := parameters(transferEncoding)
	decode := map[string]func([]byte) ([]byte, error){"quoted-printable": decodeQuotedPrintable, "base64": decodeBase64}[name]
	if decode == nil {
		return data, nil
	}
	if err := b.copy(data); err != nil {
		return nil, err
	}
	data, err := decode(data)
	if err != nil {
		return nil, errors.New("the message is damaged: a part of it cannot be decoded")
	}
	return data, nil
}

// decodeQuotedPrintable allows lines of any length, which the standard reader alone does not.
func decodeQuotedPrintable(data []byte) ([]byte, error) {
	whole := bufio.NewReaderSize(bytes.NewReader(data), len(data)+1)
	decoded := bytes.NewBuffer(make([]byte, 0, len(data)+bytes.MinRead))
	_, err := decoded.ReadFrom(quotedprintable.NewReader(whole))
	return decoded.Bytes(), err
}

// decodeBase64 allows white space anywhere, padding that is missing or ends each line, and the
// footer that a careless gateway adds under it in clear.
func decodeBase64(data []byte) (decoded []byte, err error) {
	if encoded, footer, _ := bytes.Cut(data, []byte("\n\n")); len(encoded) > 0 && bytes.ContainsAny(footer, ".:-") {
		data = encoded
	}
	packed := slices.DeleteFunc(bytes.Clone(data), func(c byte) bool { return c <= ' ' })
	decoded = make([]byte, 0, base64.RawStdEncoding.DecodedLen(len(packed)))
	for run := range bytes.SplitSeq(packed, []byte("=")) {
		if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, run); err != nil {
			return nil, err
		}
	}
	return decoded, nil
}

// decodeCharset converts text to UTF-8. Western mail is so often mislabelled that its bytes
// are a better guide than its label.
func decodeCharset(data []byte, charset string) string {
	if bytes.Contains(data, []byte("\x1b$B")) || bytes.Contains(data, []byte("\x1b$@")) { // shifts into Japanese (RFC 1468)
		charset = "iso-2022-jp"
	}
	enc, err := htmlindex.Get(cmp.Or(charsetAliases[strings.ToLower(charset)], charset))
	labelled := err == nil && enc != unicode.UTF8 && enc != charmap.Windows1252 && enc != encoding.Replacement
	if labelled && !strings.EqualFold(charset, "utf-16") { // whose byte order has to be found
		if decoded, err := enc.NewDecoder().Bytes(data); err == nil {
			return lineEnds.Replace(string(decoded))
		}
	}
	if s, err := text.Decode(data); err == nil {
		return s
	}
	return lineEnds.Replace(strings.ToValidUTF8(string(data), "\ufffd"))
}

func printable(s string) string {
	return text.Printable(fixedSpaces.Replace(s))
}

// unflow joins the lines that format=flowed has broken (RFC 3676, section 4).
func unflow(s string, deleteSpace bool) string {
	const signatureMark = "-- "
	var b strings.Builder
	open, openDepth := false, 0
	for line := range strings.SplitSeq(s, "\n") {
		words := strings.TrimLeft(line, ">")
		depth := len(line) - len(words)
		words = strings.TrimPrefix(words, " ")
		if !open || depth != openDepth || words == signatureMark {
			b.WriteByte('\n')
			if depth > 0 {
				b.WriteString(line[:depth] + " ")
			}
		}
		open, openDepth = strings.HasSuffix(words, " ") && words != signatureMark, depth
		if open && deleteSpace {
			words = words[:len(words)-1]
		}
		b.WriteString(words)
	}
	return b.String()
}
