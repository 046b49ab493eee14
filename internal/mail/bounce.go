package mail

import (
	"cmp"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

var (
	returnedHeader  = text.Pattern(`(?im)^[> \t]*(?:Message-ID|MIME-Version):`)
	returnedID      = text.Pattern(`(?im)^[> \t]*Message-ID:\s*(<[^<>]+>)`)
	failedRecipient = text.Pattern(`(?m)^[ \t]*<?([^\s<>:@]+@[^\s<>:@]+)>?(?::|[ \t]*$)`)
	smtpRefusal     = text.Pattern(`\b[45]\d\d[ -].*`)
	foldedLine      = text.Pattern(`\n[ \t]+`)

	stillTrying = text.Pattern(`(?i)\bdelay|warning (message )?only|only a warning|will (be )?retr|will (keep|continue) (trying|to try)|` +
		`still (being retried|trying)|not yet been delivered|not been delivered yet|not (need|have) to resend`)
)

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
	if kind == Bounce {
		failure.blameAccount(explanation(m))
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
	notice := explanation(m)
	if match := failedRecipient().FindStringSubmatch(notice); recipient == "" && match != nil {
		recipient = match[1]
	}
	f := Failure{
		MessageID: bouncedID(m, body),
		Recipient: strings.ToLower(decodeHeader(recipient)),
		Reason:    shorten(cmp.Or(smtpRefusal().FindString(notice), m.Subject)),
		Permanent: !stillTrying().MatchString(m.Subject + "\n" + notice),
	}
	f.blameAccount(notice)
	return f
}

// explanation returns a bounce's own words. Our returned letter says nothing about the failure.
func explanation(m *Message) string {
	notice := opening(m.FullText)
	if at := returnedHeader().FindStringIndex(notice); at != nil {
		notice = notice[:at[0]]
	}
	return strings.ToValidUTF8(notice[:min(len(notice), 4096)], "")
}

// blameAccount notes that our provider took a letter and then would not send it, as Gmail does
// once the day's limit is reached.
func (f *Failure) blameAccount(explanation string) {
	if f.Account = isAboutAccount(f.Reason); f.Account {
		return
	}
	for sentence := range strings.SplitSeq(text.Line(explanation), ". ") {
		if isAboutAccount(sentence) {
			f.Account, f.Reason = true, shorten(sentence)
			return
		}
	}
}

// opening returns as much of a text as a report needs.
func opening(s string) string { return s[:min(len(s), 64<<10)] }

func bouncedID(m *Message, body *content) string {
	if match := returnedID().FindStringSubmatch(opening(m.FullText)); body.enclosedID == "" && match != nil {
		return firstID(match[1])
	}
	return cmp.Or(body.enclosedID, m.InReplyTo)
}
