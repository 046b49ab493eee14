package mail

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"mime/quotedprintable"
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
)

// decodeTransfer undoes a Content-Transfer-Encoding (RFC 2045, section 6).
func decodeTransfer(body io.Reader, transferEncoding string) ([]byte, error) {
	data, err := readPart(body)
	if err != nil {
		return nil, err
	}
	switch name, _ := parameters(transferEncoding); name {
	case "quoted-printable":
		data, err = decodeQuotedPrintable(data)
	case "base64":
		data, err = decodeBase64(data)
	}
	if err != nil {
		return nil, errors.New("the message is damaged: a part of it cannot be decoded")
	}
	return data, nil
}

// decodeQuotedPrintable allows lines of any length, which the standard reader alone does not.
func decodeQuotedPrintable(data []byte) ([]byte, error) {
	whole := bufio.NewReaderSize(bytes.NewReader(data), len(data)+1)
	return io.ReadAll(quotedprintable.NewReader(whole))
}

// decodeBase64 allows white space anywhere, and padding that is missing or ends each line.
func decodeBase64(data []byte) ([]byte, error) {
	var decoded []byte
	for run := range bytes.SplitSeq(data, []byte("=")) {
		var err error
		if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, bytes.Join(bytes.Fields(run), nil)); err != nil {
			return nil, err
		}
	}
	return decoded, nil
}

// decodeCharset converts text to UTF-8. Western mail is so often mislabelled that its bytes
// are a better guide than its label.
func decodeCharset(data []byte, charset string) string {
	enc, err := htmlindex.Get(charset)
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
