// Package web is the club's HTTP door. It proves who is calling, bounds what they may ask, and
// hands each request to a route. The routes are in the packages below it.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/web/api"
	"github.com/loatour/loatour/internal/web/input"
	"github.com/loatour/loatour/internal/web/limit"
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

	maxConnections          = 12000
	maxConnectionsByAddress = 1000
	// An address gets so many requests at once, and has them back over requestPeriod.
	maxRequests   = 2000
	requestPeriod = 10 * time.Second

	// shutdownGrace is how long the requests in hand get to finish.
	shutdownGrace = 5 * time.Second
)

// Config is what a server needs besides its club.
type Config struct {
	Club      intake.ClubConfig  // its Web.Listen is where the server listens
	Publisher *publish.Publisher // to share with whatever else makes the site; may be nil
	Report    func(error)        // hears of each failure that is no caller's fault; may be nil
}

// Server is the web door of one club.
type Server struct {
	club     *club.Club
	config   Config
	frame    *page.Frame
	api      *api.API
	requests *limit.Rate
	routes   []route.Route
}

// New returns a door that is not open yet.
func New(c *club.Club, config Config) *Server {
	if config.Report == nil {
		config.Report = func(error) {}
	}
	if config.Publisher == nil {
		config.Publisher = publish.New(c)
	}
	s := &Server{club: c, config: config, frame: page.NewFrame(config.Club)}
	s.api = api.New(c, config.Club, config.Report)
	s.requests = limit.NewRate(maxRequests, requestPeriod)
	s.routes = s.allRoutes()
	return s
}

// Routes returns all that the server answers.
func (s *Server) Routes() []route.Route { return s.routes }

// Busy reports whether live games are being played.
func (s *Server) Busy() bool { return len(s.api.Room.InPlay()) > 0 }

// Serve keeps the door open until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer listener.Close()
	public, err := s.publicSite()
	if err != nil {
		return err
	}
	if err := s.api.Room.Open(ctx); err != nil && ctx.Err() == nil { // to be stopped is no failure, however early
		return err
	}
	var room sync.WaitGroup
	defer room.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	room.Go(func() { s.api.Room.Run(ctx) })
	return s.answer(ctx, limit.Listener(listener, s.connectionShares), s.handler(public))
}

// connectionShares bounds by address only those who do not come through a proxy.
func (s *Server) connectionShares(from net.Addr) []limit.Share {
	shares := []limit.Share{{Key: "all", Most: maxConnections}}
	if peer, err := netip.ParseAddrPort(from.String()); err == nil && !s.mayBeProxy(peer.Addr().Unmap()) {
		shares = append(shares, limit.Share{Key: input.Network(peer.Addr()).String(), Most: maxConnectionsByAddress})
	}
	return shares
}

func (s *Server) answer(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:        handler,
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout,
		WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	server.RegisterOnShutdown(s.api.EndStreams)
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
