package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/web/route"
)

// contentPolicy lets a page use only the door's own files, and no inline script or style. The
// site's referee and computer player need wasm-unsafe-eval, which does not allow eval.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; connect-src 'self'; " +
	"style-src 'self'; img-src 'self'; font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard tells browsers what a page may do, and refuses the changes that another site asks for.
func (s *Server) guard(next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	if origin := strings.TrimSuffix(s.config.Club.Web.URL, "/"); origin != "" {
		// A proxy may rewrite Host, by which an old browser's Origin is otherwise judged.
		_ = protection.AddTrustedOrigin(origin) // intake has checked that it is one
	}
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.refuse(s.newCall(w, r), problem.New("that request came from another site").WithCode(route.CodeForbidden))
	}))
	protected := protection.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin") // a link's secret is in its address
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		if s.frame.IsSecure(r) {
			header.Set("Strict-Transport-Security", "max-age=15552000")
		}
		protected.ServeHTTP(w, r)
	})
}

// refusePage tells a person of a refusal. A stranger who wants a page is asked to sign in.
func (s *Server) refusePage(c *route.Call, refusal route.Refusal) {
	if refusal.Code == route.CodeStranger && c.Request.Method == http.MethodGet {
		http.Redirect(c.Writer, c.Request, "/sign-in?next="+url.QueryEscape(c.Request.URL.RequestURI()), http.StatusSeeOther)
		return
	}
	if err := s.frame.Refuse(c, refusal); err != nil {
		s.config.Report(err)
		http.Error(c.Writer, refusal.Message, refusal.Status)
	}
}
