package web

import (
	"net/http"
	"strings"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/page"
)

// identify returns who has proved that they sent a request. Whoever has not is a stranger.
// A token counts only for the API, so a program can play for a member but not take over their account.
func (s *Server) identify(r *http.Request) (account.Visitor, error) {
	if token := input.Bearer(r.Header.Get("Authorization")); token != "" && strings.HasPrefix(r.URL.Path, "/api/") {
		return account.ByToken(r.Context(), s.club, token)
	}
	return account.BySession(r.Context(), s.club, s.frame.Cookie(r, page.Session))
}
