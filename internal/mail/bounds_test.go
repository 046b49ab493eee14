package mail_test

import (
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/longtest"
	"github.com/loatour/loatour/internal/mail"
	"github.com/loatour/loatour/internal/mail/reply"
)

// withinMemory fails if work allocates more than a limit in all, which bounds what it holds at once.
func withinMemory(tb testing.TB, mebibytes uint64, work func()) {
	tb.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > mebibytes {
		tb.Errorf("allocated %d MiB, and the limit is %d", used, mebibytes)
	}
}

// costlyMessages are as large as is allowed, and each aims at one part of the reader.
func costlyMessages() map[string]func() string {
	const size = mail.MaxSize - 20_000
	fill := func(s string) string { return strings.Repeat(s, size/len(s)) }
	body := func(header, unit string) func() string {
		return func() string { return fromAlder + header + "\n\n" + fill(unit) }
	}
	// Only the start of a text is read, so more of it would cost the test time and show nothing.
	prose := func(unit string) func() string {
		return func() string { return fromAlder + "\n" + strings.Repeat(unit, 300_000/len(unit)) }
	}
	page := func(start, unit string, count int) func() string {
		return func() string { return fromAlder + "Content-Type: text/html\n\n" + start + strings.Repeat(unit, count) }
	}
	var unclosed, nested strings.Builder
	for i := range 400 {
		fmt.Fprintf(&unclosed, "<b a=%d>", i)
	}
	for i := range 18 {
		fmt.Fprintf(&nested, "Content-Type: multipart/mixed; boundary=b%d.\n\n--b%[1]d.\n", i)
	}
	return map[string]func() string{
		"unclosed tags":  page("<p>"+unclosed.String(), "<p>x", 50_000),
		"stray end tags": page(strings.Repeat("<i>", 500), "</u>", 190_000),
		"attributes":     page("<p ", "a b=c ", 4<<20),
		"short lines":    body("Subject: x", "a:\r\n"),
		"introductions":  prose("---\n---\n---\n---\n---\n---\n---\n---\n---\n---\n---\nwrote:\n"),
		"header lines":   prose("Sent: 12:00 " + strings.Repeat("a@b wrot ", 40) + ":\n"),
		"paragraphs":     prose(strings.Repeat("externa mai ", 30) + "\n\n"),
		"our letter":     prose("alder played b1-b4. alder writes: A quiet move. x\n"),
		"legacy charset": body("Subject: x", "\xe9\xe8 "),
		"spaced base64":  body("Content-Transfer-Encoding: base64", "a \r\n"),
		"part headers":   body("Content-Type: multipart/mixed; boundary=b\n\n--b\nX: y", "--b\n"+strings.Repeat("a: b\n", 10_000)+"\n"),
		"nested parts":   func() string { return fromAlder + nested.String() + fill("\n") },
		"nested messages": func() string {
			return fromAlder + strings.Repeat("Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\n", 18) + fill(strings.Repeat("x", 70)+"\r\n")
		},
		"nested signature": func() string {
			return fromAlder + "Content-Type: application/pkcs7-mime\nContent-Transfer-Encoding: base64\n\n" +
				base64.StdEncoding.EncodeToString([]byte(strings.Repeat("\x30\x80", size/3)))
		},
		"reply prefixes": func() string { return fromAlder + "Subject: " + strings.Repeat("Re: ", 200_000) + "\n\n" },
	}
}

func readWhole(raw []byte, letter *mail.Message) {
	if m, err := mail.Parse(raw); err == nil {
		m.Words(threadOf(letter))
	}
}

func TestNoMessageTakesMuchMemory(t *testing.T) {
	longtest.Require(t)
	letter := gameLetter(t, trickyNote)
	for name, message := range costlyMessages() {
		t.Run(name, func(t *testing.T) {
			raw := []byte(message())
			withinMemory(t, 180, func() { readWhole(raw, letter) })
		})
	}
}

func BenchmarkCostlyMessages(b *testing.B) {
	letter := gameLetter(b, trickyNote)
	for name, message := range costlyMessages() {
		b.Run(name, func(b *testing.B) {
			raw := []byte(message())
			b.ReportAllocs()
			for b.Loop() {
				readWhole(raw, letter)
			}
		})
	}
}

// fuzzLimit is in MiB. The fuzzer's inputs are a few kilobytes.
const fuzzLimit = 64

func FuzzHTML(f *testing.F) {
	f.Add(letterPage(trickyNote))
	f.Add(`<div class="gmail_quote"><b><blockquote>a</b><pre>b&#10;c</pre></blockquote>d</div><hr id="zwchr"><p><li>e`)
	f.Fuzz(func(t *testing.T, page string) {
		withinMemory(t, fuzzLimit, func() { _, _ = reply.FromHTML(page) })
	})
}

// FuzzWords checks that no note of an opponent's is read as the words of a player who quotes it.
func FuzzWords(f *testing.F) {
	f.Add("I will have to resign", 20, "> ")
	f.Add("<https://example.org/ resign > é &amp; x> draw", 3, "")
	f.Fuzz(func(t *testing.T, note string, width int, margin string) {
		if strings.Trim(margin, "> |:\t") != "" || len(note) > 2000 {
			t.Skip()
		}
		letter := gameLetter(t, withMargin("| ", strings.ToValidUTF8(note, "")))
		body := "Still thinking\n\n" + rewrap(withMargin(margin, letter.FullText), width, "")
		withinMemory(t, fuzzLimit, func() {
			equal(t, body, replyOfType(t, "text/plain", body).Words(threadOf(letter)), "Still thinking")
		})
	})
}
