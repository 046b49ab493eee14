package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"reflect"
	"strconv"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/export"
	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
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
	p := &preview{app: a, club: c}
	if _, err := p.current(ctx); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(port))))
	if err != nil {
		return problem.New("cannot start the preview: %v", err).WithHint("choose another port, or --port 0 for any that is free")
	}
	server := &http.Server{Handler: site.Preview(p.current), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	a.printf("Serving the site at http://%s/", listener.Addr())
	a.notef("Press Ctrl-C to stop.")
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// preview keeps the site's files for as long as what they were made from stays the same.
type preview struct {
	app  *app
	club *club.Club

	mu       sync.Mutex
	revision int
	options  export.SiteOptions
	files    map[string]export.File
}

func (p *preview) current(ctx context.Context) (map[string]export.File, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	config, err := p.app.config()
	if err != nil {
		return nil, err
	}
	options, err := director.SiteOptions(config)
	if err != nil {
		return nil, err
	}
	revision, err := p.club.Revision(ctx)
	if err != nil || p.files != nil && revision == p.revision && reflect.DeepEqual(options, p.options) {
		return p.files, err
	}
	files, err := director.New(p.club).Site(ctx, options)
	if err != nil {
		return nil, err
	}
	p.revision, p.options, p.files = revision, options, make(map[string]export.File, len(files))
	for _, file := range files {
		p.files[file.Path] = file
	}
	return p.files, nil
}
