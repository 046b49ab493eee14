package web

import (
	"context"
	"io"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/loatour/loatour/internal/club"
)

// pipes is a listener in memory, with which a test can run on a made-up clock.
type pipes struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func (p *pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p *pipes) Close() error {
	p.once.Do(func() { close(p.closed) })
	return nil
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.conns:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

// sendToNewDoor opens a door, and returns a connection on which some text has gone to it.
func sendToNewDoor(t *testing.T, text string) net.Conn {
	t.Helper()
	c, err := club.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	listener := &pipes{conns: make(chan net.Conn), closed: make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- New(c, Config{}).Serve(ctx, listener) }()
	client, server := net.Pipe()
	t.Cleanup(func() {
		stop()
		for _, err := range []error{client.Close(), <-stopped, c.Close()} {
			if err != nil {
				t.Error(err)
			}
		}
	})
	listener.conns <- server
	if _, err := io.WriteString(client, text); err != nil {
		t.Fatal(err)
	}
	return client
}

const askForStream = "GET /api/lobby/events HTTP/1.1\r\nHost: door\r\n\r\n"

func TestASlowClientIsCutOff(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		after time.Duration
	}{
		"in its header": {"GET /healthz HTTP/1.1\r\nHost: ", headerTimeout},
		"in its body":   {"POST /sign-in HTTP/1.1\r\nHost: door\r\nContent-Length: 100\r\n\r\nemail=", readTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) {
				conn := sendToNewDoor(t, c.text)
				_ = conn.SetReadDeadline(time.Now().Add(c.after + time.Second))
				if _, err := io.ReadAll(conn); err != nil {
					t.Errorf("the server has kept the connection: %v", err)
				}
			})
		})
	}
}

func TestAStreamThatIsNotReadEnds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		conn := sendToNewDoor(t, askForStream)
		time.Sleep(11 * time.Second)
		if _, err := conn.Read(make([]byte, 1)); err == nil {
			t.Error("the server is still trying to send")
		}
	})
}

func TestAStreamThatIsReadOutlastsTheTimeouts(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		conn := sendToNewDoor(t, askForStream)
		_ = conn.SetReadDeadline(time.Now().Add(writeTimeout + 16*time.Second))
		if heard, _ := io.ReadAll(conn); strings.Count(string(heard), ": ping\n\n") != 5 {
			t.Errorf("want a ping every 15 seconds in:\n%s", heard)
		}
	})
}
