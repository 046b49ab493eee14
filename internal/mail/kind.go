package mail

import (
	"cmp"
	"slices"
	"strings"

	"github.com/emersion/go-message/textproto"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	daemonSender = text.Pattern(`(?i)(^|[<" ])(mailer-daemon|mail-daemon)\b`)
	robotSender  = text.Pattern(`^(no|do[-_.]?not)[-_.]?reply\b`)
	listSender   = text.Pattern(`^(owner-.*|.*-(request|bounces)(\+.*)?|listserv|majordomo)@`)

	listHeaders      = []string{"List-Id", "List-Post", "List-Unsubscribe", "Mailing-List"}
	autoReplyHeaders = []string{"X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From", "X-Vacation"}

	returnedID      = text.Pattern(`(?im)^[> \t]*Message-ID:\s*(<[^<>]+>)`)
	failedRecipient = text.Pattern(`(?m)^[ \t]*<?([^\s<>:@]+@[^\s<>:@]+)>?(?::|[ \t]*$)`)
	smtpRefusal     = text.Pattern(`\b[45]\d\d[ -].*`)
	foldedLine      = text.Pattern(`\n[ \t]+`)
)

// classify tells people from programs, by RFC 3834 and by the habits that preceded it.
func classify(header textproto.Header, m *Message, body *content) (Kind, Failure) {
	keyword := func(key string) string {
		value, _, _ := strings.Cut(header.Get(key), "(")
		value, _ = parameters(value)
		return value
	}
	subject := decodeHeader(header.Get("Subject"))
	noReturn := strings.ReplaceAll(header.Get("Return-Path"), " ", "") == "<>"
	automatic := noReturn || !slices.Contains([]string{"", "no"}, keyword("Auto-Submitted"))
	fromServer := automatic || strings.HasPrefix(m.From.Address, "postmaster@")
	precedence := cmp.Or(keyword("Precedence"), keyword("X-Precedence"))

	switch {
	case body.status != "":
		return readReport(m, body)
	case daemonSender().MatchString(header.Get("From")), header.Has("X-Failed-Recipients"),
		fromServer && bounceSubject().MatchString(subject):
		return Bounce, readProse(m, body, header.Get("X-Failed-Recipients"))
	case slices.ContainsFunc(listHeaders, header.Has), listSender().MatchString(m.From.Address), precedence == "list":
		return List, Failure{}
	case automatic, slices.ContainsFunc(autoReplyHeaders, header.Has), precedence == "auto_reply",
		keyword("X-Auto-Response-Suppress") == "all", keyword("Content-Type") == "multipart/report",
		autoReplySubject().MatchString(subject), robotSender().MatchString(m.From.Address):
		return AutoReply, Failure{}
	case precedence == "bulk", precedence == "junk":
		return List, Failure{}
	}
	return Personal, Failure{}
}

// readReport reads a delivery status notification (RFC 3464, section 2.3). Of several
// recipients it takes the one who fared worst.
func readReport(m *Message, body *content) (Kind, Failure) {
	kind, failure := AutoReply, Failure{} // unless something went wrong, it is a mere receipt
	id := bouncedID(m, body)
	for group := range strings.SplitSeq(foldedLine().ReplaceAllString(opening(body.status), " "), "\n\n") {
		action, _, _ := strings.Cut(strings.ToLower(reportField(group, "Action")), " ")
		if failure.Permanent || action != "failed" && action != "delayed" {
			continue
		}
		recipient := cmp.Or(reportField(group, "Original-Recipient"), reportField(group, "Final-Recipient"))
		kind, failure = Bounce, Failure{
			MessageID: id,
			Recipient: strings.ToLower(strings.Trim(recipient, "<>")),
			Reason:    shorten(cmp.Or(reportField(group, "Diagnostic-Code"), reportField(group, "Status"))),
			Permanent: action == "failed",
		}
	}
	return kind, failure
}

// reportField returns a field's value without its type, such as "rfc822;".
func reportField(group, name string) string {
	for line := range strings.Lines(group) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(key, name) {
			if valueType, rest, ok := strings.Cut(value, ";"); ok && len(strings.Fields(valueType)) == 1 {
				value = rest
			}
			return text.Line(value)
		}
	}
	return ""
}

// readProse reads a bounce that is written for people alone, as Exim's and qmail's may be.
func readProse(m *Message, body *content, recipient string) Failure {
	notice := opening(m.FullText)
	if at := returnedID().FindStringIndex(notice); at != nil {
		notice = notice[:at[0]] // our own returned words say nothing about the failure
	}
	notice = notice[:min(len(notice), 4096)]
	if match := failedRecipient().FindStringSubmatch(notice); recipient == "" && match != nil {
		recipient = match[1]
	}
	return Failure{
		MessageID: bouncedID(m, body),
		Recipient: strings.ToLower(decodeHeader(recipient)),
		Reason:    shorten(cmp.Or(smtpRefusal().FindString(notice), m.Subject)),
		Permanent: !stillTrying().MatchString(m.Subject + "\n" + notice),
	}
}

func bouncedID(m *Message, body *content) string {
	if match := returnedID().FindStringSubmatch(opening(m.FullText)); body.enclosedID == "" && match != nil {
		return firstID(match[1])
	}
	return cmp.Or(body.enclosedID, m.InReplyTo)
}

// shorten makes s one line that is short enough for a header or a log.
func shorten(s string) string {
	const limit = 200
	runes := []rune(text.Line(s))
	if len(runes) > limit {
		return string(runes[:limit-3]) + "..."
	}
	return string(runes)
}
