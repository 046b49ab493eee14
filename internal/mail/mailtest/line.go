package mailtest

import (
	"io"
	"math"
	"net"
	"sync"
	"testing"

	"github.com/loatour/loatour/internal/mail"
)

// Line is an unreliable way to a server: it fails at a chosen point in what the server says.
type Line struct {
	Server mail.Server // the server as it is reached through the line

	mu    sync.Mutex
	plan  func() (bytes int64, then func())
	drops int
}

// NewLine opens a line to a server. It is sound until it is given a plan.
func NewLine(tb testing.TB, to mail.Server) *Line {
	tb.Helper()
	listener, port := listen(tb)
	l := &Line{Server: to}
	l.Server.Port = port
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go l.carry(client, to.String())
		}
	}()
	return l
}

// Plan is asked at each new connection how many of the server's bytes get through, and what,
// if anything, happens then before the connection drops. A nil plan mends the line.
func (l *Line) Plan(plan func() (bytes int64, then func())) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.plan = plan
}

// Drops counts the connections that the line has dropped.
func (l *Line) Drops() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.drops
}

func (l *Line) next() (int64, func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.plan == nil {
		return math.MaxInt64, nil
	}
	return l.plan()
}

func (l *Line) carry(client net.Conn, address string) {
	defer client.Close()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	}()
	allowance, then := l.next()
	if _, err := io.CopyN(client, server, allowance); err != nil {
		return
	}
	l.mu.Lock()
	l.drops++
	l.mu.Unlock()
	if then != nil {
		then()
	}
}
