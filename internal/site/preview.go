package site

import (
	"bytes"
	"context"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/loatour/loatour/export"
)

// Preview serves a site without writing it. Each request asks current for the files, by path.
func Preview(current func(context.Context) (map[string]export.File, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		files, err := current(r.Context())
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		if file, ok := files[name]; ok {
			serveFile(w, r, file)
		} else if _, ok := files[name+"/index.html"]; ok {
			http.Redirect(w, r, "/"+name+"/", http.StatusFound)
		} else {
			http.NotFound(w, r)
		}
	})
}

func serveFile(w http.ResponseWriter, r *http.Request, file export.File) {
	var b bytes.Buffer
	if err := file.Write(&b); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Content-Type", contentType(file.Path))
	http.ServeContent(w, r, file.Path, time.Time{}, bytes.NewReader(b.Bytes()))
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
