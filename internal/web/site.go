package web

import (
	"context"
	"errors"
	"io/fs"
	"net/http"

	"github.com/loatour/loatour/internal/base/background"
	"github.com/loatour/loatour/internal/publish"
	"github.com/loatour/loatour/internal/site"
	"github.com/loatour/loatour/internal/web/route"
)

// publicSite serves the site's own pages, as the database stands at each request.
func (s *Server) publicSite() (http.Handler, error) {
	options, err := publish.OptionsOf(s.config.Club)
	if err != nil {
		return nil, err
	}
	options.Door = "/"
	// One at a time, so that however many are asked for, they leave a processor to the moves.
	turn := make(chan struct{}, 1)
	return site.Handler(func(ctx context.Context, path string) ([]byte, error) {
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		var content []byte
		err := background.Do(func() (err error) {
			content, err = s.config.Publisher.Render(ctx, options, path)
			return err
		})
		if err == nil || errors.Is(err, fs.ErrNotExist) || ctx.Err() != nil {
			return content, err
		}
		s.config.Report(err)
		return nil, errors.New(route.Explain(nil).Message)
	}), nil
}
