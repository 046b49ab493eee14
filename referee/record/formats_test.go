package record_test

import (
	"strings"
	"testing"

	"github.com/loatour/loatour/referee/record"
)

func TestSGFIsReadInItsDeclaredCharacterSet(t *testing.T) {
	games := []struct{ charset, bytes, want string }{
		{"ISO-8859-2", "\xa3ukasz Dvo\xf8\xe1k", "Łukasz Dvořák"},
		{"Shift_JIS", "\x8eR\x93c\x94\\", "山田能"}, // its last byte is a backslash
		{"windows-1251", "\xc8\xe2\xe0\xed", "Иван"},
		{"ISO-8859-2", "Łukasz", "Łukasz"}, // saved again as UTF-8
		{"no-such-set", "Zo\xeb", "Zoë"},
	}
	var collection []byte
	for i, g := range games {
		sgf := "(;PB[" + g.bytes + "]CA[" + g.charset + "]GM[9];B[b1-b3])\n"
		collection = append(collection, sgf...)
		if got := record.Read("", []byte(sgf))[0].Black; got != g.want {
			t.Errorf("%s alone: got %q, want %q", g.charset, got, g.want)
		}
		if got := record.Read("", collection)[i].Black; got != g.want {
			t.Errorf("%s in a collection: got %q, want %q", g.charset, got, g.want)
		}
	}
}

func TestEachFormatGetsItsOwnFormOfDate(t *testing.T) {
	for _, c := range []struct{ given, pgn, sgf string }{
		{"2026.10.01", "2026.10.01", "2026-10-01"},
		{"2026-10-01", "2026.10.01", "2026-10-01"},
		{"2026/1/5", "2026.01.05", "2026-01-05"},
		{"2026.??.??", "2026.??.??", "2026"},
		{"2026-10", "2026.10.??", "2026-10"},
		{"2026-10-01,02", "2026.10.01", "2026-10-01,02"},
		{"Wed Aug 04 19:13:16 GMT+01:00 2004", "2004.08.04", "2004-08-04"},
		{"3/4/2026", "3/4/2026", "3/4/2026"},
	} {
		for format, want := range map[string]string{"PGN": `[Date "` + c.pgn + `"]`, "SGF": "DT[" + c.sgf + "]"} {
			var b strings.Builder
			if err := writers[format](&b, record.Sheet{Date: c.given}); err != nil || !strings.Contains(b.String(), want) {
				t.Errorf("%s: want %s in %s (%v)", c.given, want, &b, err)
			}
		}
	}
}
