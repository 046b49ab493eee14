package site

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

// Handler serves a site without writing it. Each request asks render for one file, by its path. Its
// error is shown to the visitor, unless it is fs.ErrNotExist.
func Handler(render func(ctx context.Context, path string) ([]byte, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		content, err := render(r.Context(), name)
		switch {
		case err == nil:
			serveFile(w, r, name, content)
		case !errors.Is(err, fs.ErrNotExist):
			http.Error(w, err.Error(), http.StatusInternalServerError)
		case path.Ext(name) != ".html" && exists(render(r.Context(), name+"/index.html")):
			http.Redirect(w, r, "/"+name+"/", http.StatusFound)
		default:
			http.NotFound(w, r)
		}
	})
}

func exists(_ []byte, err error) bool { return err == nil }

// serveFile lets a browser keep the file, but has it ask each time whether that is still current.
func serveFile(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, len(content), crc32.ChecksumIEEE(content)))
	w.Header().Set("Content-Type", contentType(name))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// contentType neither guesses from the content, which has players' words in it, nor asks the
// system, which may call a script plain text.
func contentType(name string) string {
	switch ext := path.Ext(name); ext {
	case ".html", ".css", ".csv":
		return "text/" + ext[1:] + "; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".json", ".xml":
		return "application/" + ext[1:]
	case ".gz":
		return "application/gzip"
	case ".svg":
		return "image/svg+xml"
	default:
		return "text/plain; charset=utf-8"
	}
}
