// Package webtest opens a real web door on loopback, and visits it as a browser without scripts would.
package webtest

import (
	"context"
	"net"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/loatour/loatour/internal/club"
	"github.com/loatour/loatour/internal/director"
	"github.com/loatour/loatour/internal/intake"
	"github.com/loatour/loatour/internal/web"
	"github.com/loatour/loatour/tournament"
)

// Door is a club with its web door open. Its test fails on any failure of the server's own.
type Door struct {
	Club     *club.Club
	Director *director.Director
	Config   intake.ClubConfig
	Server   *web.Server
	Database string // its path
	Root     string // its URL on loopback, with a slash at the end

	tb    testing.TB
	ahead atomic.Int64 // how far the club's clock is ahead of the real one
}

// Open starts an empty club with the settings of a club.yaml.
func Open(tb testing.TB, settings string) *Door {
	tb.Helper()
	d := &Door{tb: tb, Database: filepath.Join(tb.TempDir(), "loatour.db")}
	var err error
	d.Config, err = intake.Club("club.yaml", []byte(settings))
	d.Must(err)
	d.Club, err = club.Create(tb.Context(), d.Database, func() time.Time { return time.Now().Add(time.Duration(d.ahead.Load())) })
	d.Must(err)
	tb.Cleanup(func() { d.Must(d.Club.Close()) })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	d.Must(err)
	d.Config.Web.Listen, d.Root = listener.Addr().String(), "http://"+listener.Addr().String()+"/"
	d.Director = director.New(d.Club)
	d.Server = web.New(d.Club, web.Config{Club: d.Config, Report: func(err error) { tb.Error(err) }})

	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- d.Server.Serve(ctx, listener) }()
	tb.Cleanup(func() {
		stop()
		d.Must(<-stopped)
	})
	return d
}

// Must ends the test on an error.
func (d *Door) Must(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

// Pass moves the club's clock on.
func (d *Door) Pass(time time.Duration) { d.ahead.Add(int64(time)) }

// AddMembers adds people by their handles, which are also their names and stand before "@example.org".
func (d *Door) AddMembers(handles ...string) {
	d.tb.Helper()
	for _, handle := range handles {
		_, err := d.Director.AddPlayer(d.tb.Context(), tournament.Entrant{Handle: handle, Name: handle, Email: handle + "@example.org"})
		d.Must(err)
	}
}

// Init creates a tournament from the text of a settings file.
func (d *Door) Init(settings string) {
	d.tb.Helper()
	event, err := intake.Settings("event.yaml", []byte(settings))
	d.Must(err)
	_, err = d.Director.Init(d.tb.Context(), "event.yaml", event)
	d.Must(err)
}

// Pair pairs a tournament's next round.
func (d *Door) Pair(id string) {
	d.tb.Helper()
	_, err := d.Director.Pair(d.tb.Context(), director.PairRequest{Tournament: id})
	d.Must(err)
}
