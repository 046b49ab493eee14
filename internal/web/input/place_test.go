package input_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/web/input"
)

func TestLocalPath(t *testing.T) {
	for written, want := range map[string]string{
		"/play/7": "/play/7", "/director/events/open?round=2": "/director/events/open?round=2", "/": "/",
		"": "", "play/7": "", "https://example.org/": "", "//example.org": "", `/\example.org`: "", "/\t/example.org": "",
		"/" + strings.Repeat("x", 300): "",
	} {
		if got := input.LocalPath(written); got != want {
			t.Errorf("LocalPath(%q) = %q, want %q", written, got, want)
		}
	}
}

func FuzzLocalPath(f *testing.F) {
	for _, seed := range []string{"/play/7", "//example.org", "/%2fexample.org", "/%2f/example.org é", "/./example.org", "/#//x"} {
		f.Add(seed)
	}
	door := &url.URL{Scheme: "https", Host: "door.example", Path: "/"}
	f.Fuzz(func(t *testing.T, written string) {
		path := input.LocalPath(written)
		u, err := door.Parse(strings.ReplaceAll(path, "%", "%25")) // a browser passes a bad escape on
		if err != nil || u.Host != door.Host || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
			t.Errorf("%q leads to %q (%v)", written, path, err)
		}
	})
}

func TestDevice(t *testing.T) {
	for agent, want := range map[string]string{
		"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0":            "Firefox on Linux",
		"Mozilla/5.0 (Linux; Android 15) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537": "Chrome on Android",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1":  "Safari on iPhone",
		"<script>": "A browser",
	} {
		if got := input.Device(agent); got != want {
			t.Errorf("Device(%q) = %q, want %q", agent, got, want)
		}
	}
}
