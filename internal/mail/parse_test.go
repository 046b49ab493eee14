package mail_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/mail"
)

// The fixtures are made up, after the habits of the programs that they are named for.
func fixture(t *testing.T, name string) *mail.Message {
	t.Helper()
	raw, err := os.ReadFile(filepath.Join("testdata", name+".eml"))
	must(t, err)
	return parse(t, string(raw))
}

func parse(tb testing.TB, raw string) *mail.Message {
	tb.Helper()
	m, err := mail.Parse([]byte(raw))
	must(tb, err)
	return m
}

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

const fromAlder = "From: " + alder + "\n"

func TestReplyIsSeparatedFromItsQuotation(t *testing.T) {
	for name, want := range map[string]string{
		"gmail":              "b1-b3\n\nGood luck!",
		"gmail-html-only":    "b1-b3\n\nGood luck!",
		"gmail-html-between": "b1-b3\n\nNot yet.",
		"iphone":             "b1-b3",
		"iphone-below":       "b1-b3",
		"outlook":            "b1-b3",
		"outlook-german":     "b1–b3\n\nSchöne Grüße",
		"outlook-word":       "b1-b3",
		"outlook-web":        "b1-b3",
		"thunderbird-flowed": "b1-b3\nI thought for a long time, and I will not resign",
		"mutt-between":       "b1-b3\n\nNo, thank you.",
		"wrapped-quotation":  "Let me think.",
		"yahoo":              " b1-b3",
		"samsung":            "b1-b3",
		"notes":              "b1-b3",
		"koi8":               "b1-b3\nУдачи!",
		"iso-2022-jp":        "b1-b3\nよろしく",
	} {
		m := fixture(t, name)
		equal(t, name, textOf(m), want)
		if !m.IsReply || m.IsForward || m.Kind != mail.Personal || m.From.Address != alder || m.Forwarded != "" ||
			!strings.Contains(m.FullText, "TOKEN42") {
			t.Errorf("%s: %+v", name, m)
		}
	}
}

func TestBodies(t *testing.T) {
	for name, want := range map[string]struct{ text, forwarded string }{
		"flowed-delsp":     {text: "move 17 b1-b3\nFrom here on it is easy."},
		"mislabelled":      {text: "enter Frêne"},
		"unclosed":         {text: "games\n  standings"},
		"apple-split":      {text: "Our game:\n\nThat is all."},
		"attached-record":  {text: "See the file."},
		"pasted-record":    {text: "Black: alder\nWhite: birch\nDate: 2026-10-01\n\nThe moves, as Birch wrote:\n1. d1-b3 h5-g4\n2. b1-b4 g4xg1"},
		"gmail-forward":    {"Here is our game.", "From: Birch <birch@example.org>\nSubject: our game\n\n1. d1-b3 h5-g4\nresign"},
		"apple-forward":    {"", "From: Birch <birch@example.org>\n\n1. d1-b3 h5-g4"},
		"attached-message": {"As promised.", "resign 17"},
	} {
		m := fixture(t, name)
		equal(t, name, textOf(m), want.text)
		equal(t, name+", forwarded", m.Forwarded, want.forwarded)
		equal(t, name+", kind", m.Kind, mail.Personal)
	}
}

func TestMixedLineEndsHideNoPart(t *testing.T) {
	m := parse(t, fromAlder+"Content-Type: multipart/alternative; boundary=b\n\n"+
		"--b\r\n\r\nb1-b3\n--b\nContent-Type: text/html\n\n<p>b1-b3\n--b--\r\n")
	equal(t, "text", textOf(m), "b1-b3")
}

func TestAttachments(t *testing.T) {
	equal(t, "attachments", fixture(t, "attached-record").Attachments, []mail.Attachment{
		{Name: "my game.sgf", Type: "application/octet-stream", Data: []byte("(;GM[9];B[d1-b3])")},
		{Name: "pärt.txt", Type: "text/plain", Data: []byte("1. d1-b3")},
	})
}

