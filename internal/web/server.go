// Package web is the club's HTTP door. It proves who is calling, bounds what they may ask, and
// hands each request to a route. The routes are in the packages below it.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/web/page"
	"github.com/loatour/loatour/internal/web/route"
)

// The bounds on a slow or greedy client. A stream sets deadlines of its own.
const (
	maxHeaderBytes = 16 << 10
	headerTimeout  = 10 * time.Second
	readTimeout    = 20 * time.Second
	writeTimeout   = time.Minute
	idleTimeout    = 2 * time.Minute
	// shutdownGrace is how long the requests in hand get to finish.
	shutdownGrace = 5 * time.Second
)

// Config is what a server needs besides its club.
type Config struct {
	Club   intake.ClubConfig // its Web.Listen is where the server listens
	Report func(error)       // hears of each failure that is no caller's fault; may be nil
}

// Server is the web door of one club.
type Server struct {
	club   *club.Club
	config Config
	frame  *page.Frame
	routes []route.Route
}

// New returns a door that is not open yet.
func New(c *club.Club, config Config) *Server {
	if config.Report == nil {
		config.Report = func(error) {}
	}
	s := &Server{club: c, config: config, frame: page.NewFrame(config.Club)}
	s.routes = s.allRoutes()
	return s
}

// Routes returns all that the server answers.
func (s *Server) Routes() []route.Route { return s.routes }

// Serve keeps the door open until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s.handler(),
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout,
		WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}
