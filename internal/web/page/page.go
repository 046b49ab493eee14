// Package page is the frame of the web door's own pages: their layout, their forms and their
// cookies. They take their look from the public site's stylesheet.
package page

import (
	"bytes"
	"cmp"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/loatour/loatour/internal/account"
	"github.com/loatour/loatour/internal/base/text"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/pages"
	"github.com/loatour/loatour/internal/web/route"
)

//go:embed *.html assets
var files embed.FS

// Look is what the pages of one kind have in common.
type Look struct {
	Tab     string   // "me", "lobby", "account" or "director"
	Styles  []string // under /assets/, besides those of every page
	Scripts []string
	Bare    bool // without the header and the footer
}

// Kind is a kind of page.
type Kind struct {
	Look
	templates func() *template.Template
}

var functions = template.FuncMap{
	"count": text.Count, "fraction": text.Fraction, "capitalised": text.Capitalised, "sentence": sentence,
	"shapes": func() template.HTML { return pages.Shapes },
	"list":   func(items []string) string { return text.List(items, "and") },
	"time":   timeElement,
}

// NewKind makes a kind of page from template files, one of which defines "main". They are read
// when they are first needed.
func NewKind(look Look, from fs.FS, names ...string) *Kind {
	return &Kind{look, sync.OnceValue(func() *template.Template {
		layout := template.Must(template.New("").Funcs(functions).ParseFS(files, "layout.html"))
		return template.Must(layout.ParseFS(from, names...))
	})}
}

// Page is one page of a kind.
type Page struct {
	Kind  *Kind
	Title string
	View  any // the dot of its "main"
}

// Builder makes the page that a call asks for.
type Builder func(*route.Call) (Page, error)

// Frame puts pages in a club's layout.
type Frame struct {
	Club       string // its name
	Stylesheet bool   // it has one of its own

	secure bool
}

// NewFrame returns the frame that a club's settings describe.
func NewFrame(config intake.ClubConfig) *Frame {
	return &Frame{
		Club: cmp.Or(config.Site.Title, "Lines of Action"), Stylesheet: config.Site.Stylesheet != "",
		secure: strings.HasPrefix(config.Web.URL, "https:"),
	}
}

// Show returns a handler that answers with a page, and with any message that a form has left for it.
func (f *Frame) Show(build Builder) func(*route.Call) error {
	return func(c *route.Call) error {
		p, err := build(c)
		if err != nil {
			return err
		}
		notice := f.Cookie(c.Request, message)
		if notice != "" {
			f.ClearCookie(c, message)
		}
		return f.write(c, http.StatusOK, framed{Page: p, Notice: notice})
	}
}

var refusalPage = NewKind(Look{}, files, "refusal.html")

// Refuse answers with a page that says only why a call is refused.
func (f *Frame) Refuse(c *route.Call, refusal route.Refusal) error {
	title := "That did not work"
	if refusal.Status == http.StatusNotFound {
		title = "Not found"
	}
	return f.write(c, refusal.Status, framed{Page: Page{refusalPage, title, struct {
		Title string
		route.Refusal
	}{title, refusal}}})
}

// framed is what the layout sees.
type framed struct {
	Page
	*Frame
	Who     account.Visitor
	Notice  string
	Refusal *route.Refusal
}

// write renders the whole page first, so that a template's failure is not sent as half a success.
func (f *Frame) write(c *route.Call, status int, p framed) error {
	p.Frame, p.Who = f, c.Who
	var html bytes.Buffer
	if err := p.Kind.templates().ExecuteTemplate(&html, "layout", p); err != nil {
		return err
	}
	c.Send(status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

// sentence gives a message the capital and the full stop that errors go without.
func sentence(s string) string { return text.Capitalised(strings.TrimSuffix(s, ".")) + "." }

// timeElement writes a time in UTC, which door.js turns into the reader's own.
func timeElement(at time.Time) template.HTML {
	return template.HTML(`<time datetime="` + at.UTC().Format(time.RFC3339) + `">` + text.Date(at, "UTC") + `</time>`)
}
