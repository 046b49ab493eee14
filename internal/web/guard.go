package web

import (
	"net/http"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/web/route"
)

// guard refuses the changes that another site asks for.
func (s *Server) guard(next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.refuse(s.newCall(w, r), problem.New("that request came from another site").WithCode(route.CodeForbidden))
	}))
	return protection.Handler(next)
}

// refusePage tells a person of a refusal.
func (s *Server) refusePage(c *route.Call, refusal route.Refusal) {
	c.Send(refusal.Status, "text/plain; charset=utf-8", []byte(refusal.Message+"\n"))
}
