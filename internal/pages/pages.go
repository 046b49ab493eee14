// Package pages renders a site's HTML, feed and assets.
//
// It publishes whatever it is given: see package redact. Its types are what the templates see.
package pages

import (
	"embed"
	"fmt"
	"io"
	"io/fs"

	"github.com/loatour/loatour/tournament"
)

//go:embed assets templates
var embedded embed.FS

// Options are what the pages need besides the tournaments.
type Options struct {
	Title, Intro string
	Stylesheet   []byte
	URL, Desk    string
}

// Tournament is a tournament as the site shows it.
type Tournament struct {
	*tournament.Tournament
	Shown     []tournament.Section // its own or, before the first pairing, one for the whole field
	Caveats   []string             // for each of those, why its order is provisional, or ""
	Downloads []Download
}

// Download is a file beside a tournament's page.
type Download struct{ Name, Label string }

// Add receives each file of the site.
type Add func(path string, write func(io.Writer) error)

// Build ranks and rates the tournaments, and adds every page after those that it lists.
func Build(archive []Tournament, opts Options, add Add) error {
	s, err := newSite(archive, opts)
	if err != nil {
		return err
	}
	b := builder{site: s, add: add}
	b.addAssets()
	b.addGames()
	b.addPlayers()
	b.addTournaments()
	b.page(b.kind("how-to-play", placement{Tab: "play", Viewer: true}), "how-to-play.html", "How to play", func() (any, error) { return lesson() })
	b.page(b.kind("how-to-enter", placement{Tab: "enter"}), "how-to-enter.html", "How to enter", view(s))
	b.page(b.kind("home", placement{Tab: "tournaments"}), "index.html", "", view(s))
	add("feed.xml", s.writeFeed)
	return b.err
}

type builder struct {
	site *site
	add  Add
	err  error // the first
}

func (b *builder) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) addAssets() {
	b.check(fs.WalkDir(embedded, "assets", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := embedded.ReadFile(path)
		b.add(path, Bytes(data))
		return err
	}))
	if len(b.site.Stylesheet) > 0 {
		b.add("assets/club.css", Bytes(b.site.Stylesheet))
	}
}

// Bytes returns a function that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func (b *builder) addGames() {
	k := b.kind("game", placement{Root: "../", Tab: "tournaments", Viewer: true})
	for _, e := range b.site.events {
		for _, s := range e.Sections {
			for i := range s.Games {
				g := game{&s.Games[i], s}
				b.page(k, g.path("html"), fmt.Sprintf("%s, game %d", g.Title(), g.ID), func() (any, error) { return newGamePage(s, i) })
			}
		}
	}
}

func (b *builder) addPlayers() {
	k := b.kind("player", placement{Root: "../", Tab: "players"})
	for _, p := range b.site.People {
		b.page(k, "players/"+p.Handle+".html", p.Name, view(p))
	}
	b.page(b.kind("players", placement{Tab: "players"}), "players.html", "Players", view(b.site))
}

func (b *builder) addTournaments() {
	k := b.kind("tournament", placement{Root: "../", Tab: "tournaments"})
	for _, e := range b.site.events {
		b.page(k, e.ID+"/index.html", e.Name, view(e))
	}
}
