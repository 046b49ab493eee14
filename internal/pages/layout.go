package pages

import (
	"errors"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/loatour/loatour/internal/base/stamp"
	"github.com/loatour/loatour/internal/base/text"
)

// placement says where a kind of page stands in the site.
type placement struct {
	Root    string // the way up to the top folder
	Tab     string
	Styles  []string // among the assets, besides site.css
	Scripts []string
}

// layout is a kind of page.
type layout struct {
	placement
	templates func() *template.Template
}

var functions = template.FuncMap{
	"join": strings.Join, "count": text.Count, "fraction": fraction, "ordinal": ordinal,
	"shapes": func() template.HTML { return Shapes },
}

// newLayout makes a kind of page from templates/NAME.html, which is read when it is first needed.
func newLayout(name string, at placement) *layout {
	return &layout{at, sync.OnceValue(func() *template.Template {
		return template.Must(template.New(name).Funcs(functions).
			ParseFS(embedded, "templates/layout.html", "templates/parts.html", "templates/board.html", "templates/"+name+".html"))
	})}
}

// frame is what the pages of one kind share.
type frame struct{ Links, Masthead, Footer template.HTML }

func (s *Site) frame(l *layout) (frame, error) {
	if known, ok := s.frames.Load(l); ok {
		return known.(frame), nil
	}
	var failure error
	part := func(name string) template.HTML {
		var html strings.Builder
		failure = errors.Join(failure, l.templates().ExecuteTemplate(&html, name, struct {
			placement
			Site *Site
		}{l.placement, s}))
		return template.HTML(html.String())
	}
	f := frame{part("links"), part("masthead"), part("footer")}
	if failure == nil {
		s.frames.Store(l, f)
	}
	return f, failure
}

// canvas is a page that is being written. A view embeds it to let its template call Keep.
type canvas struct {
	out       io.Writer
	templates *template.Template
}

// Keep renders a named template in place, as a part that is copied from the page's last version
// for as long as its stamp stays the same.
func (c canvas) Keep(name string, facts stamp.Stamp, view any) (string, error) {
	return "", keep(c.out, stamp.Text(name).With(facts), func() error { return c.templates.ExecuteTemplate(c.out, name, view) })
}

// viewer makes what a page's template sees.
type viewer func(canvas) (any, error)

func view(v any) viewer { return func(canvas) (any, error) { return v, nil } }

type page struct {
	Site  *Site
	Frame frame
	Title string
	View  any
}

// page returns a function that writes a page.
func (s *Site) page(l *layout, title string, view viewer) func(io.Writer) error {
	return func(w io.Writer) error {
		f, err := s.frame(l)
		if err != nil {
			return err
		}
		v, err := view(canvas{w, l.templates()})
		if err != nil {
			return err
		}
		return l.templates().ExecuteTemplate(w, "layout", page{s, f, title, v})
	}
}
