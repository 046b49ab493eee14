package input

import (
	"encoding/json"
	"errors"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/loatour/loatour/internal/base/problem"
)

func isMalformed(err error) bool {
	p, ok := errors.AsType[*problem.Error](err)
	return ok && p.Code == CodeMalformed
}

func TestBothBodiesGiveTheSameFields(t *testing.T) {
	bodies := map[string]func([]byte) (*Fields, error){
		"\ufeff" + `{"move": " d1-b3 ", "ply": 1, "rated": true, "say": "a\nb", "none": null}`: JSON,
		"move=+d1-b3+&ply=1&rated=on&say=a%0D%0Ab&none=":                                       Form,
	}
	for body, read := range bodies {
		f, err := read([]byte(body))
		if err != nil {
			t.Fatalf("%s: %v", body, err)
		}
		if f.Text("move") != "d1-b3" || f.Int("ply") != 1 || !f.Bool("rated") || f.Text("say") != "a\nb" || f.Has("none") || f.Err() != nil {
			t.Errorf("%s gives %v, %v", body, f.values, f.Err())
		}
	}
}

func TestDoubtfulBodiesAreRefused(t *testing.T) {
	for _, body := range []string{`[]`, `null`, `{"a":1}{}`, `{"a":1,"a":2}`, `{"a":{}}`, `{"a":[1]}`, `{"a":`, "{\"a\":\"\xff\"}", `a=1`} {
		if _, err := JSON([]byte(body)); !isMalformed(err) {
			t.Errorf("JSON %q: %v", body, err)
		}
	}
	for _, body := range []string{"a=1&a=2", "a=%zz", "a=%ff"} {
		if _, err := Form([]byte(body)); !isMalformed(err) {
			t.Errorf("form %q: %v", body, err)
		}
	}
}

func TestValuesOfTheWrongKindSetErr(t *testing.T) {
	for name, ask := range map[string]func(*Fields){
		"half":    func(f *Fields) { f.Int("half") },
		"huge":    func(f *Fields) { f.Int("huge") },
		"word":    func(f *Fields) { f.Bool("word") },
		"missing": func(f *Fields) { f.Require("word", "missing") },
	} {
		f, _ := JSON([]byte(`{"half": 1.5, "huge": 4294967297, "word": "maybe"}`))
		if ask(f); !isMalformed(f.Err()) || !strings.Contains(f.Err().Error(), name) {
			t.Errorf("%s: %v", name, f.Err())
		}
	}
}

func TestForwardedBelievesOnlyTheProxy(t *testing.T) {
	addr, ok := Forwarded([]string{"192.0.2.1", "192.0.2.2, ::ffff:192.0.2.3"})
	if !ok || addr.String() != "192.0.2.3" {
		t.Errorf("got %v, %v", addr, ok)
	}
	if addr, ok := Forwarded([]string{"192.0.2.1, unknown"}); ok {
		t.Errorf("took %v from the client's part", addr)
	}
}

func TestNetworkJoinsOneHousehold(t *testing.T) {
	for addr, want := range map[string]string{"192.0.2.7": "192.0.2.7/32", "::ffff:192.0.2.7": "192.0.2.7/32", "2001:db8::7": "2001:db8::/64"} {
		if got := Network(netip.MustParseAddr(addr)); got.String() != want {
			t.Errorf("%s is in %v, want %s", addr, got, want)
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add(`{"move": "d1-b3", "ply": 1, "rated": false, "x": null}`)
	f.Add(`{"a": "\ud800", "\u0061": 1e999}`)
	f.Fuzz(func(t *testing.T, body string) {
		fields, err := JSON([]byte(body))
		if err != nil {
			if !isMalformed(err) {
				t.Fatalf("refused without the code: %v", err)
			}
			return
		}
		var want map[string]any
		if json.Unmarshal([]byte(body), &want) != nil {
			return
		}
		for name, value := range want {
			if s, ok := value.(string); ok && fields.Text(name) != strings.TrimSpace(s) {
				t.Errorf("%q is %q, want %q", name, fields.Text(name), s)
			}
		}
	})
}

func FuzzForm(f *testing.F) {
	f.Add("move=d1-b3&ply=1&rated=on")
	f.Fuzz(func(t *testing.T, body string) {
		fields, err := Form([]byte(body))
		if err != nil {
			if !isMalformed(err) {
				t.Fatalf("refused without the code: %v", err)
			}
			return
		}
		form, _ := url.ParseQuery(body)
		for name, values := range form {
			if len(values) != 1 || !utf8.ValidString(fields.Text(name)) {
				t.Errorf("%q was taken from %q", name, values)
			}
		}
	})
}

func FuzzHeaders(f *testing.F) {
	f.Add("Bearer abc")
	f.Add("192.0.2.1, fe80::1%eth0")
	f.Fuzz(func(t *testing.T, header string) {
		if token := Bearer(header); !strings.Contains(header, token) || strings.ContainsAny(token, " \t\r\n") {
			t.Errorf("the token of %q is %q", header, token)
		}
		if addr, ok := Forwarded([]string{header}); ok && !Network(addr).Contains(addr) {
			t.Errorf("%v is outside its own network", addr)
		}
		if addr, _ := Forwarded([]string{header + ", 192.0.2.9"}); addr.String() != "192.0.2.9" {
			t.Errorf("%q hides the proxy's word: got %v", header, addr)
		}
	})
}
