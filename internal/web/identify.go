package web

import (
	"net/http"

	"github.com/loatour/loatour/internal/web/route"
)

// identify returns who has proved that they sent a request. Whoever has not is a stranger.
func (s *Server) identify(*http.Request) (route.Caller, error) { return route.Caller{}, nil }