func TestAttributionsInManyLanguages(t *testing.T) {
	for _, attribution := range []string{
		"On 10/1/26 12:00, Desk wrote:",
		"On Thu, 1 Oct 2026 at 12:00, The Lines of Action tournament desk <desk@example.org>\nwrote:",
		"Am Do., 1. Okt. 2026 um 12:00 Uhr schrieb Lines of Action desk <\ndesk@example.org>:",
		"Le jeu. 1 oct. 2026 à 12:00, Desk <desk@example.org> a\nécrit :",
		"El jue, 1 oct 2026 a las 12:00, Desk (<desk@example.org>) escribió:",
		"Il giorno gio 1 ott 2026 alle ore 12:00 Desk ha scritto:",
		"Op do 1 okt 2026 om 12:00 schreef Desk <desk@example.org>:",
		"W dniu 1.10.2026 o 12:00, Desk pisze:",
		"01.10.2026 12:00, Desk пишет:",
		"Desk <desk@example.org> 于2026年10月1日周四 12:00写道：",
		"Desk <desk@example.org> writes:",
		"---- On Thu, 01 Oct 2026 12:00:00 +0000 Desk <desk@example.org> wrote ----",
		"------- Original Message -------\nOn Thursday, October 1st, 2026 at 12:00, Desk wrote:",
		"-----Original Message-----",
	} {
		for _, quotation := range []string{"\n> resign\n", "\n\n> resign\n", "\nresign\n", "\n\nresign\n"} {
			for _, gap := range []string{"\n", "\n\n"} {
				body := "b1-b3" + gap + attribution + quotation
				equal(t, body, textOf(parse(t, fromAlder+"\n"+body)), "b1-b3")
			}
		}
	}
}

func TestWhatProgramsAddIsDropped(t *testing.T) {
	for _, body := range []string{
		"b1-b3\n________________________________\nSaatja: Desk <desk@example.org>\nSaadetud: 1. oktoober 2026 12:00\n" +
			"Adressaat: Alder\nTeema: Game 17\n\nresign",
		"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\nb1-b3\n-----BEGIN PGP SIGNATURE-----\n\nresign",
		"b1-b3\n\nEnvoyé de mon iPhone",
		"b1-b3\n\nSent with Proton Mail secure email.",
		"b1-b3\n--\nresign",
	} {
		equal(t, body, textOf(parse(t, fromAlder+"\n"+body)), "b1-b3")
	}
}

func TestOwnWordsAreNotMistakenForAProgramsWords(t *testing.T) {
	for _, body := range []string{
		"My move at 12:30 was a blunder, so here is the record:\n1. d1-b3",
		"Sent from the bottom of my heart\nresign",
		"From: b1\nTo: b3",
		"On reflection:\nb1-b3",
		"[Event \"Email 2026\"]\n[Date \"2026.10.01\"]\n\n1. d1-b3",
		"Game 17, played in 2026 as the rules said:\n1. d1-b3",
	} {
		equal(t, "text", textOf(parse(t, fromAlder+"\n"+body)), body)
	}
}

func TestSubjects(t *testing.T) {
	type subject struct {
		Text           string
		Reply, Forward bool
	}
	for header, want := range map[string]subject{
		"enter Alder":                           {Text: "enter Alder"},
		"resign: 17":                            {Text: "resign: 17"},
		"Re: RE: Aw[2]: draw 17":                {Text: "draw 17", Reply: true},
		"[SPAM] SV: draw 17":                    {Text: "draw 17", Reply: true},
		"回复：draw 17":                            {Text: "draw 17", Reply: true},
		"Fwd: draw 17":                          {Text: "draw 17", Forward: true},
		"TR : Re: draw 17":                      {Text: "draw 17", Reply: true, Forward: true},
		"Re: Fw: draw 17":                       {Text: "draw 17", Reply: true},
		"draw 17\nIn-Reply-To: <a@b>":           {Text: "draw 17", Reply: true},
		"=?utf-8?Q?Re=3A_dr?=\n =?utf-8?Q?aw?=": {Text: "draw", Reply: true},
		"=?utf-8?Q?Fr=C3?= =?utf-8?Q?=AAne?=":   {Text: "Frêne"},
		"=?iso-8859-2?Q?Jod=B3a?=":              {Text: "Jodła"},
		"=?utf-8?Q?a=0D=0ABcc:_b=1B[2J?=":       {Text: "a Bcc: b"},
	} {
		m := parse(t, fromAlder+"Subject: "+header+"\n\n")
		equal(t, header, subject{m.Subject, m.IsReply, m.IsForward}, want)
	}
}

