package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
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

func newServer(t *testing.T) *Server {
	t.Helper()
	c, err := club.Create(t.Context(), filepath.Join(t.TempDir(), "club.db"), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return New(c, Config{})
}

// sendToNewDoor opens a door, and returns a connection on which some text has gone to it.
func sendToNewDoor(t *testing.T, text string) net.Conn {
	t.Helper()
	s := newServer(t)
	listener := &pipes{conns: make(chan net.Conn), closed: make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx, listener) }()
	client, server := net.Pipe()
	t.Cleanup(func() {
		stop()
		if err := errors.Join(client.Close(), <-stopped); err != nil {
			t.Error(err)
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

func TestOneAddressCannotTakeAllTheRequests(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		handler := newServer(t).handler(nil)
		want := func(status int, peer, forwardedFor string) {
			t.Helper()
			request, answer := httptest.NewRequest(http.MethodGet, "/healthz", nil), httptest.NewRecorder()
			request.RemoteAddr = peer
			request.Header.Set("X-Forwarded-For", forwardedFor)
			if handler.ServeHTTP(answer, request); answer.Code != status {
				t.Fatalf("from %s for %s: status %d, want %d", peer, forwardedFor, answer.Code, status)
			}
		}
		for n := range maxRequests { // from one household, which claims to be a proxy
			want(http.StatusOK, fmt.Sprintf("[2001:db8::%x]:1", n), fmt.Sprint("192.0.2.", n%256))
		}
		want(http.StatusTooManyRequests, "[2001:db8::1]:1", "")
		want(http.StatusTooManyRequests, "127.0.0.1:1", "2001:db8::1")
		want(http.StatusOK, "127.0.0.1:1", "2001:db8:0:1::1")
		time.Sleep(time.Second)
		want(http.StatusOK, "[2001:db8::1]:1", "")
	})
}
