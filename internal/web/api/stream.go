package api

import (
	"net/http"
	"time"

	"github.com/loatour/loatour/internal/web/route"
)

const (
	pingInterval = 15 * time.Second // proxies and routers forget a silent connection
	sendTimeout  = 10 * time.Second // for a client that has stopped reading
)

// stream is an answer of server-sent events.
type stream struct {
	call    *route.Call
	control *http.ResponseController
	updates <-chan update
	closed  <-chan struct{}
	pings   *time.Ticker
	expires time.Time // when the caller's session does; zero for never
	now     func() time.Time
	started bool
	release func()
}

// openStream starts to listen, and writes nothing yet. The first topic is the one that limits count.
func (a *API) openStream(c *route.Call, topics ...topic) (*stream, error) {
	release, err := a.limits.holdStream(c, topics[0])
	if err != nil {
		return nil, err
	}
	if c.Who.SignedIn() {
		topics = append(topics, topic{kind: mySessions, handle: c.Who.Handle})
	}
	updates, cancel := a.audience.hub.Subscribe(topics...)
	pings := time.NewTicker(pingInterval)
	return &stream{
		call: c, control: http.NewResponseController(c.Writer), updates: updates, closed: a.audience.closed, pings: pings,
		expires: c.Who.Credential().Expires, now: a.club.Now,
		release: func() { pings.Stop(); cancel(); release() },
	}, nil
}

// send writes one event, and reports whether the stream goes on.
func (s *stream) send(data ...[]byte) bool {
	if !s.started {
		s.started = true
		header := s.call.Writer.Header()
		header.Set("Content-Type", "text/event-stream")
		header.Set("Cache-Control", "no-store")
		header.Set("X-Accel-Buffering", "no") // for nginx
		_ = s.control.SetReadDeadline(time.Time{})
		return s.call.Request.Method != http.MethodHead && s.write("retry: 500\ndata: ", data)
	}
	return s.write("data: ", data)
}

func (s *stream) write(start string, data [][]byte) bool {
	_ = s.control.SetWriteDeadline(time.Now().Add(sendTimeout))
	size := len(start) + 2
	for _, part := range data {
		size += len(part)
	}
	event := append(make([]byte, 0, size), start...)
	for _, part := range data {
		event = append(event, part...)
	}
	_, err := s.call.Writer.Write(append(event, "\n\n"...))
	return err == nil && s.control.Flush() == nil
}

// next waits for an update, and reports false when the stream is to end.
func (s *stream) next() (update, bool) {
	for {
		select {
		case u, open := <-s.updates:
			return u, open
		case <-s.pings.C:
			if !s.expires.IsZero() && s.now().After(s.expires) || !s.ping() {
				return update{}, false
			}
		case <-s.call.Context().Done():
			return update{}, false
		case <-s.closed:
			return update{}, false
		}
	}
}

// ping is a comment, unless the client has asked for events: a browser's script sees no comments.
func (s *stream) ping() bool {
	if s.call.Request.URL.Query().Has("pings") {
		return s.write("event: ping\ndata: {}", nil)
	}
	return s.write(": ping", nil)
}

// fail returns an error for the server to answer, unless it is too late for that. The client will
// then meet it when it reconnects.
func (s *stream) fail(err error) error {
	if s.started {
		return nil
	}
	return err
}