func TestSendersAndThreads(t *testing.T) {
	equal(t, "encoded", fixture(t, "outlook-german").From, mail.Address{Name: "Erle, Grün", Address: alder})
	equal(t, "unquoted", fixture(t, "mislabelled").From, mail.Address{Name: "Frêne, Ash", Address: alder})
	equal(t, "an address as a name", parse(t, `From: "birch@example.org" <`+alder+">\n\n").From.Address, alder)

	m := fixture(t, "gmail")
	equal(t, "IDs", append([]string{m.MessageID, m.InReplyTo}, m.References...),
		[]string{"gmail@example.org", "g17.TOKEN42@example.org", "g17@example.org", "g17.TOKEN42@example.org"})
	for _, id := range []string{"a.b@c", "<a.\n b@c>", "<a.b@c> (Desk's message of Monday)", "=?us-ascii?Q?=3Ca=2Eb=40c=3E?="} {
		equal(t, id, parse(t, fromAlder+"In-Reply-To: "+id+"\n\n").InReplyTo, "a.b@c")
	}
}

func TestKinds(t *testing.T) {
	for header, want := range map[string]mail.Kind{
		"Auto-Submitted: no (a person)":                mail.Personal,
		"Subject: Re: I was out of office":             mail.Personal,
		"X-Auto-Response-Suppress: DR, OOF, AutoReply": mail.Personal,
		"Auto-Submitted: Auto-Replied (vacation)":      mail.AutoReply,
		"Return-Path: <>":                              mail.AutoReply,
		"X-Autoreply: yes":                             mail.AutoReply,
		"Precedence: auto_reply":                       mail.AutoReply,
		"X-Auto-Response-Suppress: All":                mail.Personal,
		"Subject: Out of Office: Game 17":              mail.AutoReply,
		"Subject: Re: Game 17 (out of the office)":     mail.AutoReply,
		"Subject: Automatische Antwort: Game 17":       mail.AutoReply,
		"List-Id: <loa.example.org>":                   mail.List,
		"List-Unsubscribe: <mailto:x@example.org>":     mail.List,
		"Precedence: bulk":                             mail.List,
		"X-Failed-Recipients: birch@example.org":       mail.Bounce,
	} {
		equal(t, header, parse(t, fromAlder+header+"\n\nconfirm\n").Kind, want)
	}
	equal(t, "no-reply", parse(t, "From: no-reply@example.org\n\n").Kind, mail.AutoReply)
	equal(t, "out of office", fixture(t, "out-of-office").Kind, mail.AutoReply)
	equal(t, "receipt", fixture(t, "receipt").Kind, mail.AutoReply)
}

func TestBounces(t *testing.T) {
	for name, want := range map[string]mail.Failure{
		"bounce-postfix":      {Reason: "550 5.1.1 No such user", Permanent: true},
		"bounce-qmail":        {Reason: "550 No such user", Permanent: true},
		"bounce-delayed":      {Reason: "4.4.1"},
		"bounce-exim-delayed": {Reason: "Warning: message 1x delayed 24 hours"},
	} {
		want.MessageID, want.Recipient = "g17.TOKEN42@example.org", "birch@example.org"
		m := fixture(t, name)
		equal(t, name, m.Kind, mail.Bounce)
		equal(t, name, m.Bounce, want)
	}
}

func TestIrregularBounces(t *testing.T) {
	for _, raw := range []string{
		"From: postmaster@example.org\nSubject: [Postmaster] Email Delivery Failure\n\n",
		"From: relay@example.org\nReturn-Path: <>\nSubject: Mail System Error - Returned Mail\n\n",
		"From: mailer-daemon@example.org\nSubject: Undelivered Mail\nContent-Type: message/delivery-status\n\nStatus: 5.1.1\n",
	} {
		equal(t, raw, parse(t, raw).Bounce.Permanent, true)
	}
}

