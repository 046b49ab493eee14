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

	listHeaders = []string{"List-Id", "List-Post", "List-Unsubscribe", "Mailing-List"}
	// X-Auto-Response-Suppress is not among these: it asks for no automatic answer, and people's mail has it too.
	autoReplyHeaders = []string{
		"X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From", "X-Vacation", "X-MS-Exchange-Generated-Message-Source",
	}

	autoReplySubject = text.Pattern(`(?i)(?:^|[(\[])(?:auto(matic|mated)?[ -]?(reply|response)|auto:|out of (the )?office|ooo:|` +
		`(read|not read|delivered):|automatische antwort|abwesenheits|réponse automatique|respuesta automática|` +
		`risposta automatica|resposta automática|automatisch antwoord|automatiskt? svar|autosvar|automaattinen vastaus|` +
		`odpowiedź automatyczna|automatická odpověď|автоматический ответ|автоответ|自动回复|自动答复|自動応答)`)
	failureSubject = text.Pattern(`(?i)undeliver(able|ed mail)|unzustellbar|non remis|returned mail|failure notice|` +
		`delivery fail|could not be delivered|配信できません`)
	reportSubject = text.Pattern(`(?i)^delivery status notification`)
)

// classify tells people from programs, by RFC 3834 and by the habits that preceded it.
func classify(header textproto.Header, m *Message, body *content) (Kind, Failure) {
	keyword := func(key string) string {
		value, _, _ := strings.Cut(header.Get(key), "(")
		value, _ = parameters(value)
		return value
	}
	isSet := func(key string) bool { return header.Has(key) && keyword(key) != "no" }
	subject := decodeHeader(header.Get("Subject"))
	noReturn := strings.ReplaceAll(header.Get("Return-Path"), " ", "") == "<>"
	automatic := noReturn || !slices.Contains([]string{"", "no"}, keyword("Auto-Submitted"))
	fromDaemon := daemonSender().MatchString(header.Get("From"))
	fromServer := automatic || fromDaemon || strings.HasPrefix(m.From.Address, "postmaster@")
	precedence := cmp.Or(keyword("Precedence"), keyword("X-Precedence"))

	saysFailed := fromServer && failureSubject().MatchString(subject) && !autoReplySubject().MatchString(subject)
	if body.status != "" {
		if kind, failure := readReport(m, body); kind == Bounce || !saysFailed { // some servers botch the report
			return kind, failure
		}
	}
	switch {
	case fromDaemon, saysFailed, header.Has("X-Failed-Recipients"), fromServer && reportSubject().MatchString(subject):
		return Bounce, readProse(m, body, header.Get("X-Failed-Recipients"))
	case slices.ContainsFunc(listHeaders, header.Has), listSender().MatchString(m.From.Address), precedence == "list":
		return List, Failure{}
	case automatic, slices.ContainsFunc(autoReplyHeaders, isSet), precedence == "auto_reply",
		keyword("Content-Type") == "multipart/report", robotSender().MatchString(m.From.Address):
		return AutoReply, Failure{}
	case precedence == "bulk", precedence == "junk":
		return List, Failure{}
	case autoReplySubject().MatchString(subject):
		m.telltaleSubject = subject
		return AutoReply, Failure{}
	}
	return Personal, Failure{}
}

// KindApartFrom is the message's kind once words of our own are taken out of its subject: a
// reply about the "Out of Office Open" is no auto-reply. It takes out the first of them that is there.
func (m *Message) KindApartFrom(ours ...string) Kind {
	subject := strings.ToLower(m.telltaleSubject)
	for _, words := range ours {
		at := strings.LastIndex(subject, strings.ToLower(words))
		if at < 0 || words == "" {
			continue
		}
		if m.From.Address != "" && !autoReplySubject().MatchString(subject[:at]+subject[at+len(strings.ToLower(words)):]) {
			return Personal
		}
		break
	}
	return m.Kind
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
