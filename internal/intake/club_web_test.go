package intake

import (
	"strings"
	"testing"
)

func TestWebDoorIsOnLoopbackUnlessTold(t *testing.T) {
	for source, want := range map[string][2]string{
		`site: {title: Off}`:                     {"", ""},
		`web: {listen: 9000}`:                    {"127.0.0.1:9000", "http://127.0.0.1:9000/"},
		`web: {listen: ":9000"}`:                 {"127.0.0.1:9000", "http://127.0.0.1:9000/"},
		`web: {listen: "0.0.0.0:9000"}`:          {"0.0.0.0:9000", "http://127.0.0.1:9000/"},
		`web: {listen: "[::1]:9000"}`:            {"[::1]:9000", "http://[::1]:9000/"},
		`web: {url: "https://Play.example.org"}`: {"127.0.0.1:8080", "https://play.example.org/"},
	} {
		if web := mustClub(t, source).Web; [2]string{web.Listen, web.Address()} != want {
			t.Errorf("%s: listens on %q for %q, want %q", source, web.Listen, web.Address(), want)
		}
	}
}

func TestWebDoorFaultsNameTheirLine(t *testing.T) {
	for setting, cause := range map[string]string{
		"listen: localhost":             "not a host and a port",
		"listen: localhost:99999":       "not a host and a port",
		"url: play.example.org":         "the address that players open",
		"url: https://example.org/loa/": "cannot live in a folder",
		"join: anybody":                 "mail, open or closed",
		"proxy: caddy":                  "not the IP address",
	} {
		_, err := Club("club.yaml", []byte("web:\n  "+setting+"\n"))
		if err == nil || !strings.Contains(err.Error(), "club.yaml:2:") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want line 2 and %q", setting, err, cause)
		}
	}
}