func TestFingerprintIgnoresTheRouteOnly(t *testing.T) {
	const message = fromAlder + "Message-ID: <1@example.org>\n\nb1-b3\n"
	first := parse(t, message).Fingerprint
	for other, same := range map[string]bool{
		"Received: by another.example.org\n" + message:                         true,
		"From alder Thu Oct  1 12:30:00 2026\n" + message:                      true,
		"\ufeff" + strings.ReplaceAll(message, "\n", "\r\n"):                   true,
		strings.ReplaceAll(message, "\n", "\r"):                                true,
		"\xff\xfe" + strings.Join(strings.Split(message, ""), "\x00") + "\x00": true,
		message + "\n": true,
		strings.Replace(message, "<1@", "<2@", 1):     false,
		strings.Replace(message, "b3", "d3", 1):       false,
		strings.Replace(message, "alder", "birch", 1): false,
	} {
		equal(t, other, parse(t, other).Fingerprint == first, same)
	}
}

func TestUnreadableMessages(t *testing.T) {
	var nested strings.Builder
	for i := range 30 {
		fmt.Fprintf(&nested, "Content-Type: multipart/mixed; boundary=b%d.\n\n--b%[1]d.\n", i)
	}
	const multipart = fromAlder + "Content-Type: multipart/mixed; boundary=b\n\n"
	for i, c := range []struct{ raw, want string }{
		{"", "not an email message"},
		{"loa move 17 alder hunter2 b1-b3\n", "not an email message"},
		{"Subject: " + strings.Repeat("x", 2<<20), "header does not end"},
		{"Subject: help\n\n", "one sender"},
		{fromAlder + "From: birch@example.org\n\n", "one sender"},
		{"From: <birch@example.org>, <" + alder + ">\n\n", "one sender"},
		{"From: birch@example.org, Alder <" + alder + ">\n\n", "one sender"},
		{fromAlder + "Content-Transfer-Encoding: base64\n\nb1-b3!\n", "cannot be decoded"},
		{multipart + "b1-b3\n", "parts cannot be found"},
		{multipart + strings.Repeat("--b\n\nx\n", 2000), "too many parts"},
		{fromAlder + nested.String(), "nested too deeply"},
		{fromAlder + "Content-Type: text/html\n\n" + strings.Repeat("<div>", 5000), "too intricate"},
		{fromAlder + "\n" + strings.Repeat("x", mail.MaxSize), "limit of 25 MiB"},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			_, err := mail.Parse([]byte(c.raw))
			wantError(t, err, c.want)
			if strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%q repeats the message", err)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	names, err := filepath.Glob("testdata/*.eml")
	if err != nil || len(names) == 0 {
		f.Fatal("no fixtures", err)
	}
	for _, name := range names {
		raw, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var m *mail.Message
		if withinMemory(t, fuzzLimit, func() { m, _ = mail.Parse(raw) }); m == nil {
			return
		}
		for _, s := range []string{m.From.Name, m.From.Address, m.Subject, textOf(m), m.FullText, m.Forwarded, m.Bounce.Reason} {
			if !utf8.ValidString(s) || text.Printable(s) != s {
				t.Fatalf("%q is not printable", s)
			}
		}
		for line := range strings.Lines(textOf(m)) {
			if strings.HasPrefix(line, ">") {
				t.Fatalf("%q is quoted", line)
			}
		}
		if m.Kind != mail.Personal {
			return
		}
		// Whatever can be read can be answered, and adds no header to the answer.
		answer, err := mail.Compose(mail.Outgoing{
			From: mail.Address{Address: desk}, To: m.From, Subject: m.Subject, Body: m.FullText,
			MessageID: "1@example.org", InReplyTo: m.MessageID, References: m.References,
		})
		must(t, err)
		checkWellFormed(t, answer)
		if !bytes.Contains(mail.HeaderOf(answer), []byte("Content-Transfer-Encoding")) {
			t.Fatalf("the header ends early:\n%s", answer)
		}
	})
}
