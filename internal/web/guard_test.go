package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/loatour/loatour/internal/web/route"
	"github.com/loatour/loatour/internal/web/webtest"
)

func TestNoChangeIsTakenFromAnotherSite(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.AddMembers("alder")
	alder := d.SignIn("alder")
	for _, header := range []http.Header{
		{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}}, {"Origin": {"https://elsewhere.example"}}, {"Origin": {"null"}},
	} {
		alder.Header = header
		for _, r := range d.Server.Routes() {
			if method, path, _ := strings.Cut(r.Pattern, " "); method != http.MethodGet {
				alder.Do(method, path, "{}").Want(http.StatusForbidden, "another site")
			}
		}
	}
	alder.Header = http.Header{"Origin": {strings.TrimSuffix(d.Root, "/")}}
	alder.Post("/api/seeks", "{}").Want(http.StatusCreated)
}

func TestEveryKindOfAnswerHasThePolicy(t *testing.T) {
	t.Parallel()
	stranger := webtest.Open(t, "").Stranger()
	for _, path := range []string{"/", "/healthz", "/sign-in", "/no-such-page", "/api/me", "/api/lobby/events"} {
		header := stranger.Get(path).Header
		policy := header.Get("Content-Security-Policy")
		if !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "'unsafe-") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has %v", path, header)
		}
	}
}

func TestAProgramIsRefusedInJSON(t *testing.T) {
	t.Parallel()
	stranger := webtest.Open(t, "").Stranger()
	for _, path := range []string{"/api/nothing", "/api/games/1", "/api/games/0", "/api/games/-1", "/api/games/x/events", "/api/games/99999999999"} {
		stranger.Get(path).Want(http.StatusNotFound, `{"error":{"code":`)
	}
	if a := stranger.Get("/api/games/1/moves").Want(http.StatusMethodNotAllowed, `"wrong-method"`); a.Header.Get("Allow") != "POST" {
		t.Errorf("Allow is %q", a.Header.Get("Allow"))
	}
}

func TestBodiesAndHeadersAreBounded(t *testing.T) {
	t.Parallel()
	d := webtest.Open(t, "")
	d.AddMembers("alder")
	alder := d.SignIn("alder")
	alder.Post("/api/seeks", "{}"+strings.Repeat(" ", route.MaxBody-2)).Want(http.StatusCreated)
	alder.Post("/api/seeks", "{}"+strings.Repeat(" ", route.MaxBody-1)).Want(http.StatusRequestEntityTooLarge, "64 KiB")
	alder.Header.Set("X-Padding", strings.Repeat("x", 32<<10))
	alder.Get("/healthz").Want(http.StatusRequestHeaderFieldsTooLarge)
}
