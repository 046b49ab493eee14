package mail

import (
	"io"
	"mime"
	netmail "net/mail"
	"strings"

	"github.com/emersion/go-message/textproto"

	"github.com/loatour/loatour/internal/base/text"
)

const (
	replyWords   = `re|aw|antw|antwort|sv|vs|res|r|rif|ref|réf|rép|odp|ynt|vá|atb|ats|απ|σχετ|отв|ответ|відп|השב|رد|回复|回覆|答复|答覆|返信|회신|답장`
	forwardWords = `fwd?|wg|tr|rv|enc|i|doorst|vb|vl|pd|ilt|i̇lt|továbbítás|πρθ|пересл|转发|轉寄|转寄|転送|전달`
)

var (
	// As in "Re: ", "AW[2]: " and "[SPAM] Fwd : ".
	subjectPrefix = text.Pattern(`(?i)^(?:\[[^\]]{1,30}\] ?|\*+spam\*+ ?)*` +
		`(?:(` + replyWords + `)|` + forwardWords + `)\.? ?(?:\[\d+\]|\(\d+\)|\^\d+)? ?[:：] ?`)
	bracketedID      = text.Pattern(`<([^<>]+)>`)
	bracketedAddress = text.Pattern(`^[^<>]*<([^<>]+)>[^<>@]*$`)
	looseParameter   = text.Pattern(`;\s*([\w-]+)\s*=\s*(?:"([^"]*)"|([^;]*))`)
)

var wordDecoder = &mime.WordDecoder{
	CharsetReader: func(charset string, r io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(r)
		return strings.NewReader(decodeCharset(data, charset)), err
	},
}

// longestField is how much of a header's field is read.
const longestField = 16 << 10

// decodeHeader makes one line of a value in encoded words (RFC 2047) or in raw 8-bit text.
func decodeHeader(value string) string {
	value = decodeCharset([]byte(value[:min(len(value), longestField)]), "")
	if decoded, err := wordDecoder.DecodeHeader(value); err == nil {
		value = decoded
	}
	return text.Line(strings.ToValidUTF8(value, "\ufffd"))
}

func (m *Message) setSubject(subject string) {
	for first := true; ; first = false {
		prefix := subjectPrefix().FindStringSubmatch(subject)
		if prefix == nil {
			break
		}
		isReply := prefix[1] != ""
		m.IsReply = m.IsReply || isReply
		m.IsForward = m.IsForward || first && !isReply
		subject = subject[len(prefix[0]):]
	}
	m.Subject = subject
	m.IsReply = m.IsReply || m.InReplyTo != "" || len(m.References) > 0
}

// sender returns the one address in the From line, or nothing if there is any doubt about it.
func sender(header textproto.Header) Address {
	values := header.Values("From")
	if len(values) != 1 || len(values[0]) > longestField {
		return Address{}
	}
	value := decodeCharset([]byte(values[0]), "")
	parser := netmail.AddressParser{WordDecoder: wordDecoder}
	from, err := parser.Parse(value)
	if err != nil {
		// Careless programs leave commas, or the address itself, unquoted in the name.
		name, _, _ := strings.Cut(value, "<")
		match := bracketedAddress().FindStringSubmatch(value)
		if match == nil || strings.Contains(name, "@") && strings.TrimSpace(name) != match[1] {
			return Address{}
		}
		from = &netmail.Address{Name: strings.Trim(name, `" `), Address: strings.TrimSpace(match[1])}
	}
	if checkAddress(from.Address) != nil {
		return Address{}
	}
	return Address{Name: decodeHeader(from.Name), Address: strings.ToLower(from.Address)}
}

func recipient(header textproto.Header) Address {
	parser := netmail.AddressParser{WordDecoder: wordDecoder}
	value := header.Get("To")
	to, err := parser.ParseList(decodeCharset([]byte(value[:min(len(value), longestField)]), ""))
	if err != nil || len(to) == 0 {
		return Address{}
	}
	return Address{Name: decodeHeader(to[0].Name), Address: strings.ToLower(text.Line(to[0].Address))}
}

// messageIDs finds the IDs in a header, even one that a relay has folded or encoded.
func messageIDs(value string) []string {
	value = strings.ReplaceAll(decodeHeader(value[max(0, len(value)-longestField):]), " ", "") // the latest come last
	var ids []string
	for _, match := range bracketedID().FindAllStringSubmatch(value, -1) {
		if isID(match[1]) {
			ids = append(ids, match[1])
		}
	}
	if ids == nil && isID(value) && strings.Contains(value, "@") {
		return []string{value}
	}
	return ids
}

// isID reports whether s can stand between angle brackets on one line of a header.
func isID(s string) bool {
	const longestID = 900
	return s != "" && len(s) <= longestID && !strings.ContainsFunc(s, func(r rune) bool {
		return r <= ' ' || r > '~' || r == '<' || r == '>'
	})
}

func firstID(value string) string {
	if ids := messageIDs(value); len(ids) > 0 {
		return ids[0]
	}
	return ""
}

// parameters splits a Content-Type or the like, salvaging what it can of a malformed one.
func parameters(value string) (string, map[string]string) {
	value = value[:min(len(value), longestField)]
	if kind, params, err := mime.ParseMediaType(value); err == nil {
		return kind, params
	}
	params := map[string]string{}
	for _, match := range looseParameter().FindAllStringSubmatch(value, -1) {
		params[strings.ToLower(match[1])] = strings.TrimSpace(match[2] + match[3])
	}
	kind, _, _ := strings.Cut(value, ";")
	return strings.ToLower(strings.TrimSpace(kind)), params
}
