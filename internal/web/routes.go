package web

import (
	"net/http"
	"slices"

	"github.com/loatour/loatour/internal/web/directing"
	"github.com/loatour/loatour/internal/web/entrance"
	"github.com/loatour/loatour/internal/web/member"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/playing"
	"github.com/loatour/loatour/internal/web/route"
)

func (s *Server) allRoutes() []route.Route {
	return slices.Concat(
		[]route.Route{{Pattern: "GET /healthz", Access: route.Anybody, Handle: health}},
		s.api.Routes(),
		page.Routes(),
		playing.Routes(s.club, s.frame, s.config.Club),
		entrance.Routes(s.club, s.frame, s.config.Club),
		member.Routes(s.club, s.frame, s.config.Club),
		directing.Routes(s.club, s.frame),
	)
}

func health(c *route.Call) error {
	c.Send(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
