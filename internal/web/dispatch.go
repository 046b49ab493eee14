package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"strings"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/route"
)

func (s *Server) handler(public http.Handler) http.Handler {
	mux := http.NewServeMux()
	for _, r := range s.routes {
		mux.Handle(r.Pattern, s.serve(r))
	}
	mux.Handle(anyPath, s.serve(route.Route{Access: route.Anybody, Handle: func(c *route.Call) error { return s.unrouted(c, mux, public) }}))
	return s.guard(mux)
}

const anyPath = "/"

func (s *Server) serve(r route.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		c := s.newCall(w, request)
		if err := s.admit(c, r); err != nil {
			s.refuse(c, err)
		}
	}
}

// admit hands a call to its route, if its sender has requests left and is whom the route is for.
func (s *Server) admit(c *route.Call, r route.Route) (err error) {
	if !c.Nearby {
		if err := c.Limit(s.requests, c.From); err != nil {
			return err
		}
	}
	if c.Who, err = s.identify(c.Request); err != nil {
		return err
	}
	if err := r.Access.Check(c.Who); err != nil {
		return err
	}
	return r.Handle(c)
}

// newCall believes X-Forwarded-For only from this machine, or from the club's own proxy.
func (s *Server) newCall(w http.ResponseWriter, r *http.Request) *route.Call {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // an unreadable one counts as one more address
	sender := peer.Addr().Unmap()
	nearby := sender.IsLoopback()
	if forwarded, ok := input.Forwarded(r.Header.Values("X-Forwarded-For")); ok && s.mayBeProxy(sender) {
		sender, nearby = forwarded, false
	}
	return &route.Call{Writer: w, Request: r, From: input.Network(sender).String(), Nearby: nearby}
}

func (s *Server) mayBeProxy(peer netip.Addr) bool {
	return peer.IsLoopback() || peer.String() == s.config.Club.Web.Proxy
}

// unrouted leaves a page to the public site. The rest it refuses as the mux would, but in the door's own form.
func (s *Server) unrouted(c *route.Call, mux *http.ServeMux, public http.Handler) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		other := *c.Request
		other.Method = method
		if _, pattern := mux.Handler(&other); pattern != anyPath {
			allowed = append(allowed, method)
		}
	}
	switch reads := c.Request.Method == http.MethodGet || c.Request.Method == http.MethodHead; {
	case len(allowed) == 0 && reads && !c.ForProgram():
		public.ServeHTTP(c.Writer, c.Request)
		return nil
	case len(allowed) == 0:
		return route.ErrNotFound
	}
	c.Writer.Header().Set("Allow", strings.Join(allowed, ", "))
	return problem.New("this address takes only %s", strings.Join(allowed, " or ")).WithCode(route.CodeWrongMethod)
}

// refuse answers with an error: in JSON for a program, and as a page for a person.
func (s *Server) refuse(c *route.Call, err error) {
	refusal := route.Explain(err)
	if refusal.Code == route.CodeFailed && c.Context().Err() == nil {
		s.config.Report(fmt.Errorf("%s: %w", c.Request.Pattern, err)) // the path may hold a secret
	}
	if !c.ForProgram() {
		s.refusePage(c, refusal)
		return
	}
	if refusal.Status == http.StatusUnauthorized {
		c.Writer.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = c.JSON(refusal.Status, map[string]route.Refusal{"error": refusal}) // strings always marshal
}
