package pages

import (
	"html/template"
	"io"
	"strings"

	"github.com/loatour/loatour/internal/base/text"
)

func view(v any) func() (any, error) { return func() (any, error) { return v, nil } }

// placement says where a kind of page stands in the site.
type placement struct {
	Site   *site
	Root   string // the way up to the top folder
	Tab    string
	Viewer bool // it has a live board
}

// kind is what the pages made from one template share.
type kind struct {
	layout                  *template.Template
	Links, Masthead, Footer template.HTML
}

var functions = template.FuncMap{"join": strings.Join, "count": text.Count, "fraction": fraction, "ordinal": ordinal}

func (b *builder) kind(name string, at placement) *kind {
	layout := template.Must(template.New(name).Funcs(functions).
		ParseFS(embedded, "templates/layout.html", "templates/parts.html", "templates/"+name+".html"))
	at.Site = b.site
	part := func(name string) template.HTML {
		var html strings.Builder
		b.check(layout.ExecuteTemplate(&html, name, at))
		return template.HTML(html.String())
	}
	return &kind{layout, part("links"), part("masthead"), part("footer")}
}

type page struct {
	Site  *site
	Frame *kind
	Title string
	View  any
}

func (b *builder) page(k *kind, path, title string, view func() (any, error)) {
	s := b.site
	b.add(path, func(w io.Writer) error {
		v, err := view()
		if err != nil {
			return err
		}
		return k.layout.ExecuteTemplate(w, "layout", page{s, k, title, v})
	})
}
