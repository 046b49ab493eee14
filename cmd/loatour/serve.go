package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/site"
)

func (a *app) serveCommand() *cobra.Command {
	var port uint16
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Preview the results site in a browser",
		Long: `Show the site to this computer alone, without writing any file. Each page that you load
follows the database, club.yaml and the stylesheet as they are then.`,
		Example: `  loatour serve
  loatour serve --port 0`,
		Args: cobra.NoArgs,
		RunE: a.withClub(func(ctx context.Context, c *club.Club, _ []string) error {
			return a.serve(ctx, c, port)
		}),
	}
	cmd.Flags().Uint16Var(&port, "port", 8080, "listen on port `N`; 0 is any that is free")
	return cmd
}

func (a *app) serve(ctx context.Context, c *club.Club, port uint16) error {
	render := a.renderer(publish.New(c))
	if _, err := render(ctx, "index.html"); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return problem.New("cannot start the preview: %v", err).WithHint("choose another port, or --port 0 for any that is free")
	}
	server := &http.Server{Handler: site.Handler(render), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	a.printf("Serving the site at http://%s/", listener.Addr())
	a.notef("Press Ctrl-C to stop.")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// renderer reads club.yaml and the stylesheet again for each file.
func (a *app) renderer(p *publish.Publisher) func(ctx context.Context, path string) ([]byte, error) {
	var mu sync.Mutex // reading club.yaml may print notes
	return func(ctx context.Context, path string) ([]byte, error) {
		mu.Lock()
		config, err := a.config()
		mu.Unlock()
		if err != nil {
			return nil, err
		}
		options, err := publish.OptionsOf(config)
		if err != nil {
			return nil, err
		}
		return p.Render(ctx, options, path)
	}
}
